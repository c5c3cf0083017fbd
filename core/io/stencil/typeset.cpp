#include "core/io/stencil/typeset.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/number_text.h"
#include "core/geometry/figure/figure.h"
#include "core/geometry/simplify.h"
#include "core/io/stencil/fonts.h"

#include <QGlyphRun>
#include <QPainterPath>
#include <QRawFont>
#include <QTextLayout>

namespace metablobs {
namespace {

/// Type is shaped at this many pixels to the em, so that its outlines do not depend on its size.
constexpr int shapedEm = 1024;

QFont fontOf(const Lettering& lettering)
{
    QFont font(QString::fromStdString(lettering.font));
    font.setPixelSize(shapedEm);
    font.setWeight(static_cast<QFont::Weight>(lettering.weight));
    font.setItalic(lettering.italic);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::ForceOutline);
    if (lettering.spacing != 0.0) // any spacing turns ligatures off
        font.setLetterSpacing(QFont::AbsoluteSpacing, lettering.spacing * shapedEm);
    return font;
}

/// Qt flattens a curve to within about half a unit, so it is enlarged for that.
QPainterPath flattened(const QPainterPath& glyph, QPointF place)
{
    constexpr double fineness = 8.0;
    const QTransform back = QTransform::fromScale(1.0 / fineness, 1.0 / fineness)
                            * QTransform::fromTranslate(place.x(), place.y());
    QPainterPath flat;
    flat.setFillRule(Qt::WindingFill);
    for (const QPolygonF& polygon : glyph.toSubpathPolygons(QTransform::fromScale(fineness, fineness))) {
        flat.addPolygon(back.map(polygon));
        flat.closeSubpath();
    }
    return flat;
}

std::vector<QPainterPath> shapeGlyphs(const Lettering& lettering)
{
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setWrapMode(QTextOption::NoWrap);
    option.setUseDesignMetrics(true);
    option.setTabStopDistance(2.0 * shapedEm);

    std::vector<QPainterPath> glyphs;
    const QStringList lines =
        QString::fromStdString(lettering.text).remove('\r').replace(QChar::LineSeparator, '\n').split('\n');
    for (qsizetype row = 0; row < lines.size(); ++row) {
        QTextLayout layout(lines[row], fontOf(lettering));
        layout.setTextOption(option);
        layout.beginLayout();
        const QTextLine line = layout.createLine();
        layout.endLayout();
        const QPointF start(-line.naturalTextWidth() * static_cast<int>(lettering.align) / 2.0,
                            static_cast<double>(row) * lettering.lineHeight * shapedEm - line.ascent());
        for (const QGlyphRun& run : layout.glyphRuns()) {
            const QList<quint32> indices = run.glyphIndexes();
            const QList<QPointF> places = run.positions();
            for (qsizetype i = 0; i < indices.size(); ++i)
                glyphs.push_back(flattened(run.rawFont().pathForGlyph(indices[i]), start + places[i]));
        }
    }
    return glyphs;
}

/// Glyphs are filled by the winding rule, and may overlap themselves and each other. A side that lay within
/// the fill would show as a crease in the field. Fusing takes more than linear time, so only neighbours are
/// fused.
std::vector<QPainterPath> fuse(const std::vector<QPainterPath>& glyphs)
{
    std::vector<QPainterPath> clusters;
    for (const QPainterPath& glyph : glyphs) {
        const QRectF box = glyph.controlPointRect().adjusted(-1, -1, 1, 1);
        QPainterPath joined = glyph;
        std::erase_if(clusters, [&](const QPainterPath& cluster) {
            const bool meets = cluster.controlPointRect().intersects(box);
            if (meets)
                joined.addPath(cluster);
            return meets;
        });
        clusters.push_back(joined);
    }
    for (QPainterPath& cluster : clusters)
        cluster = cluster.simplified();
    return clusters;
}

void refuseIfIntricate(std::size_t corners)
{
    if (corners > limits::stencilCorners)
        throw Error("its outlines have " + std::to_string(corners) + " points, and the limit is "
                    + std::to_string(limits::stencilCorners) + "; use fewer letters or a plainer font");
}

/// Whether the type is only larger or smaller than it was, in a font that is not there to set it again.
bool mustBeScaled(const Lettering& lettering, Lettering was)
{
    was.size = lettering.size;
    was.maxWidth = lettering.maxWidth;
    return was == lettering && !standInFor(QString::fromStdString(lettering.font)).isEmpty();
}

/// Centred, and enlarged by `scale` or as far toward that as the widths allow.
Polygons fitted(Polygons polygons, double scale, double maxWidth)
{
    const Bounds bounds = boundsOf(polygons);
    if (maxWidth > 0.0)
        scale = std::min(scale, maxWidth / bounds.size().x);
    if (std::max(bounds.size().x, bounds.size().y) * scale > 2.0 * limits::coordinate)
        throw Error("is too large at this size; a stencil may be " + toText(2.0 * limits::coordinate)
                    + " pixels across");
    return placedAndTidied(std::move(polygons), {bounds.middle() * -scale, {scale, 0.0}});
}

void typesetStencil(Stencil& stencil, const Stencil* was)
{
    const Lettering& lettering = stencil.lettering;
    const bool changed = was && was->lettering != lettering && was->contours == stencil.contours;
    if (lettering.text.empty()) {
        if (changed && !was->lettering.text.empty())
            stencil.contours = {};
    } else if (changed && !stencil.contours->empty() && mustBeScaled(lettering, was->lettering)) {
        stencil.contours = SharedPolygons(
            fitted(*stencil.contours, lettering.size / was->lettering.size, lettering.maxWidth));
    } else if (changed || stencil.contours->empty()) {
        stencil.contours = SharedPolygons(typeset(lettering));
    }
}

} // namespace

Polygons typeset(const Lettering& lettering)
{
    constexpr double tolerance = shapedEm / 4000.0;
    requireFonts();
    Polygons polygons;
    for (const QPainterPath& cluster : fuse(shapeGlyphs(lettering))) {
        for (const QPolygonF& subpath : cluster.toSubpathPolygons()) {
            std::vector<Vec2> outline;
            for (const QPointF& corner : subpath)
                outline.push_back({corner.x(), corner.y()});
            if (outline = simplifyOutline(outline, tolerance); outline.size() >= 3)
                polygons.push_back(std::move(outline));
        }
    }
    refuseIfIntricate(cornerCount(polygons));
    return fitted(std::move(polygons), lettering.size / shapedEm, lettering.maxWidth);
}

void typesetStencils(Scene& scene, const Scene& before)
{
    for (std::size_t i = 0; i < scene.blobs.size(); ++i) {
        Blob& blob = scene.blobs[i];
        if (blob.kind != BlobKind::Stencil)
            continue;
        const Blob* was = findBlob(before, blob.id);
        within("blobs." + std::to_string(i) + ".text",
               [&] { typesetStencil(blob.stencil, was ? &was->stencil : nullptr); });
    }
}

} // namespace metablobs
