#pragma once

#include "core/base/function_ref.h"
#include "core/scene/scene.h"

#include <QImage>

#include <functional>

struct png_struct_def;
struct png_info_def;

namespace metablobs {

class Output;

/// Writes an 8-bit PNG from the top down, so that a large one need not be held whole.
/// Qt's writer would drop a grey palette, and with it the promise that these are indices.
class PngWriter {
public:
    using Sink = std::function<void(QByteArrayView)>;

    /// `colors` is the palette. Without any, the PNG is RGBA.
    PngWriter(Sink sink, QSize size, const QList<QRgb>& colors, PixelShape pixels);
    PngWriter(Output& output, QSize size, const QList<QRgb>& colors, PixelShape pixels);

    /// The first `rows` rows of an image as wide as the PNG: Indexed8 with a palette, else ARGB32.
    void addRows(const QImage& image, int rows);

    /// For a caller that writes all that follows the header itself.
    void addChunk(const char* name, QByteArrayView data);

    void finish();

private:
    struct Handles {
        png_struct_def* png = nullptr;
        png_info_def* info = nullptr;

        ~Handles();
    };

    void callLibpng(FunctionRef<void()> calls);

    Sink m_sink;
    QByteArray m_pending;
    Handles m_handles;
};

} // namespace metablobs
