#include "core/io/preset/preset_files.h"

#include "core/base/limits.h"
#include "core/base/spelling.h"
#include "core/io/files.h"
#include "core/io/preset/preset.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace metablobs {
namespace {

Scene readPreset(const QString& path, const QString& shownName)
{
    const QByteArray text = decodeText(readFile(path, limits::fileBytes));
    return within(shownName.toStdString(),
                  [&] { return parseScene(std::string_view(text.data(), text.size())); });
}

std::string presetSuggestion(const QString& typed)
{
    std::vector<std::string> names;
    for (const QString& name : bundledPresets())
        names.push_back(name.toStdString());
    return suggestion(typed.toStdString(), std::vector<std::string_view>(names.begin(), names.end()));
}

} // namespace

std::vector<PresetGroup> bundledGroups()
{
    const QStringList lines =
        QString::fromUtf8(readFile(":/presets/order.txt", limits::fileBytes)).split('\n', Qt::SkipEmptyParts);
    std::vector<PresetGroup> groups;
    for (const QString& line : lines) {
        if (line.startsWith("# "))
            groups.push_back({.title = line.mid(2)});
        else
            groups.back().names << line;
    }
    for (const QFileInfo& file : QDir(":/presets").entryInfoList({"*.blobs"}, QDir::Files, QDir::Name)) {
        if (!lines.contains(file.baseName()))
            groups.front().names << file.baseName();
    }
    return groups;
}

QStringList bundledPresets()
{
    QStringList names;
    for (const PresetGroup& group : bundledGroups())
        names << group.names;
    return names;
}

Scene loadPreset(const QString& fileOrName)
{
    const QFileInfo file(fileOrName);
    if (!file.isFile() && bundledPresets().contains(fileOrName))
        return loadBundledPreset(fileOrName);
    if (!file.exists() && !fileOrName.contains('.') && !fileOrName.contains('/'))
        throw Error(fileOrName.toStdString(),
                    "there is no such file or bundled preset" + presetSuggestion(fileOrName));
    return readPreset(fileOrName, fileOrName);
}

Scene loadBundledPreset(const QString& name)
{
    return readPreset(":/presets/" + name + ".blobs", name);
}

void savePreset(const Scene& scene, const QString& path)
{
    const std::string text = serializeScene(scene);
    if (text.size() > limits::fileBytes)
        throw Error(path.toStdString(), "would be too large to open again; remove a picture or some takes");
    replaceFile(path, QByteArrayView(text));
}

bool holdsPreset(const QString& path)
{
    const QByteArray text = decodeText(readFile(path, limits::fileBytes)).trimmed();
    static const QRegularExpression version(R"("metablobs"\s*:)");
    return text.startsWith('{') && QString::fromUtf8(text).contains(version);
}

} // namespace metablobs
