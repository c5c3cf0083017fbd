#include "ui/widgets/buttons.h"

#include "ui/widgets/icons.h"
#include "ui/widgets/style.h"

#include <QAction>
#include <QStyleOptionToolButton>
#include <QStylePainter>
#include <QToolButton>

namespace metablobs {
namespace {

/// The style's own checked look is too faint in a dark palette to tell a state by.
class AccentedButton final : public QToolButton {
public:
    using QToolButton::QToolButton;

private:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QStyleOptionToolButton option;
        initStyleOption(&option);
        if (isChecked()) {
            option.palette.setColor(QPalette::Button, palette().highlight().color());
            option.palette.setColor(QPalette::ButtonText, palette().highlightedText().color());
        }
        QStylePainter(this).drawComplexControl(QStyle::CC_ToolButton, option);
    }
};

} // namespace

QToolButton* iconButton(const QString& icon, const QString& name, QWidget* parent)
{
    auto* button = new QToolButton(parent);
    button->setIcon(themedIcon(icon));
    button->setAutoRaise(true);
    button->setToolTip(name);
    button->setAccessibleName(name);
    button->setFixedSize(rowHeight(*button), rowHeight(*button));
    return button;
}

QToolButton* textButton(const QString& text, const QString& tip, QWidget* parent)
{
    auto* button = new AccentedButton(parent);
    button->setText(text);
    button->setToolTip(tip);
    button->setAccessibleName(text);
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    button->setMinimumWidth(rowHeight(*button));
    button->setFixedHeight(rowHeight(*button));
    return button;
}

QToolButton* actionButton(QAction* action, const QString& icon)
{
    action->setIcon(themedIcon(icon));
    action->setIconVisibleInMenu(false);
    QToolButton* button = iconButton(icon, action->iconText(), nullptr);
    button->setDefaultAction(action);
    return button;
}

QToolButton* menuButton(QMenu* menu, const QString& icon, const QString& name)
{
    QToolButton* button = iconButton(icon, name, nullptr);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

} // namespace metablobs
