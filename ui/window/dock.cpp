#include "ui/window/dock.h"

#include "ui/widgets/icons.h"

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

    auto* bar = new QWidget;
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(6, 1, 2, 1);
    layout->addWidget(label, 1);
    if (control)
        layout->addWidget(control);
    layout->addWidget(closer);
    setTitleBarWidget(bar);
}

void Dock::activate()
{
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
