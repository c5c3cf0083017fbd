#include "core/io/export/vga.h"

#include "core/io/export/export_job.h"
#include "core/io/export/writers.h"

namespace metablobs {
namespace {

QByteArray paletteBytes(const QImage& picture, int droppedBits)
{
    QByteArray bytes;
    for (const QRgb color : picture.colorTable()) {
        for (const int channel : {qRed(color), qGreen(color), qBlue(color)})
            bytes += static_cast<char>(channel >> droppedBits);
    }
    return bytes;
}

QByteArray pcxHeader(QSize size, int rowBytes)
{
    constexpr int headerBytes = 128;
    constexpr int egaPaletteBytes = 48;
    constexpr int dotsPerInch = 72;
    QByteArray header("\x0a\x05\x01\x08"); // ZSoft, version 5, run-length encoded, 8 bits a pixel
    for (const int word : {0, 0, size.width() - 1, size.height() - 1, dotsPerInch, dotsPerInch})
        appendLittleEndian(header, word, 2);
    header.append(egaPaletteBytes + 1, '\0');
    header += '\1'; // one plane
    appendLittleEndian(header, rowBytes, 2);
    appendLittleEndian(header, 1, 2); // the palette is in colour
    return header.leftJustified(headerBytes, '\0');
}

void appendPcxRow(QByteArray& bytes, std::span<const uchar> row)
{
    constexpr uchar runMark = 0xc0;
    constexpr std::size_t longestRun = 63;
    while (!row.empty()) {
        std::size_t run = 1;
        while (run < std::min(row.size(), longestRun) && row[run] == row.front())
            ++run;
        if (run > 1 || row.front() >= runMark)
            bytes += static_cast<char>(runMark | run);
        bytes += static_cast<char>(row.front());
        row = row.subspan(run);
    }
}

void writeEachPicture(ExportJob& job, QByteArray (*encode)(const QImage&))
{
    job.writeEachShot(
        [&](const Shot& shot, Output& output) { output.write(encode(job.picture(shot.pose))); });
}

} // namespace

QByteArray encodeRaw(const QImage& picture)
{
    QByteArray bytes;
    bytes.reserve(qsizetype{picture.width()} * picture.height());
    for (int y = 0; y < picture.height(); ++y)
        bytes.append(QByteArrayView(picture.constScanLine(y), picture.width()));
    return bytes;
}

QByteArray encodeVgaPalette(const QImage& picture)
{
    return paletteBytes(picture, 2);
}

QByteArray encodePcx(const QImage& picture)
{
    constexpr char paletteMark = 12;
    const int padding = picture.width() % 2; // rows are a whole number of words
    QByteArray bytes = pcxHeader(picture.size(), picture.width() + padding);
    for (int y = 0; y < picture.height(); ++y) {
        appendPcxRow(bytes, {picture.constScanLine(y), static_cast<std::size_t>(picture.width())});
        bytes.append(padding, '\0');
    }
    return bytes + paletteMark + paletteBytes(picture, 0);
}

void appendLittleEndian(QByteArray& bytes, int value, int width)
{
    for (int byte = 0; byte < width; ++byte)
        bytes += static_cast<char>(value >> (8 * byte));
}

void writeRaw(ExportJob& job)
{
    writeEachPicture(job, encodeRaw);
}

void writeVgaPalette(ExportJob& job)
{
    writeEachPicture(job, encodeVgaPalette);
}

void writePcx(ExportJob& job)
{
    writeEachPicture(job, encodePcx);
}

} // namespace metablobs
