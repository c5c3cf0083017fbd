#pragma once

#include "core/base/function_ref.h"
#include "core/scene/scene.h"

#include <QImage>

struct png_struct_def;
struct png_info_def;

namespace metablobs {

class Output;

/// Writes an 8-bit palette PNG from the top down, so that a large one need not be held whole.
/// Qt's writer would drop a grey palette, and with it the promise that these are indices.
class PngWriter {
public:
    PngWriter(Output& output, QSize size, const QList<QRgb>& colors, PixelShape pixels);

    /// The first `rows` rows of an Indexed8 image as wide as the PNG.
    void addRows(const QImage& image, int rows);
    void finish();

private:
    struct Handles {
        png_struct_def* png = nullptr;
        png_info_def* info = nullptr;

        ~Handles();
    };

    void callLibpng(FunctionRef<void()> calls);

    Output& m_output;
    QByteArray m_pending;
    Handles m_handles;
};

} // namespace metablobs
