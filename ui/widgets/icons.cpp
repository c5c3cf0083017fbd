#include "ui/widgets/icons.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

namespace metablobs {
namespace {

class ThemedIconEngine : public QIconEngine {
public:
    explicit ThemedIconEngine(QString path) : m_path(std::move(path)) {}

    QIconEngine* clone() const override { return new ThemedIconEngine(m_path); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QColor ink = QApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::ButtonText);
        if (size == m_drawn.size() && ink == m_ink)
            return m_drawn;
        m_ink = ink;
        m_drawn = QPixmap(size);
        m_drawn.fill(Qt::transparent);
        QPainter painter(&m_drawn);
        QSvgRenderer(m_path).render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(m_drawn.rect(), ink);
        painter.end();
        return m_drawn;
    }

private:
    QString m_path;
    QPixmap m_drawn;
    QColor m_ink;
};

} // namespace

QIcon themedIcon(const QString& name)
{
    return QIcon(new ThemedIconEngine(":/icons/" + name + ".svg"));
}

} // namespace metablobs
