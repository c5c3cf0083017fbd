#pragma once

#include "ui/canvas/tools/tool.h"

namespace metablobs {

/// The handles of a selected stencil under the Arrange tool: its corners scale it, and one above turns it.
class StencilHandleTool : public EditingTool {
public:
    using EditingTool::EditingTool;

    bool isUnder(const Stage& stage, const Pointer& pointer) const
    {
        return handleAt(stage, pointer).has_value();
    }

    QString hint() const override;
    Qt::CursorShape cursor(const Stage& stage, const Pointer& pointer) const override;
    bool press(const Stage& stage, const Pointer& pointer) override;
    void move(const Stage& stage, const Pointer& pointer) override;
    void paint(QPainter& painter, const Stage& stage, const Pointer* hover) const override;

private:
    struct Handle {
        BlobId blob = 0;
        Vec2 centre;
        Vec2 at;
        std::optional<Vec2> stem; ///< where the one that turns is tied to the box
    };

    std::vector<Handle> handles(const Stage& stage) const;
    std::optional<Handle> handleAt(const Stage& stage, const Pointer& pointer) const;

    Handle m_handle;
    Vec2 m_pressed;
    Vec2 m_arm;            ///< from the centre to the handle, as last dragged
    double m_turned = 0.0; ///< degrees, which may come to several laps
};

} // namespace metablobs
