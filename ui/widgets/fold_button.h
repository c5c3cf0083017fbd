#pragma once

#include <QAbstractButton>

namespace metablobs {

/// A title with a chevron that shows or hides the rows below it. It is checked while they are shown.
class FoldButton : public QAbstractButton {
    Q_OBJECT

public:
    enum class Weight { Heading, Item, Aside };

    explicit FoldButton(Weight weight, QWidget* parent = nullptr);

    /// A patch after the title, for rows that stand for a colour.
    void setSwatch(const QColor& color);

    QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Weight m_weight;
    QColor m_swatch;
};

} // namespace metablobs
