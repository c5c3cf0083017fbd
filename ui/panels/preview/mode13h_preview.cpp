#include "ui/panels/preview/mode13h_preview.h"

#include "core/render/expand.h"
#include "ui/canvas/marks.h"
#include "ui/engine/frame.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/style.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QSettings>
#include <QStyle>
#include <QToolButton>

namespace metablobs {
namespace {

constexpr auto fourByThreeSetting = "preview/fourByThree";
constexpr int greatestZoom = 4;

} // namespace

Mode13hPreview::Mode13hPreview(QWidget* parent)
    : QWidget(parent), m_controls(new QWidget(this)), m_zooms(new ChoiceBox),
      m_fourByThree(textButton(tr("4:3"), tr("Stretch the pixels as a VGA monitor does"), nullptr))
{
    setAccessibleName(tr("Mode 13h preview"));
    setAccessibleDescription(tr("The scene in 320x200, with colours cut to the VGA's six bits"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setCursor(Qt::CrossCursor);

    nameControl(m_zooms, "zoom", tr("Zoom"),
                tr("The scene in 320x200, with colours cut to the VGA's six bits"));
    QStringList zooms;
    for (int each = 1; each <= greatestZoom; ++each)
        zooms << tr("%1×%2 at %3×").arg(mode13hWidth).arg(mode13hHeight).arg(each);
    m_zooms->setChoices(zooms);
    m_zooms->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_fourByThree->setCheckable(true);
    m_fourByThree->setChecked(QSettings().value(fourByThreeSetting).toBool());
    QHBoxLayout* row = makeRow(m_controls);
    row->addWidget(m_zooms);
    row->addWidget(m_fourByThree);

    const auto askForRoom = [this] {
        updateGeometry();
        emit sizeWanted(sizeAt(m_zooms->currentIndex() + 1));
        QMetaObject::invokeMethod(this, &Mode13hPreview::showZoom, Qt::QueuedConnection); // there may be less
    };
    connect(m_zooms, &QComboBox::activated, this, askForRoom);
    connect(m_fourByThree, &QAbstractButton::toggled, this, [askForRoom](bool checked) {
        QSettings().setValue(fourByThreeSetting, checked);
        askForRoom();
    });
}

void Mode13hPreview::showPicture(const QImage& indexed)
{
    if (indexed.isNull())
        return;
    m_indexed = indexed;
    expandToScreen(indexed, m_screen);
    update();
}

QSize Mode13hPreview::sizeAt(int zoom) const
{
    return QSize(mode13hWidth, m_fourByThree->isChecked() ? mode13hWidth * 3 / 4 : mode13hHeight) * zoom;
}

int Mode13hPreview::zoom() const
{
    return std::clamp(std::min(width() / sizeAt(1).width(), height() / sizeAt(1).height()), 1, greatestZoom);
}

void Mode13hPreview::showZoom()
{
    m_zooms->setCurrentIndex(zoom() - 1);
    update();
}

QRect Mode13hPreview::pictureRect() const
{
    return QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, sizeAt(zoom()), rect());
}

QString Mode13hPreview::readout() const
{
    if (!m_pointed)
        return {};
    return tr("%1, %2   index %3   %4")
        .arg(m_pointed->x())
        .arg(m_pointed->y())
        .arg(m_indexed.pixelIndex(*m_pointed))
        .arg(m_indexed.pixelColor(*m_pointed).name());
}

QSize Mode13hPreview::sizeHint() const
{
    return sizeAt(1);
}

void Mode13hPreview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().window());
    painter.fillRect(pictureRect(), Qt::black);
    painter.drawImage(pictureRect(), m_screen);
    if (m_pointed)
        paintMagnifier(painter);
}

void Mode13hPreview::paintMagnifier(QPainter& painter) const
{
    constexpr int reach = 4;
    constexpr int cell = 8;
    constexpr int side = (2 * reach + 1) * cell;
    // Both keep to the corner that is farthest from the pointer.
    const QRect room = pictureRect().adjusted(4, 4, -4, -4);
    const bool left = m_pointed->x() > mode13hWidth / 2;
    const bool top = m_pointed->y() > mode13hHeight / 2;
    const QSize label = painter.fontMetrics().size(0, readout()) + QSize(14, 6);
    const Qt::Alignment corner =
        (left ? Qt::AlignLeft : Qt::AlignRight) | (top ? Qt::AlignTop : Qt::AlignBottom);
    const QRect glass = QStyle::alignedRect(Qt::LeftToRight, corner, {side, side},
                                            room.adjusted(0, label.height() + 2, 0, -label.height() - 2));
    painter.drawImage(
        glass, m_screen.copy(m_pointed->x() - reach, m_pointed->y() - reach, 2 * reach + 1, 2 * reach + 1));
    painter.setPen(Qt::white);
    painter.drawRect(glass);
    painter.setPen(inkOn(m_screen.pixelColor(*m_pointed)));
    painter.drawRect(glass.left() + reach * cell - 1, glass.top() + reach * cell - 1, cell + 1, cell + 1);
    marks::drawLabel(painter, QStyle::alignedRect(Qt::LeftToRight, corner, label, room).topLeft(), readout());
}

void Mode13hPreview::resizeEvent(QResizeEvent* /*event*/)
{
    showZoom();
}

void Mode13hPreview::mouseMoveEvent(QMouseEvent* event)
{
    const QRect shown = pictureRect();
    const QPoint at = event->pos() - shown.topLeft();
    m_pointed.reset();
    if (shown.contains(event->pos()) && !m_indexed.isNull())
        m_pointed = QPoint(at.x() * mode13hWidth / shown.width(), at.y() * mode13hHeight / shown.height());
    update();
}

void Mode13hPreview::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
    if (m_pointed && event->button() == Qt::LeftButton)
        emit indexPicked(m_indexed.pixelIndex(*m_pointed));
}

void Mode13hPreview::leaveEvent(QEvent* /*event*/)
{
    m_pointed.reset();
    update();
}

} // namespace metablobs
