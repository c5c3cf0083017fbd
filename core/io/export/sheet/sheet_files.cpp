#include "core/io/export/sheet/sheet_files.h"

#include "core/io/export/output.h"

namespace metablobs {
namespace {

QString pagePath(const QString& path, int page, std::string_view extension)
{
    QString named = siblingPath(path, extension);
    if (page > 0)
        named.insert(named.lastIndexOf('.'), "-page" + QString::number(page + 1));
    return named;
}

bool namesSpriteFrames(const QString& path)
{
    return path.endsWith(".tres", Qt::CaseInsensitive);
}

} // namespace

QString sheetPicturePath(const QString& path, int page)
{
    return pagePath(path, page, "png");
}

QString sheetDataPath(const QString& path, int page)
{
    const bool namesAnother =
        page > 0 || path.endsWith(".png", Qt::CaseInsensitive) || namesSpriteFrames(path);
    return namesAnother ? pagePath(path, page, "json") : path;
}

QString spriteFramesPath(const ExportPlan& plan)
{
    if (namesSpriteFrames(plan.path))
        return plan.path;
    return plan.settings.sheet.godot ? siblingPath(plan.path, "tres") : QString();
}

QStringList sheetPaths(const ExportPlan& plan)
{
    QStringList paths;
    for (int page = 0; page < plan.pages; ++page)
        paths << sheetPicturePath(plan.path, page) << sheetDataPath(plan.path, page);
    if (const QString resource = spriteFramesPath(plan); !resource.isEmpty())
        paths << resource;
    return paths;
}

} // namespace metablobs
