#include "core/io/export/gif.h"

#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/io/export/export_job.h"
#include "core/io/export/writers.h"

#include <gif_lib.h>

#include <array>
#include <memory>

namespace metablobs {
namespace {

constexpr int shortestDelay = 2; // hundredths of a second; players slow down anything shorter
constexpr int longestDelay = 65'535;

class GifColors {
public:
    explicit GifColors(const QList<QRgb>& colors)
    {
        for (int i = 0; i < paletteSize; ++i)
            m_colors[i] = {static_cast<GifByteType>(qRed(colors[i])),
                           static_cast<GifByteType>(qGreen(colors[i])),
                           static_cast<GifByteType>(qBlue(colors[i]))};
    }

    /// It points into this object.
    ColorMapObject map() { return {.ColorCount = paletteSize, .BitsPerPixel = 8, .Colors = m_colors.data()}; }

private:
    std::array<GifColorType, paletteSize> m_colors{};
};

/// Every frame is whole and keeps the framebuffer's indices; one whose colours differ has its own table.
class GifWriter {
public:
    GifWriter(Output& output, const QImage& first) : m_output(output), m_globalColors(first.colorTable())
    {
        // Bytes are only gathered here, because a failed write must not throw through giflib.
        const auto gather = [](GifFileType* gif, const GifByteType* bytes, int count) {
            static_cast<QByteArray*>(gif->UserData)->append(QByteArrayView(bytes, count));
            return count;
        };
        m_gif.reset(EGifOpen(&m_pending, gather, nullptr));
        if (!m_gif)
            throw std::bad_alloc();
        EGifSetGifVersion(m_gif.get(), true);
        GifColors colors(m_globalColors);
        const ColorMapObject map = colors.map();
        check(EGifPutScreenDesc(m_gif.get(), first.width(), first.height(), 8,
                                std::max(0, clearIndexOf(first)), &map));
    }

    /// Before the first frame. Without it, a GIF plays once.
    void repeatForEver()
    {
        constexpr std::string_view application = "NETSCAPE2.0";
        constexpr std::array<GifByteType, 3> noLimit{1, 0, 0};
        check(EGifPutExtensionLeader(m_gif.get(), APPLICATION_EXT_FUNC_CODE));
        check(EGifPutExtensionBlock(m_gif.get(), application.size(), application.data()));
        check(EGifPutExtensionBlock(m_gif.get(), noLimit.size(), noLimit.data()));
        check(EGifPutExtensionTrailer(m_gif.get()));
    }

    void add(const QImage& picture, int delay)
    {
        // Left in place, a frame would show through the clear pixels of the next.
        const int clearIndex = clearIndexOf(picture);
        const GraphicsControlBlock control{.DisposalMode =
                                               clearIndex >= 0 ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT,
                                           .DelayTime = delay,
                                           .TransparentColor = clearIndex};
        std::array<GifByteType, 4> extension{};
        EGifGCBToExtension(&control, extension.data());
        check(EGifPutExtension(m_gif.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));

        // giflib 5.2 forgets to free the last frame's table when the next has none.
        GifFreeMapObject(std::exchange(m_gif->Image.ColorMap, nullptr));
        GifColors colors(picture.colorTable());
        const ColorMapObject map = colors.map();
        check(EGifPutImageDesc(m_gif.get(), 0, 0, picture.width(), picture.height(), false,
                               picture.colorTable() == m_globalColors ? nullptr : &map));
        std::vector<GifPixelType> row; // giflib writes to the row that it is given
        for (int y = 0; y < picture.height(); ++y) {
            row.assign(picture.constScanLine(y), picture.constScanLine(y) + picture.width());
            check(EGifPutLine(m_gif.get(), row.data(), picture.width()));
        }
        m_output.write(std::exchange(m_pending, {}));
    }

    void finish()
    {
        m_gif.reset();
        m_output.write(m_pending);
    }

private:
    struct Closer {
        void operator()(GifFileType* gif) const { EGifCloseFile(gif, nullptr); }
    };

    void check(int status) const
    {
        if (status != GIF_OK)
            throw Error("the GIF could not be encoded: giflib error " + std::to_string(m_gif->Error));
    }

    Output& m_output;
    QList<QRgb> m_globalColors;
    QByteArray m_pending;
    std::unique_ptr<GifFileType, Closer> m_gif;
};

} // namespace

int gifStride(double frameSeconds)
{
    // Dropping frames evenly keeps the motion smooth, where dropping as few as possible would stutter.
    constexpr double rounding = 1e-9;
    return std::max(1, static_cast<int>(std::ceil(shortestDelay / (frameSeconds * 100.0) - rounding)));
}

void writeGif(ExportJob& job)
{
    const ExportPlan& plan = job.plan();
    if (plan.frameSeconds * 100.0 >= longestDelay)
        throw Error(plan.settings.path, "a GIF cannot show a frame for longer than 655 seconds");

    const int stride = gifStride(plan.frameSeconds);
    const int kept = (plan.frameCount - 1) / stride + 1;
    if (kept < plan.frameCount)
        job.notice("a GIF plays at most 50 frames a second, so frames were dropped: one in "
                   + std::to_string(stride) + " is kept, at " + toText(1.0 / (plan.frameSeconds * stride), 2)
                   + " fps, and the duration is the same");
    const std::int64_t duration =
        std::max<std::int64_t>(job.startOf(plan.frameCount, 100.0), kept * shortestDelay);

    Output output(job.files(), plan.path);
    std::optional<GifWriter> gif;
    job.forEachShot([&](const Shot& shot) {
        // What plays once must come to rest on its true last frame, whichever others are dropped.
        const int place = shot.index / stride;
        const bool ends = plan.playsOnce() && place == kept - 1;
        if (shot.index != (ends ? plan.frameCount - 1 : place * stride))
            return;
        const QImage& picture = job.picture(shot.pose);
        if (!gif) {
            gif.emplace(output, picture);
            if (!plan.playsOnce())
                gif->repeatForEver();
        }
        gif->add(picture, static_cast<int>(duration * (place + 1) / kept - duration * place / kept));
    });
    gif->finish();
    output.finish();
}

} // namespace metablobs
