#pragma once

#include <QComboBox>

namespace metablobs {

/// A combo box for a narrow panel that scrolls: the wheel changes it only while it has the focus.
class ChoiceBox : public QComboBox {
    Q_OBJECT

public:
    explicit ChoiceBox(QWidget* parent = nullptr);

    /// Keeps the list, and an open popup, when the choices are the same.
    void setChoices(const QStringList& labels);

signals:
    /// After any `activated`.
    void popupClosed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool event(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QStringList m_labels;
};

} // namespace metablobs
