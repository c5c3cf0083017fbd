#include "ui/export/export_choices.h"

#include "core/edit/transparency.h"
#include "core/io/export/formats.h"
#include "core/io/export/gif.h"
#include "core/io/export/output.h"
#include "core/io/files.h"
#include "ui/canvas/picture.h"

#include <QLocale>

namespace metablobs {
namespace {

void fitNumbering(ExportSettings& settings)
{
    const QString number = "-%04d";
    QString path = QString::fromStdString(settings.path);
    const Holds holds = formatInfo(settings.format).holds;
    if (holds != Holds::OneFrame || settings.span == ExportSpan::Still)
        path.remove(number);
    else if (!isNumbered(path) && !path.isEmpty())
        path.insert(siblingPath(path, "").size() - 1, number);
    settings.path = path.toStdString();
}

void switchFormat(ExportSettings& settings, ExportFormat format)
{
    if (settings.span == usualSpan(settings.format, {}))
        settings.span = usualSpan(format, {});
    settings.format = format;
}

QString endingText(LoopMode loop)
{
    switch (loop) {
    case LoopMode::Open:
        return ExportChoices::tr("The loop is left open.");
    case LoopMode::Closed:
        return ExportChoices::tr("The loop is closed.");
    case LoopMode::PingPong:
        return ExportChoices::tr("It plays there and back.");
    case LoopMode::Once:
        return ExportChoices::tr("It plays once.");
    }
    return {};
}

} // namespace

QString ExportChoices::title(ExportFormat format)
{
    switch (format) {
    case ExportFormat::Png:
        return tr("PNG picture or sequence");
    case ExportFormat::Gif:
        return tr("Animated GIF");
    case ExportFormat::Sheet:
        return tr("Sprite sheet and JSON");
    case ExportFormat::Mp4:
        return tr("MP4 video");
    case ExportFormat::Webm:
        return tr("WebM video");
    case ExportFormat::Svg:
        return tr("SVG paths");
    case ExportFormat::Raw:
        return tr("Raw indices");
    case ExportFormat::Pcx:
        return tr("PCX picture");
    case ExportFormat::Pal:
        return tr("VGA palette");
    case ExportFormat::Dos:
        return tr("DOS kit, binary");
    case ExportFormat::C:
        return tr("DOS kit, C source");
    case ExportFormat::Nasm:
        return tr("DOS kit, NASM source");
    case ExportFormat::Height:
        return tr("16-bit height map");
    case ExportFormat::Apng:
        return tr("Animated PNG");
    case ExportFormat::Webp:
        return tr("Animated WebP");
    case ExportFormat::Mov:
        return tr("ProRes 4444 video");
    }
    return {};
}

void ExportChoices::setFormat(ExportSettings& settings, ExportFormat format)
{
    switchFormat(settings, format);
    if (!settings.path.empty())
        settings.path =
            siblingPath(QString::fromStdString(settings.path), formatInfo(format).extension).toStdString();
    fitNumbering(settings);
}

void ExportChoices::setSpan(ExportSettings& settings, ExportSpan span, const std::string& range)
{
    settings.span = span;
    if (span == ExportSpan::Range)
        settings.range = range;
    fitNumbering(settings);
}

void ExportChoices::setPath(ExportSettings& settings, const QString& path)
{
    const std::string_view extension = formatInfo(settings.format).extension;
    const std::optional<ExportFormat> named = formatOfPath(path);
    const bool bare = !path.isEmpty() && QFileInfo(path).suffix().isEmpty() && !path.endsWith('/');
    settings.path = (bare ? siblingPath(path, extension) : path).toStdString();
    if (named && formatInfo(*named).extension != extension)
        switchFormat(settings, *named);
    if (isNumbered(path) && settings.span == ExportSpan::Still)
        settings.span = ExportSpan::Timeline;
    else if (formatInfo(settings.format).holds == Holds::OneFrame)
        fitNumbering(settings);
}

void ExportChoices::setTransparent(Look& look, bool transparent)
{
    if (hasClearBackground(look) != transparent)
        setClearBackground(look, transparent);
}

QString ExportChoices::sizeText(qint64 bytes)
{
    return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
}

void ExportChoices::fitColor(Scene& scene, ExportFormat before)
{
    const auto usualColor = [&](ExportFormat format) {
        return isVideo(format) && !isPixelArt(scene) && !scene.look.smooth ? ExportColor::Smooth
                                                                           : ExportColor::Auto;
    };
    if (scene.exports.color == usualColor(before))
        scene.exports.color = usualColor(scene.exports.format);
}

QString ExportChoices::summary(const ExportPlan& plan)
{
    const QLocale locale;
    const int stride = plan.settings.format == ExportFormat::Gif ? gifStride(plan.frameSeconds) : 1;
    const QString size = tr("%1 × %2").arg(plan.size.width()).arg(plan.size.height());
    QString frames = tr("One frame of %1.").arg(size);
    if (plan.frameCount > stride) {
        frames = tr("%1 frames of %2: %3 s at %4 fps.")
                     .arg(locale.toString((plan.frameCount - 1) / stride + 1), size,
                          locale.toString(plan.frameCount * plan.frameSeconds, 'f', 2),
                          locale.toString(1.0 / (plan.frameSeconds * stride), 'g', 4));
        if (plan.segments.size() == 1)
            frames += ' ' + endingText(plan.segments.front().passage.loop);
        if (stride > 1)
            frames += ' ' + tr("A GIF cannot pass 50 fps.");
    }

    const auto nameOf = [](const QString& path) { return QFileInfo(path).fileName(); };
    if (plan.numbered)
        return frames + '\n'
               + tr("Writes a file for each, from %1 on.")
                     .arg(nameOf(numberedPath(plan.path, plan.segments.front().passage.frames.first)));
    QStringList names;
    for (const QString& path : outputPaths(plan))
        names << nameOf(path);
    if (plan.pages > 1) {
        names.remove(2, 2 * (plan.pages - 1)); // each has a picture and its JSON
        names << tr("further pages as needed");
    }
    return frames + '\n' + tr("Writes %1.").arg(locale.createSeparatedList(names));
}

std::string pathFrom(const QDir& folder, const std::string& typed)
{
    QString path = QString::fromStdString(typed);
    if (path.startsWith("~/"))
        path.replace(0, 1, QDir::homePath());
    return path.isEmpty() ? typed : folder.absoluteFilePath(diskPath(path)).toStdString();
}

ExportPlan planExportFrom(const QDir& folder, const Scene& scene, ExportSettings settings)
{
    settings.path = pathFrom(folder, settings.path);
    return planExport(scene, settings);
}

} // namespace metablobs
