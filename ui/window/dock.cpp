#include "ui/window/dock.h"

#include "ui/widgets/icons.h"

#include <QApplication>
#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace metablobs {

Dock::Dock(const char* key, const QString& title, QWidget* panel, QWidget* control) : QDockWidget(title)
{
    setObjectName(key);
    setWidget(panel);

    auto* label = new QLabel(title);
    QFont bold = label->font();
    bold.setBold(true);
    label->setFont(bold);

    auto* closer = new QToolButton;
    closer->setIcon(themedIcon("close"));
    closer->setIconSize({12, 12});
    closer->setAutoRaise(true);
    closer->setFocusPolicy(Qt::NoFocus); // View > Panels does the same from the keyboard
    closer->setToolTip(tr("Close %1").arg(title));
    closer->setAccessibleName(closer->toolTip());
    connect(closer, &QToolButton::clicked, this, &QWidget::close);

    // The title bar lights up while the keyboard is in the dock, since not every control can show that.
    auto* bar = new QWidget;
    connect(qApp, &QApplication::focusChanged, bar, [this, bar](QWidget*, QWidget* now) {
        bar->setAutoFillBackground(isAncestorOf(now) && window()->testAttribute(Qt::WA_KeyboardFocusChange));
        bar->update();
    });
    bar->setBackgroundRole(QPalette::Highlight);
    label->setForegroundRole(QPalette::WindowText);
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(6, 1, 2, 1);
    const bool wide = control && control->sizePolicy().horizontalPolicy() == QSizePolicy::Expanding;
    layout->addWidget(label, wide ? 0 : 1);
    if (control)
        layout->addWidget(control, wide ? 1 : 0);
    layout->addWidget(closer);
    setTitleBarWidget(bar);
}

void Dock::activate()
{
    window()->setAttribute(Qt::WA_KeyboardFocusChange);
    show();
    raise();
    QList<QWidget*> candidates = titleBarWidget()->findChildren<QWidget*>();
    candidates.append(widget());
    candidates.append(widget()->findChildren<QWidget*>());
    const auto first = std::ranges::find_if(candidates, [this](const QWidget* candidate) {
        return candidate->isVisibleTo(this) && candidate->isEnabled()
               && (candidate->focusPolicy() & Qt::TabFocus);
    });
    if (first != candidates.end())
        (*first)->setFocus(Qt::TabFocusReason);
}

} // namespace metablobs
