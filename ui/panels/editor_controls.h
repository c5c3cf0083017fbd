#pragma once

#include <QKeySequence>
#include <QLabel>
#include <QLineEdit>

#include <functional>

class QAction;
class QMenu;
class QToolButton;

/// Small parts that the palette and falloff editors share.
namespace metablobs {

class NumberField;
class NumberScale;

/// While the focus is in `widget`, the arrow keys and the keys of its own actions are its own, even where
/// the window has the same shortcuts. A disabled action still keeps its key from the window.
void keepKeys(QWidget* widget);

/// An action of `owner`, whose keys work while the focus is there.
QAction* localAction(QWidget* owner, const QString& text, const QList<QKeySequence>& keys,
                     std::function<void()> run);

/// A flat button that shows and triggers `action`.
QToolButton* actionButton(QAction* action, const QString& icon);

/// A flat button that opens `menu`.
QToolButton* menuButton(QMenu* menu, const QString& icon, const QString& name);

/// Gives a control its name for tests and screen readers, and its tooltip.
void nameControl(QWidget* control, const char* objectName, const QString& name, const QString& toolTip);

/// A field whose caption is `prefix`.
NumberField* captionedField(const char* objectName, const QString& prefix, const QString& toolTip,
                            const NumberScale& scale);

/// A line of text that stands for something in the document. Undo and Redo are the document's, except
/// while there is typing that has not been taken.
class CommitLineEdit : public QLineEdit {
    Q_OBJECT

public:
    CommitLineEdit();

protected:
    bool event(QEvent* event) override;
};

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

} // namespace metablobs
