#pragma once

#include "ui/widgets/number_scale.h"

#include <QLineEdit>

#include <optional>

namespace metablobs {

/// A slider and a typed value in one. A drag slides the number, finely with Shift, and Esc takes it back;
/// a click or Tab opens it for typing. It shows only what `setValue` gives it, never its own proposals.
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    explicit NumberField(QWidget* parent = nullptr);

    void setScale(const NumberScale& scale);
    /// A dim word before the number, such as an axis, and the unit after it.
    void setAffixes(const QString& prefix, const QString& unit);

    /// Shown in place of the lowest value, where that stands for something else.
    void setLowestText(const QString& text) { m_lowestText = text; }

    /// `mixed` stands for several values, of which `value` is one.
    void setValue(double value, bool mixed = false);
    double value() const { return m_value; }
    bool isMixed() const { return m_mixed; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void valueEdited(double value);
    /// Between these two, each `valueEdited` replaces the one before.
    void dragBegan();
    void dragEnded(bool kept);
    void refused(const QString& reason);

protected:
    /// For a bar that is a picture of its values: a press beside the number goes straight to that place.
    void setJumpsToPress() { m_jumps = true; }

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Slide {
        double from = 0.0;
        double lastX = 0.0;
        double pixels = 0.0;
        bool begun = false;
    };

    void showValue();
    bool takeTypedText(); ///< returns whether there was a number to take
    void step(int steps);
    void slideOn();
    void endSlide(bool kept);
    void paintCaption(QPainter& painter) const;

    NumberScale m_scale;
    QString m_prefix;
    QString m_unit;
    QString m_lowestText;
    double m_value = 0.0;
    bool m_mixed = false;
    bool m_jumps = false;
    bool m_clicked = false; ///< its focus came from the pointer
    std::optional<Slide> m_slide;
};

/// A field whose caption is `prefix`.
NumberField* captionedField(const char* objectName, const QString& prefix, const QString& toolTip,
                            const NumberScale& scale);

} // namespace metablobs
