#include "core/io/stencil/masking_canvas.h"

#include "core/base/error.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>
#include <vector>

namespace metablobs {
namespace {

/// About how many pixels of edge painting a path takes. None of its parts counts for more than `longest`.
double edgeLengthOf(const QPainterPath& path, const QPen& pen, const QTransform& transform, double longest)
{
    const double width =
        pen.style() == Qt::NoPen ? 0.0 : pen.widthF() * std::sqrt(std::abs(transform.determinant()));
    const QList<qreal> dashes = pen.dashPattern();
    const double period = std::accumulate(dashes.begin(), dashes.end(), 0.0) * width;
    double length = 0.0;
    for (int i = 1; i < path.elementCount(); ++i) {
        if (path.elementAt(i).isMoveTo())
            continue;
        const double part =
            std::min(transform.map(QLineF(path.elementAt(i - 1), path.elementAt(i))).length(), longest);
        const double ends = 1.0 + (period > 0.0 ? part / period * static_cast<double>(dashes.size()) : 0.0);
        length += part + (width > 0.0 ? ends * std::clamp(width, 1.0, longest) : 0.0);
    }
    return length;
}

} // namespace

class MaskingCanvas::Engine final : public QPaintEngine {
public:
    explicit Engine(QSize size) : QPaintEngine(AllFeatures), m_size(size) { addLayer(); }

    const QImage& picture() const { return m_layers.front(); }
    bool isOverworked() const { return m_overworked; }

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {} // it is read as each shape is drawn
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/, const QRectF& /*from*/) override {
    } // none is left

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override
    {
        QPainterPath path;
        path.setFillRule(mode == OddEvenMode ? Qt::OddEvenFill : Qt::WindingFill);
        path.addPolygon(QList<QPointF>(points, points + count));
        if (mode != PolylineMode)
            path.closeSubpath();
        paint(path, mode == PolylineMode ? QBrush() : painter()->brush());
    }

    void drawPath(const QPainterPath& path) override
    {
        const double cue = leftOfCue(MaskCue::Content) - path.controlPointRect().left();
        if (cue >= 0.0 && cue <= static_cast<int>(MaskCue::EndByLight) && cue == std::floor(cue))
            obey(static_cast<MaskCue>(static_cast<int>(cue)));
        else
            paint(path, painter()->brush());
    }

private:
    void addLayer()
    {
        constexpr qsizetype mostBytes = qsizetype{400} << 20;
        m_overworked =
            m_overworked || (!m_layers.empty() && std::ssize(m_layers) * picture().sizeInBytes() > mostBytes);
        if (!m_overworked)
            m_layers.emplace_back(m_size, QImage::Format_ARGB32_Premultiplied).fill(Qt::transparent);
    }

    void paint(const QPainterPath& path, const QBrush& brush)
    {
        constexpr double mostEdgeInSides = 1000.0;
        const double side = std::sqrt(1.0 * m_size.width() * m_size.height());
        m_edgeLength += edgeLengthOf(path, painter()->pen(), painter()->transform(), side);
        m_overworked = m_overworked || m_edgeLength > mostEdgeInSides * side;
        if (m_overworked)
            return;
        QPainter layer(&m_layers.back());
        layer.setRenderHint(QPainter::Antialiasing);
        layer.setTransform(painter()->transform());
        layer.setOpacity(painter()->opacity());
        layer.setPen(painter()->pen());
        layer.setBrush(brush);
        layer.drawPath(path);
    }

    void obey(MaskCue cue)
    {
        if (cue == MaskCue::Content || cue == MaskCue::Mask)
            addLayer();
        else if (m_layers.size() >= 3)
            applyMask(cue);
    }

    void applyMask(MaskCue cue)
    {
        QImage& mask = m_layers.back();
        QImage& content = m_layers[m_layers.size() - 2];
        const std::span pixels(reinterpret_cast<QRgb*>(mask.bits()),
                               static_cast<std::size_t>(mask.width()) * mask.height());
        if (cue == MaskCue::EndByLight)
            std::ranges::transform(pixels, pixels.begin(),
                                   [](QRgb color) { return qRgba(0, 0, 0, qGray(color)); });
        // A clipping path that painted nothing borrows a shape with no fill, which Qt passes over.
        if (cue != MaskCue::EndClip || std::ranges::any_of(pixels, [](QRgb color) { return color != 0; })) {
            QPainter cut(&content);
            cut.setCompositionMode(QPainter::CompositionMode_DestinationIn);
            cut.drawImage(0, 0, mask);
        }
        QPainter(&m_layers[m_layers.size() - 3]).drawImage(0, 0, content);
        m_layers.resize(m_layers.size() - 2);
    }

    QSize m_size;
    std::vector<QImage> m_layers;
    double m_edgeLength = 0.0;
    bool m_overworked = false;
};

MaskingCanvas::MaskingCanvas(QSize size) : m_engine(std::make_unique<Engine>(size)) {}
MaskingCanvas::~MaskingCanvas() = default;

QImage MaskingCanvas::picture() const
{
    if (m_engine->isOverworked())
        throw Error("is too intricate for a stencil: its paths are too long, or its masks lie too deep "
                    "within each other");
    return m_engine->picture();
}

QPaintEngine* MaskingCanvas::paintEngine() const
{
    return m_engine.get();
}

int MaskingCanvas::metric(PaintDeviceMetric which) const
{
    constexpr int dotsPerInch = 96;
    switch (which) {
    case PdmWidth:
    case PdmWidthMM:
        return m_engine->picture().width();
    case PdmHeight:
    case PdmHeightMM:
        return m_engine->picture().height();
    case PdmDepth:
        return m_engine->picture().depth();
    case PdmDevicePixelRatio:
        return 1;
    case PdmDevicePixelRatioScaled:
        return static_cast<int>(devicePixelRatioFScale());
    default:
        return dotsPerInch;
    }
}

} // namespace metablobs
