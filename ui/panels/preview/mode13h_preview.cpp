#include "ui/panels/preview/mode13h_preview.h"

#include "core/render/expand.h"
#include "ui/engine/frame.h"

#include <QComboBox>
#include <QPainter>
#include <QSettings>
#include <QStyle>

namespace metablobs {
namespace {

constexpr auto aspectSetting = "preview/height";
constexpr int fourByThreeHeight = mode13hWidth * 3 / 4;

} // namespace

Mode13hPreview::Mode13hPreview(QWidget* parent) : QWidget(parent), m_aspect(new QComboBox(this))
{
    setAccessibleName(tr("Mode 13h preview"));
    setToolTip(tr("The scene in 320x200, with colours cut to the VGA's six bits"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(160, 100);

    m_aspect->setAccessibleName(tr("Pixel shape"));
    m_aspect->setToolTip(tr("A VGA monitor stretches 320x200 to 4:3"));
    m_aspect->addItem(tr("4:3"), fourByThreeHeight);
    m_aspect->addItem(tr("Square"), mode13hHeight);
    m_aspect->setCurrentIndex(std::max(0, m_aspect->findData(QSettings().value(aspectSetting).toInt())));
    connect(m_aspect, &QComboBox::currentIndexChanged, this, [this] {
        QSettings().setValue(aspectSetting, m_aspect->currentData());
        update();
    });
}

void Mode13hPreview::showPicture(const QImage& indexed)
{
    if (indexed.isNull())
        return;
    expandToScreen(indexed, m_screen);
    update();
}

QRect Mode13hPreview::pictureRect() const
{
    const QSize shown =
        QSize(mode13hWidth, m_aspect->currentData().toInt()).scaled(size(), Qt::KeepAspectRatio);
    return QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, shown, rect());
}

QSize Mode13hPreview::sizeHint() const
{
    return {mode13hWidth, fourByThreeHeight};
}

void Mode13hPreview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), Qt::black);
    painter.setRenderHint(QPainter::SmoothPixmapTransform,
                          pictureRect().width() * devicePixelRatioF() < 2 * mode13hWidth);
    painter.drawImage(pictureRect(), m_screen);
}

} // namespace metablobs
