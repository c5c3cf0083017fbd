#include "ui/window/theme.h"

#include <QApplication>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QSettings>
#include <QStyleOption>
#include <QSvgRenderer>
#include <QToolTip>

namespace metablobs {
namespace {

constexpr auto darkSetting = "darkColors";

/// The greys are nearly neutral, so that they do not tint the palette being judged.
struct ThemeColors {
    QColor window;
    QColor button;
    QColor base;
    QColor text;
    QColor faint;
    QColor accent;
};

constexpr ThemeColors darkColors{{0x2b, 0x2c, 0x31}, {0x3a, 0x3c, 0x43}, {0x1e, 0x1f, 0x23},
                                 {0xe4, 0xe5, 0xe9}, {0x8a, 0x8d, 0x96}, {0x35, 0x78, 0xc8}};
constexpr ThemeColors lightColors{{0xee, 0xef, 0xf1}, {0xf4, 0xf4, 0xf6}, {0xff, 0xff, 0xff},
                                  {0x1d, 0x1e, 0x22}, {0x7c, 0x7f, 0x88}, {0x2f, 0x7a, 0xd6}};

/// Fusion, which honours a palette on every platform. It outlines a check box in a darker shade of the
/// window, which cannot be seen on a dark one.
class EditorStyle : public QProxyStyle {
public:
    EditorStyle() : QProxyStyle("fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* details) const override
    {
        // Qt's stock button icons match none of ours.
        return hint == SH_DialogButtonBox_ButtonsHaveIcons
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, details);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox || option->state.testFlag(State_HasFocus))
            return;
        painter->save();
        painter->setPen(option->palette.color(QPalette::PlaceholderText));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }
};

QPalette paletteOf(const ThemeColors& colors)
{
    QPalette palette(colors.button, colors.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, colors.faint);
    }
    palette.setColor(QPalette::Base, colors.base);
    palette.setColor(QPalette::AlternateBase, colors.window);
    palette.setColor(QPalette::ToolTipBase, colors.base);
    palette.setColor(QPalette::PlaceholderText, colors.faint);
    palette.setColor(QPalette::Highlight, colors.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, colors.accent.lighter(120));
    return palette;
}

} // namespace

Theme savedTheme()
{
    return QSettings().value(darkSetting, true).toBool() ? Theme::Dark : Theme::Light;
}

void applyTheme(Theme theme)
{
    if (!dynamic_cast<EditorStyle*>(QApplication::style()))
        QApplication::setStyle(new EditorStyle);
    const QPalette palette = paletteOf(theme == Theme::Dark ? darkColors : lightColors);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
    QSettings().setValue(darkSetting, theme == Theme::Dark);
}

QIcon applicationIcon()
{
    QSvgRenderer drawing(QStringLiteral(":/icons/metablobs.svg"));
    QIcon icon;
    for (const int side : {16, 32, 64, 128}) {
        QPixmap pixmap(side, side);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        drawing.render(&painter);
        painter.end();
        icon.addPixmap(pixmap);
    }
    return icon;
}

} // namespace metablobs
