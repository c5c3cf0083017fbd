#include "core/io/export/png_writer.h"

#include "core/base/error.h"
#include "core/io/export/export_job.h"
#include "core/io/export/writers.h"

#include <png.h>

#include <array>
#include <bit>

namespace metablobs {

PngWriter::PngWriter(Output& output, QSize size, const QList<QRgb>& colors, PixelShape pixels)
    : PngWriter([&output](QByteArrayView bytes) { output.write(bytes); }, size, colors, pixels)
{
}

PngWriter::PngWriter(Sink sink, QSize size, const QList<QRgb>& colors, PixelShape pixels)
    : m_sink(std::move(sink))
{
    m_handles.png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    m_handles.info = png_create_info_struct(m_handles.png);
    if (!m_handles.info)
        throw std::bad_alloc();

    std::array<png_color, paletteSize> palette{};
    std::array<png_byte, paletteSize> alphas{};
    int alphaCount = 0;
    for (int i = 0; i < colors.size(); ++i) {
        palette[i] = {static_cast<png_byte>(qRed(colors[i])), static_cast<png_byte>(qGreen(colors[i])),
                      static_cast<png_byte>(qBlue(colors[i]))};
        alphas[i] = static_cast<png_byte>(qAlpha(colors[i]));
        alphaCount = alphas[i] < 255 ? i + 1 : alphaCount;
    }

    // Bytes are only gathered here, because a failed write must not throw through libpng.
    const auto gather = [](png_structp png, png_bytep bytes, std::size_t count) {
        static_cast<QByteArray*>(png_get_io_ptr(png))
            ->append(QByteArrayView(bytes, static_cast<qsizetype>(count)));
    };
    callLibpng([&] {
        png_set_write_fn(m_handles.png, &m_pending, gather, [](png_structp) {});
        png_set_IHDR(m_handles.png, m_handles.info, size.width(), size.height(), 8,
                     colors.isEmpty() ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE,
                     PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
        if (!colors.isEmpty())
            png_set_PLTE(m_handles.png, m_handles.info, palette.data(), paletteSize);
        if (alphaCount > 0)
            png_set_tRNS(m_handles.png, m_handles.info, alphas.data(), alphaCount, nullptr);
        if (pixels == PixelShape::Vga)
            png_set_pHYs(m_handles.png, m_handles.info, 6, 5, PNG_RESOLUTION_UNKNOWN);
        png_write_info(m_handles.png, m_handles.info);
        // ARGB32 is a word in the machine's own byte order.
        if (colors.isEmpty() && std::endian::native == std::endian::little)
            png_set_bgr(m_handles.png);
        else if (colors.isEmpty())
            png_set_swap_alpha(m_handles.png);
    });
}

PngWriter::Handles::~Handles()
{
    png_destroy_write_struct(&png, &info);
}

void PngWriter::addRows(const QImage& image, int rows)
{
    callLibpng([&] {
        for (int y = 0; y < rows; ++y)
            png_write_row(m_handles.png, image.constScanLine(y));
    });
}

void PngWriter::addChunk(const char* name, QByteArrayView data)
{
    callLibpng([&] {
        png_write_chunk(m_handles.png, reinterpret_cast<png_const_bytep>(name),
                        reinterpret_cast<png_const_bytep>(data.data()), data.size());
    });
}

void PngWriter::finish()
{
    callLibpng([&] { png_write_end(m_handles.png, nullptr); });
}

/// libpng reports failure by jumping back here, so `calls` must own nothing that has a destructor.
void PngWriter::callLibpng(FunctionRef<void()> calls)
{
    if (setjmp(png_jmpbuf(m_handles.png)) != 0)
        throw Error("the PNG could not be encoded");
    calls();
    m_sink(m_pending);
    m_pending.clear();
}

void writePng(ExportJob& job)
{
    job.writeEachShot([&](const Shot& shot, Output& output) {
        const QImage& picture = job.picture(shot.pose);
        PngWriter png(output, picture.size(), picture.colorTable(), job.scene().canvas.pixels);
        png.addRows(picture, picture.height());
        png.finish();
    });
}

} // namespace metablobs
