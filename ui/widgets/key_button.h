#pragma once

#include <QAbstractButton>

namespace metablobs {

/// A key's shape, in the timeline too.
QPolygonF diamondAt(QPointF centre, double radius);

constexpr QColor keyColor{0xf0, 0xb4, 0x3c};

/// The diamond beside a setting that can be keyed.
class KeyButton : public QAbstractButton {
    Q_OBJECT

public:
    enum class State { Unkeyed, KeyedElsewhere, KeyedHere };

    explicit KeyButton(const QString& setting, QWidget* parent = nullptr);

    State state() const { return m_state; }
    void setState(State state);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void explain();

    State m_state = State::Unkeyed;
};

} // namespace metablobs
