#pragma once

#include "core/io/stencil/masking_canvas.h"

#include <QHash>
#include <QXmlStreamAttributes>

#include <vector>

namespace metablobs {

/// The clipping paths and masks of an SVG, and which elements have them.
class SvgMasks {
public:
    struct Mask {
        QString id;
        MaskCue end = MaskCue::EndClip;
    };

    /// Reads as far as the file is sound.
    explicit SvgMasks(const QByteArray& svg);

    /// By its attributes, its style or one of its classes.
    std::vector<Mask> on(const QXmlStreamAttributes& element) const;

    /// Whether any is measured by the box of what it masks. Those are left out.
    bool hasRelative() const { return m_hasRelative; }

private:
    void readStyleSheet(const QString& sheet);

    QHash<QString, MaskCue> m_ends;
    QHash<QString, QString> m_classRules;
    bool m_hasRelative = false;
};

} // namespace metablobs
