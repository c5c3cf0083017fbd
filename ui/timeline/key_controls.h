#pragma once

#include <QWidget>

class QToolButton;

namespace metablobs {

class ChoiceBox;
class KeySelection;

/// The ease of the selected keys, and what else is done to them. It shows only while there are any.
class KeyControls : public QWidget {
    Q_OBJECT

public:
    explicit KeyControls(KeySelection& keys, QWidget* parent = nullptr);

private:
    void follow();
    void chooseEase(int choice);
    void askToStagger();

    KeySelection& m_keys;
    ChoiceBox* m_ease;
    QToolButton* m_letGo;
    QToolButton* m_stagger;
};

} // namespace metablobs
