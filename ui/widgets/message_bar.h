#pragma once

#include <QFrame>
#include <QTimer>

#include <functional>

class QHBoxLayout;
class QLabel;

namespace metablobs {

/// A message that floats over an edge of another widget, so that it moves nothing and blocks nothing.
class MessageBar : public QFrame {
    Q_OBJECT

public:
    MessageBar(QWidget& over, Qt::Edge edge);

    /// Goes away by itself, after time enough to read it.
    void flash(const QString& text);

    /// Stays until it is hidden.
    void post(const QString& text);

    void addButton(const QString& text, std::function<void()> respond);
    QString text() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void place();

    Qt::Edge m_edge;
    QHBoxLayout* m_layout;
    QLabel* m_label;
    QTimer m_expiry;
};

} // namespace metablobs
