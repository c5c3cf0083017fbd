#pragma once

#include "ui/document/scene_patch.h"

#include <QString>

#include <deque>

namespace metablobs {

/// The steps that can be undone and redone. Each keeps only the way from the scene on one side of it to the
/// scene on the other. The oldest are forgotten once they hold more than `mostBytes`, but never the newest.
class History {
public:
    explicit History(std::size_t mostBytes = std::size_t{256} << 20) : m_mostBytes(mostBytes) {}

    int count() const { return static_cast<int>(m_steps.size()); }
    bool canUndo() const { return m_done > 0; }
    bool canRedo() const { return m_done < m_steps.size(); }
    QString undoText() const { return canUndo() ? m_steps[m_done - 1].label : QString(); }
    QString redoText() const { return canRedo() ? m_steps[m_done].label : QString(); }
    std::size_t bytes() const;

    /// Forgets the steps that could have been redone.
    void add(const QString& label, const Scene& before, const Scene& after);

    /// Each takes the scene as the last step left it, and gives the one to replace it.
    Scene undo(const Scene& present);
    Scene redo(const Scene& present);

private:
    struct Step {
        QString label;
        ScenePatch across;
    };

    static Scene cross(Step& step, const Scene& present);

    std::size_t m_mostBytes;
    std::deque<Step> m_steps;
    std::size_t m_done = 0;
};

} // namespace metablobs
