#pragma once

#include <QWidget>

class QAbstractButton;

namespace metablobs {

class Document;
class Engine;
class Selection;

/// The controls of the played range, and the lanes. They stay folded away until a scene needs them, or the
/// user replays, records or asks for them.
class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    TimelinePanel(Document& document, Selection& selection, Engine& engine, QWidget* parent = nullptr);

    /// The switch between free play and replay, and the fold, for a dock's title bar.
    QWidget* header() const { return m_header; }

    void setUnfolded(bool unfold);

signals:
    void notice(const QString& message);
    void unfolded();

private:
    static QWidget* makeLoopNote(Engine& engine);
    QWidget* makeModeSwitch(Engine& engine);

    QWidget* m_header;
    QAbstractButton* m_fold;
    QWidget* m_body;
};

} // namespace metablobs
