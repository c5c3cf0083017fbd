#include "ui/panels/section/cross_section.h"

#include "core/io/files.h"
#include "ui/engine/frame.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/style.h"

#include <QAction>
#include <QBuffer>
#include <QFileDialog>
#include <QMouseEvent>
#include <QPainter>
#include <QSvgGenerator>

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
    connect(m_save, &QAction::triggered, this, &CrossSection::chooseFile);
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

void CrossSection::paintFigure(QPaintDevice& device) const
{
    QPainter painter(&device);
    painter.fillRect(rect(), palette().base());
    plot().paint(painter, -1);
}

void CrossSection::savePlot(const QString& path)
{
    if (m_profile.places.empty())
        return;
    QBuffer bytes;
    if (path.endsWith(".svg", Qt::CaseInsensitive)) {
        QSvgGenerator drawing;
        drawing.setOutputDevice(&bytes);
        drawing.setResolution(logicalDpiY());
        drawing.setViewBox(rect());
        drawing.setTitle(tr("Cross-section"));
        drawing.setDescription(tr("The field along a line"));
        paintFigure(drawing);
    } else {
        constexpr int scale = 2;
        QImage picture(size() * scale, QImage::Format_RGB32);
        picture.setDevicePixelRatio(scale);
        paintFigure(picture);
        picture.save(&bytes, "PNG");
    }
    try {
        replaceFile(path, bytes.data());
        emit notice(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    } catch (const Error& error) {
        emit notice(QString::fromUtf8(error.what()));
    }
}

void CrossSection::chooseFile()
{
    auto* dialog = new QFileDialog(this, tr("Save Plot"), {}, tr("PNG picture (*.png);;SVG drawing (*.svg)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("png");
    connect(dialog, &QFileDialog::filterSelected, dialog, [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.contains("*.svg") ? "svg" : "png");
    });
    connect(dialog, &QFileDialog::fileSelected, this, &CrossSection::savePlot);
    dialog->open();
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
