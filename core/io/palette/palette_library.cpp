#include "core/io/palette/palette_library.h"

#include "core/base/limits.h"
#include "core/io/files.h"
#include "core/io/palette/palette_file.h"

#include <QDir>
#include <QStandardPaths>

namespace metablobs {

QStringList bundledPalettes()
{
    QStringList names;
    for (const QFileInfo& file : QDir(":/palettes").entryInfoList(QDir::Files, QDir::Name))
        names << file.completeBaseName();
    return names;
}

QString userPaletteFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/metablobs/palettes";
}

QStringList userPalettes()
{
    QStringList paths;
    const QDir folder(userPaletteFolder());
    for (const QFileInfo& file :
         folder.entryInfoList(paletteWildcards(), QDir::Files, QDir::Name | QDir::IgnoreCase))
        paths << file.filePath();
    return paths;
}

PaletteFile loadPalette(const QString& fileOrName)
{
    const bool bundled = !QFileInfo(fileOrName).isFile() && bundledPalettes().contains(fileOrName);
    const QString path = bundled ? ":/palettes/" + fileOrName + ".gpl" : fileOrName;
    const QByteArray bytes = readFile(path, limits::fileBytes);
    return within(fileOrName.toStdString(), [&] { return parsePalette(bytes, path); });
}

} // namespace metablobs
