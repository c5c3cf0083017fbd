#include "core/io/export/gif.h"

#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/io/export/export_job.h"
#include "core/io/export/gif_screen.h"
#include "core/io/export/writers.h"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <bit>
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

    /// The colours that indices of that many bits reach. It points into this object.
    ColorMapObject map(int bits)
    {
        return {.ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = m_colors.data()};
    }

private:
    std::array<GifColorType, paletteSize> m_colors{};
};

/// Frames hold what has changed, in the framebuffer's indices; one whose colours differ has its own table.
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
        const ColorMapObject map = colors.map(8);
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

    /// `next` is the picture that a player shows after this one, or null.
    void add(const QImage& picture, int delay, const QImage& next)
    {
        m_output.write(std::exchange(m_pending, {}));
        QByteArray shortest;
        for (GifPatch& patch : m_screen.advance(picture, next)) {
            const QByteArray bytes = encode(std::move(patch), picture.colorTable(), delay);
            if (shortest.isEmpty() || bytes.size() < shortest.size())
                shortest = bytes;
        }
        m_output.write(shortest);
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

    QByteArray encode(GifPatch patch, const QList<QRgb>& colorTable, int delay)
    {
        const GraphicsControlBlock control{.DisposalMode = patch.wiped ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT,
                                           .DelayTime = delay,
                                           .TransparentColor = patch.seeThrough};
        std::array<GifByteType, 4> extension{};
        EGifGCBToExtension(&control, extension.data());
        check(EGifPutExtension(m_gif.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));

        const int highest = std::max<int>({std::ranges::max(patch.indices), patch.seeThrough, 3});
        const auto bits = static_cast<int>(std::bit_width(static_cast<unsigned>(highest)));
        const auto isRecolored = [&](int index) {
            return index != patch.seeThrough && colorTable[index] != m_globalColors[index];
        };
        const bool ownTable = colorTable != m_globalColors && std::ranges::any_of(patch.indices, isRecolored);
        GifColors colors(colorTable);
        const ColorMapObject map = colors.map(bits);
        // Codes need only be as wide as the frame's indices. giflib takes their width from the table in
        // force.
        m_gif->SColorMap->BitsPerPixel = bits;
        // giflib 5.2 forgets to free the last frame's table when the next has none.
        GifFreeMapObject(std::exchange(m_gif->Image.ColorMap, nullptr));
        check(EGifPutImageDesc(m_gif.get(), patch.rect.x(), patch.rect.y(), patch.rect.width(),
                               patch.rect.height(), false, ownTable ? &map : nullptr));
        check(EGifPutLine(m_gif.get(), patch.indices.data(), static_cast<int>(patch.indices.size())));
        return std::exchange(m_pending, {});
    }

    void check(int status) const
    {
        if (status != GIF_OK)
            throw Error("the GIF could not be encoded: giflib error " + std::to_string(m_gif->Error));
    }

    Output& m_output;
    QList<QRgb> m_globalColors;
    GifScreen m_screen;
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
    QImage first;
    QImage waiting; // a frame is written once the next is known
    const auto delayOf = [&](int place) {
        return static_cast<int>(duration * (place + 1) / kept - duration * place / kept);
    };
    job.forEachShot([&](const Shot& shot) {
        // What plays once must come to rest on its true last frame, whichever others are dropped.
        const int place = shot.index / stride;
        const bool ends = plan.playsOnce() && place == kept - 1;
        if (shot.index != (ends ? plan.frameCount - 1 : place * stride))
            return;
        const QImage& picture = job.picture(shot.pose);
        if (gif) {
            gif->add(waiting, delayOf(place - 1), picture);
        } else {
            gif.emplace(output, picture);
            if (!plan.playsOnce()) {
                gif->repeatForEver();
                first = picture;
            }
        }
        waiting = picture;
    });
    gif->add(waiting, delayOf(kept - 1), first);
    gif->finish();
    output.finish();
}

} // namespace metablobs
