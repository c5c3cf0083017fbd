#pragma once

#include <QLabel>

namespace metablobs {

/// Gives a control its name for tests and screen readers, and its tooltip.
void nameControl(QWidget* control, const char* objectName, const QString& name, const QString& toolTip);

/// A tooltip that wraps, and in which `text` stays text.
QString plainTip(const QString& text);

/// A bold line of plain text, cut off rather than widening its panel.
QLabel* titleLabel(QWidget* parent);

/// A dim, wrapping label for plain text.
QLabel* hintLabel(const QString& text, QWidget* parent);

/// One line of plain text that shortens itself to fit, and has the whole as its tooltip.
class OneLineLabel : public QLabel {
    Q_OBJECT

public:
    enum class Tone { Quiet, Warning };

    OneLineLabel();

    void say(const QString& words, Tone tone = Tone::Quiet);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone = Tone::Quiet;
};

/// Says, beside a control, why its edit was refused. It takes no room until then.
class RefusalLabel : public QLabel {
    Q_OBJECT

public:
    explicit RefusalLabel(QWidget* parent);

    /// An empty reason takes the last one away.
    void explain(const QString& reason);
};

} // namespace metablobs
