#pragma once

#include <QDeadlineTimer>
#include <QProcess>
#include <QSize>
#include <QStringList>

namespace metablobs {

class ExportJob;

/// Both H.264's 4:2:0 and ffmpeg's raw palette frames want even sides.
inline QSize evenSize(QSize size)
{
    return {size.width() + size.width() % 2, size.height() + size.height() % 2};
}

/// An ffmpeg that does not outlive this object, and whose waits the job can cancel.
class FfmpegProcess : public QProcess {
public:
    explicit FfmpegProcess(const ExportJob& job) : m_job(job) {}
    ~FfmpegProcess() override;

    /// Until it has taken all that was written to it. False when it has ended.
    bool awaitWritten();

    /// Until it ends. False when it has failed, or is still running at the deadline.
    bool awaitSuccess(QDeadlineTimer deadline = QDeadlineTimer(QDeadlineTimer::Forever));

private:
    const ExportJob& m_job;
};

/// A quality from 1 to 100 on an encoder's scale.
QString rateFactor(int quality, int worst, int best);

/// The arguments that choose the best H.264 encoder of that ffmpeg, for the job's quality. Throws Error,
/// saying what to do, when it has none that works.
QStringList h264Arguments(const ExportJob& job, const QString& ffmpeg);

/// Throws Error, saying what to do, when that ffmpeg was built without the encoder.
void requireEncoder(const ExportJob& job, const QString& ffmpeg, const QString& encoder);

} // namespace metablobs
