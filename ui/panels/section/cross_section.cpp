#include "ui/panels/section/cross_section.h"

#include "ui/engine/frame.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/style.h"

#include <QAction>
#include <QMouseEvent>
#include <QPainter>

namespace metablobs {

CrossSection::CrossSection(QWidget* parent) : QWidget(parent), m_save(new QAction(tr("Save Plot…"), this))
{
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAccessibleName(tr("Cross-section"));
    setToolTip(tr("The field along the line. Point at it, or press Left and Right, to read the values.\n"
                  "Right-click to save the plot."));
    setContextMenuPolicy(Qt::ActionsContextMenu);
    m_save->setEnabled(false);
    addAction(m_save);
    connect(m_save, &QAction::triggered, this, &CrossSection::saveWanted);
    connect(&m_work, &BackgroundWork::failed, this, &CrossSection::notice);
}

void CrossSection::setLine(Vec2 from, Vec2 to)
{
    m_from = from;
    m_to = to;
    m_stale = true;
    measure();
}

void CrossSection::showFrame(std::shared_ptr<const Frame> frame)
{
    m_frame = std::move(frame);
    m_stale = true;
    measure();
}

void CrossSection::measure()
{
    constexpr double shortestLine = 0.01;
    if (!m_frame || distance(m_from, m_to) < shortestLine) {
        m_work.cancel();
        if (!m_profile.places.empty())
            showProfile({});
        return;
    }
    if (!m_stale || !isVisible() || m_work.isBusy())
        return;
    m_stale = false;
    m_work.add([this, frame = m_frame, from = m_from, to = m_to](const std::stop_token&) {
        return [this, taken = takeProfile(frame->shownScene(), frame->pose, from, to)] {
            showProfile(taken);
            measure();
        };
    });
}

void CrossSection::showProfile(FieldProfile profile)
{
    m_profile = std::move(profile);
    m_save->setEnabled(!m_profile.places.empty());
    m_span = m_profile.places.empty() ? LevelSpan{} : spanFor(m_profile, m_span);
    setCursorPlace(m_cursor);
}

void CrossSection::setCursorPlace(int place)
{
    m_cursor = std::min(place, static_cast<int>(m_profile.places.size()) - 1);
    setAccessibleDescription(m_cursor < 0 ? QString() : profileReadout(m_profile, m_cursor));
    update();
}

ProfilePlot CrossSection::plot() const
{
    return {m_profile, m_span, rect(), font(), palette()};
}

QPicture CrossSection::figure(int width) const
{
    QPicture figure;
    if (m_profile.places.empty() || !isVisible())
        return figure;
    const QRect area(0, 0, width, std::max(height(), width / 3));
    QPainter painter(&figure);
    painter.fillRect(area, palette().base());
    ProfilePlot(m_profile, spanFor(m_profile, {}), area, font(), palette()).paint(painter, -1);
    painter.end();
    figure.setBoundingRect(area);
    return figure;
}

std::vector<BlobLabel> CrossSection::labels() const
{
    std::vector<BlobLabel> labels;
    for (const FieldProfile::Part& part : m_profile.parts) {
        if (part.blob && isVisible())
            labels.push_back({*part.blob, part.name, part.colorOn(Qt::black)});
    }
    return labels;
}

QSize CrossSection::sizeHint() const
{
    return {22 * rowHeight(*this), 6 * rowHeight(*this)};
}

QSize CrossSection::minimumSizeHint() const
{
    return {8 * rowHeight(*this), 4 * rowHeight(*this)};
}

bool CrossSection::event(QEvent* event)
{
    claimKeys(*event, {Qt::Key_Left, Qt::Key_Right, Qt::Key_Home, Qt::Key_End});
    if (event->type() == QEvent::Show)
        measure();
    else if (event->type() == QEvent::FocusOut || (event->type() == QEvent::Leave && !hasFocus()))
        setCursorPlace(-1);
    return QWidget::event(event);
}

void CrossSection::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintWell(painter, *this);
    if (!m_profile.places.empty()) {
        plot().paint(painter, m_cursor);
        return;
    }
    painter.setPen(dimTextColor(palette()));
    painter.drawText(
        rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
        tr("Drag a line over the canvas with the cross-section tool to see the field along it."));
}

void CrossSection::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_profile.places.empty())
        setCursorPlace(plot().placeAt(event->position().x()));
}

void CrossSection::keyPressEvent(QKeyEvent* event)
{
    const int last = static_cast<int>(m_profile.places.size()) - 1;
    const int step = event->modifiers() & Qt::ShiftModifier ? 10 : 1;
    switch (event->key()) {
    case Qt::Key_Left:
        return setCursorPlace(m_cursor < 0 ? last / 2 : std::max(0, m_cursor - step));
    case Qt::Key_Right:
        return setCursorPlace(m_cursor < 0 ? last / 2 : m_cursor + step);
    case Qt::Key_Home:
        return setCursorPlace(0);
    case Qt::Key_End:
        return setCursorPlace(last);
    default:
        QWidget::keyPressEvent(event);
    }
}

} // namespace metablobs
