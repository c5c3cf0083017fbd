#include "ui/widgets/message_bar.h"

#include <QAccessible>
#include <QEvent>
#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace metablobs {

MessageBar::MessageBar(QWidget& over, Qt::Edge edge)
    : QFrame(&over), m_edge(edge), m_layout(new QHBoxLayout(this)), m_label(new QLabel)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_label->setTextFormat(Qt::PlainText);
    m_label->setWordWrap(true);
    m_layout->setContentsMargins(12, 7, 12, 7);
    m_layout->addWidget(m_label, 1);
    m_expiry.setSingleShot(true);
    connect(&m_expiry, &QTimer::timeout, this, &QWidget::hide);
    over.installEventFilter(this);
    hide();
}

void MessageBar::flash(const QString& text)
{
    using namespace std::chrono_literals;
    post(text);
    const bool offers = m_layout->count() > 1;
    m_expiry.start((offers ? 12s : 2500ms) + 45ms * text.size());
}

void MessageBar::post(const QString& text)
{
    m_label->setText(text);
    setAccessibleName(text);
    place();
    show();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void MessageBar::addButton(const QString& text, std::function<void()> respond)
{
    setAttribute(Qt::WA_TransparentForMouseEvents, false);
    setCursor(Qt::ArrowCursor);
    auto* button = new QPushButton(text);
    connect(button, &QPushButton::clicked, this, std::move(respond));
    m_layout->addWidget(button);
}

QString MessageBar::text() const
{
    return m_label->text();
}

bool MessageBar::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

void MessageBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().color(QPalette::Highlight));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6.0, 6.0);
}

void MessageBar::place()
{
    constexpr int margin = 10;
    const QSize room = parentWidget()->size();
    const int onOneLine = m_layout->sizeHint().width() - m_label->sizeHint().width()
                          + fontMetrics().size(0, text()).width() + 4;
    const int wide = std::min(onOneLine, room.width() - 2 * margin);
    const int tall = m_layout->heightForWidth(wide);
    setGeometry((room.width() - wide) / 2, m_edge == Qt::TopEdge ? margin : room.height() - tall - margin,
                wide, tall);
}

} // namespace metablobs
