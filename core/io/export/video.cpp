#include "core/base/error.h"
#include "core/io/export/export_job.h"
#include "core/io/export/formats.h"
#include "core/io/export/video_encoders.h"
#include "core/io/export/writers.h"
#include "core/shade/smooth/spread.h"

#include <QPainter>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace metablobs {
namespace {

bool keepsAlpha(const ExportJob& job)
{
    return formatInfo(job.plan().settings.format).hasAlpha && job.scene().look.clearIndex >= 0;
}

bool sendsIndices(const ExportJob& job)
{
    return !job.plan().smooth && !keepsAlpha(job);
}

/// The pixels, then any colour table as native ARGB words, as in ffmpeg's `pal8`. An odd side repeats its
/// last pixels.
QByteArray rawFrame(const QImage& picture)
{
    const QSize size = evenSize(picture.size());
    const qsizetype depth = picture.depth() / 8;
    const QList<QRgb> colors = picture.colorTable();
    const QByteArrayView colorBytes(reinterpret_cast<const char*>(colors.constData()),
                                    colors.size() * qsizetype{sizeof(QRgb)});
    QByteArray bytes;
    bytes.reserve(depth * size.width() * size.height() + colorBytes.size());
    for (int y = 0; y < size.height(); ++y) {
        const QByteArrayView row(picture.constScanLine(std::min(y, picture.height() - 1)),
                                 depth * picture.width());
        bytes.append(row).append(row.last(depth * (size.width() - picture.width())));
    }
    return bytes.append(colorBytes);
}

/// What ffmpeg is sent. Clear pixels take the colour of the edge beside them, as in a smooth picture, or
/// else the clear index is put behind them.
QImage videoPicture(ExportJob& job, const Pose& pose)
{
    const Scene& scene = job.scene();
    if (sendsIndices(job) || scene.look.clearIndex < 0 || (job.plan().smooth && keepsAlpha(job)))
        return job.picture(pose);
    QImage picture = job.trueColorPicture(pose);
    if (keepsAlpha(job)) {
        const std::span pixels(reinterpret_cast<Argb*>(picture.bits()), picture.sizeInBytes() / sizeof(Argb));
        std::ranges::replace_if(
            pixels, [](Argb pixel) { return alphaOf(pixel) == 0; }, Argb{0});
        spreadUnderClear({pixels.data(), picture.width(), picture.height(), picture.width()});
    } else {
        const Rgb key = colorsOf(scene, pose)[scene.look.clearIndex];
        QPainter painter(&picture);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
        painter.fillRect(picture.rect(), QColor(key.r, key.g, key.b));
    }
    return picture;
}

QStringList videoFilters(const ExportJob& job)
{
    const ExportPlan& plan = job.plan();
    QStringList filters{"format=bgra"}; // straight from a palette, ffmpeg ignores the matrix below
    if (plan.settings.format != ExportFormat::Mp4)
        filters << QString("crop=%1:%2:0:0").arg(plan.size.width()).arg(plan.size.height());
    // Unless told otherwise, ffmpeg converts by BT.601 and players decode HD by BT.709.
    filters << "scale=out_color_matrix=bt709:out_range=tv:flags=area+accurate_rnd+full_chroma_inp"
            << QString("format=%1%2")
                   .arg(keepsAlpha(job) ? "yuva" : "yuv",
                        plan.settings.format == ExportFormat::Mov ? "444p10le" : "420p")
            // From ffmpeg 7.1 on, the frames' own tags overrule the output's options.
            << "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1:range=tv"
            << (job.scene().canvas.pixels == PixelShape::Vga ? "setsar=5/6" : "setsar=1");
    return filters;
}

QStringList codecArguments(const ExportJob& job, const QString& program)
{
    const ExportSettings& settings = job.plan().settings;

    if (settings.format == ExportFormat::Mp4)
        return h264Arguments(job, program) + QStringList{"-movflags", "+faststart", "-f", "mp4"};
    // A fixed quantiser spares the encoder its slow search for one. Editors look for Apple's vendor code.
    if (settings.format == ExportFormat::Mov)
        return {"-c:v",        "prores_ks", "-profile:v", "4444", "-qscale:v", "3",
                "-alpha_bits", "8",         "-vendor",    "apl0", "-f",        "mov"};
    requireEncoder(job, program, "libvpx-vp9");
    return {"-c:v",      "libvpx-vp9", "-b:v",    "0", "-crf",          rateFactor(settings.quality, 60, 8),
            "-cpu-used", "4",          "-row-mt", "1", "-auto-alt-ref", "0",
            "-f",        "webm"};
}

QStringList ffmpegArguments(const ExportJob& job, const QString& program, const QString& file)
{
    const ExportPlan& plan = job.plan();
    const QSize size = evenSize(plan.size);
    QStringList arguments{"-loglevel", "error", "-xerror", "-y", "-f", "rawvideo", "-pixel_format"};
    arguments << (sendsIndices(job) ? "pal8" : "rgb32");
    arguments << "-video_size" << QString("%1x%2").arg(size.width()).arg(size.height());
    arguments << "-framerate" << QString::number(1.0 / plan.frameSeconds, 'g', 12) << "-i"
              << "pipe:0";
    arguments << "-vf" << videoFilters(job).join(',');
    arguments << QStringList{"-colorspace", "bt709",        "-color_primaries", "bt709",
                             "-color_trc",  "iec61966-2-1", "-color_range",     "tv",
                             "-fflags",     "+bitexact"};
    // The prefix keeps any name from being read as an option or a protocol.
    return arguments << codecArguments(job, program) << "file:" + file;
}

/// A running ffmpeg, whose failures are thrown in its own words.
class Encoder {
public:
    Encoder(const ExportJob& job, const QString& program, const QString& file) : m_job(job), m_process(job)
    {
        m_process.setStandardOutputFile(QProcess::nullDevice());
        m_process.start(program, ffmpegArguments(job, program, file));
        if (!m_process.waitForStarted())
            fail();
    }

    void add(const QImage& picture)
    {
        m_process.write(rawFrame(picture));
        if (!m_process.awaitWritten())
            fail();
    }

    void finish()
    {
        m_process.closeWriteChannel();
        if (!m_process.awaitSuccess())
            fail();
    }

private:
    [[noreturn]] void fail()
    {
        m_job.throwIfStopped(); // Ctrl+C reaches ffmpeg too
        QString cause = QString::fromUtf8(m_process.readAllStandardError()).trimmed().section('\n', 0, 0);
        if (cause.isEmpty())
            cause = m_process.error() == QProcess::FailedToStart ? m_process.errorString()
                                                                 : "it stopped early, and gave no reason";
        throw Error(m_job.plan().settings.path, "ffmpeg failed: " + cause.toStdString());
    }

    const ExportJob& m_job;
    FfmpegProcess m_process;
};

void encodeVideo(ExportJob& job, const QString& program, const QString& file)
{
    Encoder encoder(job, program, file);
    job.forEachShot([&](const Shot& shot) { encoder.add(videoPicture(job, shot.pose)); });
    encoder.finish();
    if (QFile(file).size() == 0)
        throw Error(job.plan().settings.path, "ffmpeg failed: it wrote nothing");
}

/// Every container is finished by seeking back, which a pipe cannot do.
void pipeVideo(ExportJob& job, const QString& program)
{
    constexpr qint64 piece = 1 << 20;
    const QTemporaryDir folder;
    if (!folder.isValid())
        throw Error("there is no temporary folder for the video: " + folder.errorString().toStdString());
    QFile file(folder.filePath("video"));
    encodeVideo(job, program, file.fileName());
    if (!file.open(QIODevice::ReadOnly))
        throw Error(file.fileName().toStdString(), file.errorString().toStdString());
    Output output;
    for (QByteArray bytes = file.read(piece); !bytes.isEmpty(); bytes = file.read(piece))
        output.write(bytes);
    output.finish();
}

} // namespace

void writeVideo(ExportJob& job)
{
    const ExportPlan& plan = job.plan();
    const QString program = QStandardPaths::findExecutable("ffmpeg");
    if (program.isEmpty())
        throw Error(plan.settings.path,
                    "video needs the ffmpeg program, which was not found; install it "
                    "(on Debian: sudo apt install ffmpeg), or export a GIF or PNG frames");
    if (plan.settings.format == ExportFormat::Mp4 && evenSize(plan.size) != plan.size)
        job.notice("an MP4 needs even sides, so the last row or column is repeated");
    if (plan.settings.format == ExportFormat::Mp4 && job.scene().look.clearIndex >= 0)
        job.notice(
            "an MP4 has no transparency, so the clear index shows its colour; WebM and MOV keep it clear");

    if (plan.path == standardOutput)
        pipeVideo(job, program);
    else
        encodeVideo(job, program, job.files().stage(plan.path));
}

} // namespace metablobs
