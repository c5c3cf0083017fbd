#include "app/console.h"
#include "app/subcommand.h"
#include "core/io/preset/preset_files.h"

namespace metablobs {
namespace {

int runPresets(const Arguments& arguments)
{
    constexpr int nameColumn = 12;
    arguments.operands(0);
    QString list;
    for (const QString& name : bundledPresets()) {
        const QString description = QString::fromStdString(loadBundledPreset(name).description).simplified();
        list += (name.leftJustified(nameColumn) + ' ' + description).trimmed() + '\n';
    }
    printResult(list.toUtf8());
    return Done;
}

} // namespace

const Subcommand presetsCommand{.name = "presets",
                                .summary = "Lists the bundled presets.",
                                .declare = [](Arguments&) {},
                                .run = runPresets};

} // namespace metablobs
