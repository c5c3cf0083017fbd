#include "ui/widgets/compact_tabs.h"

#include "ui/widgets/style.h"

#include <QPainter>
#include <QStyleOptionTab>
#include <QTabBar>

namespace metablobs {
namespace {

constexpr int underlineHeight = 2;

/// Painted by hand, because a style sheet keeps the colours it began with when the theme changes.
class UnderlinedTabBar : public QTabBar {
public:
    using QTabBar::QTabBar;

protected:
    QSize tabSizeHint(int index) const override
    {
        return fontMetrics().size(0, tabText(index)) + QSize(4, 6 + underlineHeight);
    }

    QSize minimumTabSizeHint(int index) const override { return tabSizeHint(index); }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setPen(palette().windowText().color());
        for (int index = 0; index < count(); ++index) {
            QStyleOptionTab tab;
            initStyleOption(&tab, index);
            const QRect title = tab.rect.adjusted(0, 0, 0, -underlineHeight);
            if (tab.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus))
                painter.fillRect(title, faded(palette().highlight().color(), 0.25));
            painter.fillRect(tab.rect.adjusted(0, title.height(), 0, 0),
                             index == currentIndex() ? palette().highlight().color() : ruleColor(palette()));
            painter.drawText(title, Qt::AlignCenter, tab.text);
        }
    }
};

} // namespace

CompactTabs::CompactTabs(QWidget* parent) : QTabWidget(parent)
{
    setTabBar(new UnderlinedTabBar(this));
    setFocusPolicy(Qt::NoFocus); // the tab bar takes the keys
    tabBar()->setFocusPolicy(Qt::TabFocus);
    setDocumentMode(true);
    setUsesScrollButtons(false);
    tabBar()->setExpanding(true);
}

} // namespace metablobs
