#include "core/io/export/video_encoders.h"

#include "core/base/error.h"
#include "core/io/export/export_job.h"

#include <optional>

namespace metablobs {
namespace {

constexpr int ffmpegPollMilliseconds = 50;
constexpr const char* fullerFfmpeg =
    "install a fuller ffmpeg (on Debian: sudo apt install ffmpeg; on Fedora: the one from RPM Fusion)";

/// What a short run of ffmpeg prints; nothing when it fails or hangs.
std::optional<QByteArray> askFfmpeg(const ExportJob& job, const QString& ffmpeg, const QStringList& arguments)
{
    constexpr int mostMilliseconds = 20'000;
    FfmpegProcess process(job);
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(ffmpeg, QStringList{"-loglevel", "error"} + arguments);
    const bool done = process.awaitSuccess(QDeadlineTimer(mostMilliseconds));
    return done ? std::optional(process.readAllStandardOutput()) : std::nullopt;
}

/// The encoders that an ffmpeg was built with. One that cannot tell is left to fail in its own words.
class EncoderList {
public:
    EncoderList(const ExportJob& job, const QString& ffmpeg)
        : m_text(askFfmpeg(job, ffmpeg, {"-encoders"}).value_or(""))
    {
    }

    bool lacks(const QString& encoder) const
    {
        return !m_text.isEmpty() && !m_text.contains(' ' + encoder.toUtf8() + ' ');
    }

private:
    QByteArray m_text;
};

/// Encoders without a constant quality are given bits in proportion to the pixels: 0.2 each at quality 80.
QString bitRate(const ExportPlan& plan)
{
    constexpr double fewestPixels = 320.0 * 240.0; // small frames are all detail
    const double pixels = std::max(fewestPixels, 1.0 * plan.size.width() * plan.size.height());
    const double bitsPerPixel = 0.2 * std::exp2((plan.settings.quality - 80) / 20.0);
    return QString::number(std::llround(std::clamp(pixels * bitsPerPixel / plan.frameSeconds, 1e5, 2e8)));
}

} // namespace

FfmpegProcess::~FfmpegProcess()
{
    kill();
    waitForFinished();
}

bool FfmpegProcess::awaitWritten()
{
    while (bytesToWrite() > 0 && state() == Running) {
        m_job.throwIfStopped();
        waitForBytesWritten(ffmpegPollMilliseconds);
    }
    return state() == Running;
}

bool FfmpegProcess::awaitSuccess(QDeadlineTimer deadline)
{
    while (state() != NotRunning && !deadline.hasExpired()) {
        m_job.throwIfStopped();
        waitForFinished(ffmpegPollMilliseconds);
    }
    return state() == NotRunning && error() != FailedToStart && exitStatus() == NormalExit && exitCode() == 0;
}

QString rateFactor(int quality, int worst, int best)
{
    return QString::number(worst - (worst - best) * quality / 100);
}

QStringList h264Arguments(const ExportJob& job, const QString& ffmpeg)
{
    const ExportPlan& plan = job.plan();
    const EncoderList encoders(job, ffmpeg);
    if (!encoders.lacks("libx264"))
        return {"-c:v", "libx264", "-preset", "faster", "-crf", rateFactor(plan.settings.quality, 40, 10)};

    // An encoder may be listed though its library or its hardware is missing, so each tries one frame.
    const QSize size = evenSize(plan.size);
    const QString blank = QString("color=size=%1x%2,format=yuv420p").arg(size.width()).arg(size.height());
    for (const char* encoder : {"libopenh264", "h264_videotoolbox", "h264_mf", "h264_nvenc", "h264_amf"}) {
        QStringList arguments{"-c:v", encoder, "-b:v", bitRate(plan)};
        const QStringList trial = QStringList{"-f", "lavfi", "-i", blank, "-frames:v", "1"} + arguments
                                  + QStringList{"-f", "null", "-"};
        if (!encoders.lacks(encoder) && askFfmpeg(job, ffmpeg, trial)) {
            job.notice(std::string("this ffmpeg has no libx264, so ") + encoder
                       + " is used, whose files are larger or less sharp");
            return arguments;
        }
    }
    throw Error(plan.settings.path, std::string("this ffmpeg has no libx264, and no other H.264 encoder that "
                                                "works here at this size; export WebM or MOV, or ")
                                        + fullerFfmpeg);
}

void requireEncoder(const ExportJob& job, const QString& ffmpeg, const QString& encoder)
{
    if (EncoderList(job, ffmpeg).lacks(encoder))
        throw Error(job.plan().settings.path, "this ffmpeg has no " + encoder.toStdString()
                                                  + " encoder; export MOV or APNG, or " + fullerFfmpeg);
}

} // namespace metablobs
