#pragma once

#include "ui/timeline/key_drag.h"
#include "ui/timeline/timeline_painter.h"
#include "ui/timeline/timeline_viewport.h"
#include "ui/widgets/background_work.h"
#include "ui/widgets/local_commands.h"

#include <QTimer>

namespace metablobs {

class Document;
class Engine;
class Selection;

/// The ruler and the lanes: scrubs the playhead, and moves, trims and deletes what is on them.
class TimelineView : public TimelineViewport {
    Q_OBJECT

public:
    TimelineView(Document& document, Selection& selection, Engine& engine, QWidget* parent = nullptr);

    KeySelection& keys() { return m_keys; }

signals:
    /// For the range that the engine plays.
    void renameRequested();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Drag {
        std::optional<TimelineLayout::Hit> hit; ///< none scrubs
        double startX = 0.0;
        bool moved = false;
    };

    TimelineItem played() const;
    void addCommands();
    void pressTrack(const QMouseEvent& event, TimelineItem track);
    void selectBlobOf(TimelineItem item);
    void followScene();
    void followEngine();
    void select(std::optional<TimelineItem> item);
    void scrubTo(int frame);
    void endDrag(bool kept);
    void nudge(int direction, Qt::KeyboardModifiers modifiers);
    void markEnd(ItemPart end);
    void removeSelected();

    Document& m_document;
    Selection& m_selection;
    Engine& m_engine;
    KeySelection m_keys;
    std::optional<KeyDrag> m_keyDrag;
    BackgroundWork m_work;
    std::shared_ptr<const Scene> m_shown; ///< the document's, with what is being recorded

    int m_recordedFrames = 0;
    TimelineMarks m_marks;
    std::optional<Drag> m_drag;
    /// Runs while a seek is under way, when the engine's frames still show where the playhead was. It runs
    /// out only if the engine is slow, or was sent elsewhere meanwhile.
    QTimer m_seeking;
    LocalCommands m_commands{*this};
};

} // namespace metablobs
