#include "app/application.h"
#include "app/console.h"
#include "app/platform.h"
#include "app/subcommand.h"
#include "core/base/spelling.h"
#include "core/io/export/export_plan.h"
#include "core/io/files.h"
#include "core/io/preset/preset_files.h"

#include <QFileInfo>

#include <array>

namespace metablobs {
namespace {

constexpr std::array commands{&editCommand,  &playCommand, &presetsCommand, &renderCommand, &simulateCommand,
                              &checkCommand, &saveCommand, &paletteCommand, &schemaCommand};

const Subcommand& commandCalled(const QString& word)
{
    const auto found = std::ranges::find(commands, word.toStdString(), &Subcommand::name);
    return found == commands.end() ? editCommand : **found;
}

QString invocation(const Subcommand& command, std::string_view rest)
{
    return QString("metablobs %1 %2")
        .arg(QString::fromUtf8(command.name), QString::fromUtf8(rest))
        .simplified();
}

QString helpFor(const Subcommand& command, const Arguments& arguments)
{
    constexpr int summaryColumn = 32;
    QString text;
    if (&command == &editCommand) {
        text = "Metablobs: springy blobs and classic metaballs.\n\nUsage:\n";
        for (const Subcommand* each : commands)
            text += "  " + invocation(*each, each->synopsis).leftJustified(summaryColumn)
                    + QString::fromUtf8(each->summary) + '\n';
        text += "\nOnly the first two need a display. Each command has a --help of its own.\n";
    } else {
        text = "Usage: " + invocation(command, command.synopsis) + " [options]\n"
               + QString::fromUtf8(command.summary) + '\n';
    }
    if (command.synopsis.find("PRESET") != std::string_view::npos)
        text += "PRESET is a .blobs file, the name of a bundled preset, or a logo as .svg or .png.\n";
    return text + '\n' + arguments.optionsHelp();
}

/// A first word that can be no preset was meant as a command.
void refuseMistypedCommand(const QString& word)
{
    const QStringList presets = bundledPresets();
    if (word.isEmpty() || word.startsWith('-') || word.contains('.') || word.contains('/')
        || QFileInfo::exists(diskPath(word)) || presets.contains(word))
        return;
    std::vector<std::string> known;
    for (const Subcommand* command : std::span(commands).subspan(1))
        known.emplace_back(command->name);
    for (const QString& preset : presets)
        known.push_back(preset.toStdString());
    throw UsageError(
        "there is no command, file or bundled preset " + inQuotes(word.toStdString())
        + suggestion(word.toStdString(), std::vector<std::string_view>(known.begin(), known.end())));
}

/// Qt would put another character in the place of such a byte, and so write to another file.
void refuseOtherEncodings(std::span<char* const> words)
{
    for (const QByteArrayView word : words) {
        if (!word.isValidUtf8())
            throw UsageError(inQuotes(QString::fromUtf8(word).toStdString())
                             + " is not UTF-8; use a name that is");
    }
}

int runCommand(const Subcommand& command, const QStringList& words, int& argc, char** argv)
{
    Arguments arguments;
    command.declare(arguments);
    if (command.opensWindow)
        arguments.allowWindowOptions();
    if (&command == &editCommand)
        refuseMistypedCommand(words.value(0));
    arguments.parse(&command == &editCommand ? words : words.mid(1));

    if (arguments.has("help") || arguments.has("version")) {
        printResult(arguments.has("help") ? helpFor(command, arguments).toUtf8()
                                          : "Metablobs " METABLOBS_VERSION "\n");
        return Done;
    }
    const Application application(argc, argv, command.opensWindow);
    return command.run(arguments);
}

int reportUsage(const Subcommand& command, const Error& error)
{
    printMessage(error.what() + ("\nSee " + invocation(command, "--help").toStdString() + '.'));
    return BadUsage;
}

/// After Ctrl+C, whatever else went wrong followed from it.
int reportFailure(const std::string& message)
{
    if (const int signal = Interruption::signalNumber()) {
        printMessage("interrupted; nothing was written");
        return Signalled + signal;
    }
    if (!message.empty())
        printMessage(message);
    return Failed;
}

int runProgram(int argc, char** argv)
{
    surviveFailedWrites();
    QStringList words;
    for (int i = 1; i < argc; ++i)
        words << QString::fromLocal8Bit(argv[i]);
    const Subcommand& command = commandCalled(words.value(0));
    try {
        refuseOtherEncodings({argv + 1, argv + argc});
        return runCommand(command, words, argc, argv);
    } catch (const UsageError& error) {
        return reportUsage(command, error);
    } catch (const UnsuitablePath& error) {
        return reportUsage(command, error);
    } catch (const Cancelled&) {
        return reportFailure({}); // a reader that closes its pipe needs no telling
    } catch (const std::bad_alloc&) {
        return reportFailure("there is not enough memory");
    } catch (const std::exception& error) {
        return reportFailure(error.what());
    }
}

} // namespace
} // namespace metablobs

int main(int argc, char** argv)
{
    return metablobs::runProgram(argc, argv);
}
