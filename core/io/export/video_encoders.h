#pragma once

#include <QStringList>

namespace metablobs {

class ExportJob;

/// A quality from 1 to 100 on an encoder's scale.
QString rateFactor(int quality, int worst, int best);

/// The arguments that choose the best H.264 encoder of that ffmpeg, for the job's quality. Throws Error,
/// saying what to do, when it has none that works.
QStringList h264Arguments(const ExportJob& job, const QString& ffmpeg);

/// Throws Error, saying what to do, when that ffmpeg was built without the encoder.
void requireEncoder(const ExportJob& job, const QString& ffmpeg, const QString& encoder);

} // namespace metablobs
