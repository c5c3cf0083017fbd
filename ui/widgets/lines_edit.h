#pragma once

#include <QPlainTextEdit>

namespace metablobs {

/// A box for a few lines of text, as tall as they are. Return ends the typing, and Shift+Return starts a
/// line.
class LinesEdit : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit LinesEdit(QWidget* parent = nullptr);

    /// Is not typing, so `typed` stays silent.
    void display(const QString& text);

    bool isTyping() const { return m_typing; }

signals:
    void typed(const QString& text);

    /// By Return or a loss of focus, or, with nothing kept, by Escape.
    void finished(bool kept);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void finish(bool kept);
    void fitLines();

    bool m_typing = false;
};

} // namespace metablobs
