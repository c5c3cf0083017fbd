#pragma once

#include <QWidget>

class QAbstractButton;

namespace metablobs {

class Document;
class Engine;
class Selection;
class TimelineView;

/// The controls of the played range, and the lanes. They stay folded away until a scene needs them, or the
/// user replays, records or asks for them.
class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    TimelinePanel(Document& document, Selection& selection, Engine& engine, QWidget* parent = nullptr);

    /// The switch between free play and replay, and the fold, for a dock's title bar.
    QWidget* header() const { return m_header; }

    void setUnfolded(bool unfold);

    /// The height, below the header, that shows every lane.
    int heightForLanes() const;

signals:
    void notice(const QString& message);
    /// It has been unfolded, or has more lanes than it shows.
    void roomWanted();

private:
    static QWidget* makeLoopNote(Engine& engine);
    QWidget* makeModeSwitch(Engine& engine);

    QWidget* m_header;
    QAbstractButton* m_fold;
    QWidget* m_body;
    TimelineView* m_view;
};

} // namespace metablobs
