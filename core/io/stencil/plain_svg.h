#pragma once

#include <QByteArray>

#include <string>
#include <vector>

namespace metablobs {

/// An SVG with only what Qt can draw, and nothing that reaches outside the file. It is for a MaskingCanvas.
struct PlainSvg {
    QByteArray bytes;
    double shapes = 0.0; ///< counting each use of one
    bool hasText = false;
    std::vector<std::string> notices;
};

/// Throws Error for a file that is no SVG, is damaged, or would take long to draw.
PlainSvg makePlain(const QByteArray& svg);

} // namespace metablobs
