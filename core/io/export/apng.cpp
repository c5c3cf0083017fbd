// Debian's libpng writes only the chunks of a still. So each frame is encoded as a PNG of its own, whose
// compressed rows then move into the animation's chunks.

#include "core/base/error.h"
#include "core/io/export/export_job.h"
#include "core/io/export/png_writer.h"
#include "core/io/export/writers.h"

#include <QDataStream>
#include <QtEndian>

#include <algorithm>
#include <cmath>
#include <optional>

namespace metablobs {
namespace {

constexpr int largestDelayTerm = 65535;

struct FrameDelay {
    quint16 numerator = 1;
    quint16 denominator = 1;
};

/// The nearest fraction that fits, which for any usual rate is exact: 1/60, or 100/2997.
FrameDelay frameDelayOf(double seconds)
{
    FrameDelay best;
    double least = seconds + 1.0;
    for (int denominator = 1; denominator <= largestDelayTerm && least > 1e-12; ++denominator) {
        const double numerator = std::round(seconds * denominator);
        const double error = std::abs(numerator / denominator - seconds);
        if (numerator >= 1.0 && numerator <= largestDelayTerm && error < least) {
            least = error;
            best = {static_cast<quint16>(numerator), static_cast<quint16>(denominator)};
        }
    }
    return best;
}

template <typename... Numbers>
QByteArray bigEndianBytes(Numbers... numbers)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    (stream << ... << numbers);
    return bytes;
}

/// At least one pixel, because a frame cannot be empty.
QRect changedPart(const QImage& before, const QImage& after)
{
    const int depth = after.depth() / 8;
    const int length = after.width() * depth;
    QRect changed;
    for (int y = 0; y < after.height(); ++y) {
        const std::span old(before.constScanLine(y), length);
        const std::span now(after.constScanLine(y), length);
        const auto first = static_cast<int>(std::ranges::mismatch(old, now).in1 - old.begin());
        if (first == length)
            continue;
        const auto end =
            static_cast<int>(old.rend() - std::mismatch(old.rbegin(), old.rend(), now.rbegin()).first);
        changed |= QRect(QPoint(first / depth, y), QPoint((end - 1) / depth, y));
    }
    return changed.isEmpty() ? QRect(0, 0, 1, 1) : changed;
}

/// What the IDAT chunks of the picture's PNG hold.
QByteArray compressedRows(const QImage& picture)
{
    QByteArray file;
    PngWriter png([&](QByteArrayView bytes) { file.append(bytes); }, picture.size(), picture.colorTable(),
                  PixelShape::Square);
    png.addRows(picture, picture.height());
    png.finish();

    constexpr qsizetype signatureSize = 8;
    constexpr qsizetype fieldSize = 4; // a chunk is its length, its name, its data and a checksum
    QByteArray rows;
    for (QByteArrayView rest = QByteArrayView(file).sliced(signatureSize); !rest.isEmpty();) {
        const qsizetype length = qFromBigEndian<quint32>(rest.data());
        if (rest.sliced(fieldSize).startsWith("IDAT"))
            rows.append(rest.sliced(2 * fieldSize, length));
        rest = rest.sliced(length + 3 * fieldSize);
    }
    return rows;
}

class ApngWriter {
public:
    ApngWriter(Output& output, const QImage& first, const ExportJob& job)
        : m_png(output, first.size(), first.colorTable(), job.scene().canvas.pixels),
          m_delay(frameDelayOf(job.plan().frameSeconds))
    {
        const quint32 plays = job.plan().playsOnce() ? 1 : 0; // 0 is for ever
        m_png.addChunk("acTL", bigEndianBytes(job.plan().frameCount, plays));
    }

    /// Writes only the part that has changed. It replaces what is there, alpha and all.
    void add(const QImage& picture)
    {
        constexpr quint8 leaveInPlace = 0;
        constexpr quint8 replacePixels = 0;
        const QRect part = m_shown.isNull() ? picture.rect() : changedPart(m_shown, picture);
        m_png.addChunk("fcTL",
                       bigEndianBytes(m_sequence++, part.width(), part.height(), part.x(), part.y(),
                                      m_delay.numerator, m_delay.denominator, leaveInPlace, replacePixels));
        const QByteArray rows = compressedRows(picture.copy(part));
        if (m_shown.isNull())
            m_png.addChunk("IDAT", rows);
        else
            m_png.addChunk("fdAT", bigEndianBytes(m_sequence++) + rows);
        m_shown = picture;
    }

    void finish() { m_png.addChunk("IEND", {}); }

private:
    PngWriter m_png;
    FrameDelay m_delay;
    quint32 m_sequence = 0;
    QImage m_shown;
};

} // namespace

void writeApng(ExportJob& job)
{
    const ExportPlan& plan = job.plan();
    if (plan.frameSeconds > largestDelayTerm)
        throw Error(plan.settings.path, "an animated PNG cannot show a frame for longer than 65535 seconds");
    const bool expand = !plan.smooth && hasChangingColors(job.scene());
    if (expand)
        job.notice("an animated PNG has one palette and these colours move, so it holds them as RGBA, not as "
                   "indices");

    Output output(job.files(), plan.path);
    std::optional<ApngWriter> apng;
    job.forEachShot([&](const Shot& shot) {
        const QImage picture = expand ? job.trueColorPicture(shot.pose) : job.picture(shot.pose);
        if (!apng)
            apng.emplace(output, picture, job);
        apng->add(picture);
    });
    apng->finish();
    output.finish();
}

} // namespace metablobs
