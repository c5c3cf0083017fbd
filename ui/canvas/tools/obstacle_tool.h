#pragma once

#include "ui/canvas/tools/tool.h"

namespace metablobs {

/// Drags out an obstacle of one type, and moves or resizes those of any type.
class ObstacleTool : public EditingTool {
public:
    /// `reveal` is told which obstacle was worked on.
    ObstacleTool(const Workbench& bench, ObstacleType type, std::function<void(int index)> reveal)
        : EditingTool(bench), m_type(type), m_reveal(std::move(reveal))
    {
    }

    QString hint() const override;
    Qt::CursorShape cursor(const Stage& stage, const Pointer& pointer) const override;
    bool press(const Stage& stage, const Pointer& pointer) override;
    void move(const Stage& stage, const Pointer& pointer) override;
    void release(const Stage& stage, const Pointer& pointer) override;
    void paint(QPainter& painter, const Stage& stage, const Pointer* hover) const override;

private:
    /// Which ends of which obstacle follow the pointer.
    struct Hold {
        std::size_t index = 0;
        bool from = false;
        bool to = false;
    };

    static std::optional<Hold> holdAt(const Stage& stage, const Pointer& pointer);

    ObstacleType m_type;
    std::function<void(int)> m_reveal;
    Vec2 m_pressed;
    Hold m_hold;
};

/// The index of the topmost obstacle under the pointer.
std::optional<std::size_t> obstacleAt(const Stage& stage, const Pointer& pointer);

} // namespace metablobs
