#include "core/io/export/formats.h"

#include "core/io/export/writers.h"

#include <QFileInfo>

#include <array>

namespace metablobs {

std::span<const FormatInfo> exportFormats()
{
    using Format = ExportFormat;
    constexpr int streamed = 1'000'000;
    constexpr int tabled = 100'000;
    constexpr bool alpha = true;
    constexpr bool opaque = false;
    static constexpr auto formats = std::to_array<FormatInfo>({
        {Format::Png, "png", "", "palette PNG, or RGBA when smooth", Holds::OneFrame, Colors::Either, alpha,
         streamed, writePng},
        {Format::Gif, "gif", "", "animated GIF", Holds::Animation, Colors::Indexed, alpha, streamed,
         writeGif},
        {Format::Webp, "webp", "", "animated WebP", Holds::Animation, Colors::Either, alpha, tabled,
         writeWebp},
        {Format::Apng, "apng", "", "animated PNG", Holds::Animation, Colors::Either, alpha, streamed,
         writeApng},
        {Format::Sheet, "json", "tres", "sprite sheet, with a PNG beside it", Holds::Animation,
         Colors::Either, alpha, 16'384, writeSheet},
        {Format::Mp4, "mp4", "", "H.264 video, through ffmpeg", Holds::Animation, Colors::Either, opaque,
         streamed, writeVideo},
        {Format::Webm, "webm", "", "VP9 video with transparency, through ffmpeg", Holds::Animation,
         Colors::Either, alpha, streamed, writeVideo},
        {Format::Mov, "mov", "", "ProRes 4444 video with transparency, through ffmpeg", Holds::Animation,
         Colors::Either, alpha, streamed, writeVideo},
        {Format::Svg, "svg", "", "smooth paths, still or animated", Holds::OneOrMore, Colors::Unaffected,
         opaque, 10'000, writeSvg},
        {Format::Raw, "raw", "", "the indices alone, frame after frame", Holds::OneOrMore, Colors::Indexed,
         opaque, streamed, writeRaw},
        {Format::Pcx, "pcx", "", "256-colour PCX", Holds::OneFrame, Colors::Indexed, opaque, streamed,
         writePcx},
        {Format::Pal, "pal", "", "768 bytes of 6-bit VGA colours", Holds::OneOrMore, Colors::Indexed, opaque,
         streamed, writeVgaPalette},
        {Format::Dos, "bin", "", "DOS kit: frame, palette, lightmaps, positions", Holds::Animation,
         Colors::Indexed, opaque, tabled, writeKitFiles},
        {Format::C, "c", "h", "the DOS kit as C source", Holds::Animation, Colors::Indexed, opaque, tabled,
         writeKitAsC},
        {Format::Nasm, "asm", "inc", "the DOS kit as NASM source", Holds::Animation, Colors::Indexed, opaque,
         tabled, writeKitAsNasm},
        {Format::Height, "png", "", "the field as a 16-bit height map (needs --format)", Holds::OneFrame,
         Colors::Unaffected, opaque, streamed, writeHeightMap},
    });
    return formats;
}

const FormatInfo& formatInfo(ExportFormat format)
{
    return exportFormats()[static_cast<std::size_t>(format)];
}

bool isVideo(ExportFormat format)
{
    return formatInfo(format).write == writeVideo;
}

std::optional<ExportFormat> formatOfPath(const QString& path)
{
    const std::string extension = QFileInfo(path).suffix().toLower().toStdString();
    for (const FormatInfo& info : exportFormats()) {
        if (!extension.empty() && (extension == info.extension || extension == info.otherExtension))
            return info.format;
    }
    return std::nullopt;
}

} // namespace metablobs
