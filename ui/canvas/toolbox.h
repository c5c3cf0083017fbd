#pragma once

#include "ui/canvas/tools/liquid_tool.h"
#include "ui/canvas/tools/tool.h"

#include <QObject>

#include <map>

namespace metablobs {

class PathTool;
class StencilHandleTool;

/// The tools that a user can choose.
enum class ToolKind {
    Throw,
    Arrange,
    Ring,
    Point,
    Emitter,
    Liquid,
    Draw,
    Text,
    Knife,
    Box,
    Disc,
    Line,
    Walls,
    Section
};

/// Owns the tools, and decides which of them a press goes to.
class Toolbox : public QObject {
    Q_OBJECT

public:
    Toolbox(const Workbench& bench, Viewport& viewport, QObject* parent = nullptr);

    ~Toolbox() override;

    ToolKind chosen() const { return m_chosen; }
    void choose(ToolKind kind);

    /// Keeps the cross-section's line in sight under the other tools.
    void setSectionShown(bool shown) { m_sectionShown = shown; }

    LiquidChoice& liquidChoice() { return m_liquidChoice; }

    bool isDragging() const { return m_dragging != nullptr; }

    /// The tool that is dragging, or that a press with the left button would go to first.
    const Tool& toolAt(const Stage& stage, const Pointer& pointer) const;

    void press(const Stage& stage, const Pointer& pointer, Qt::MouseButton button);
    void move(const Stage& stage, const Pointer& pointer);
    void release(const Stage& stage, const Pointer& pointer);
    void cancel();
    void paint(QPainter& painter, const Stage& stage, const Pointer* hover) const;

    /// The line of the cross-section alone, while its plot is shown.
    void paintSection(QPainter& painter, const Stage& stage) const;

signals:
    void notice(const QString& message);
    void obstacleTouched(int index);
    void typingWanted(const metablobs::Blob& stencil);
    void sectionMoved(metablobs::Vec2 from, metablobs::Vec2 to);

private:
    /// With nothing to throw, a press adds a ring.
    Tool& chosenFor(const Stage& stage) const;

    /// The same, but Throw and Arrange leave an emitter under the pointer to its own tool, and Throw stirs
    /// liquid.
    Tool& chosenFor(const Stage& stage, const Pointer& pointer) const;

    /// Whether a press goes to a keyed path, before the chosen tool.
    bool isOnPath(const Stage& stage, const Pointer& pointer) const;

    std::map<ToolKind, std::unique_ptr<Tool>> m_tools;
    LiquidChoice m_liquidChoice;
    std::unique_ptr<Tool> m_stir;
    std::unique_ptr<Tool> m_sun;
    std::unique_ptr<PathTool> m_path;
    std::unique_ptr<StencilHandleTool> m_stencilHandles;
    std::unique_ptr<Tool> m_orbit;
    std::unique_ptr<Tool> m_band;
    std::unique_ptr<Tool> m_pan;
    ToolKind m_chosen = ToolKind::Throw;
    Tool* m_dragging = nullptr;
    bool m_sectionShown = false;
};

} // namespace metablobs
