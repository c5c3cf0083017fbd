#pragma once

#include "ui/canvas/tools/tool.h"

namespace metablobs {

/// Turns the camera round a landscape.
class OrbitTool : public EditingTool {
public:
    using EditingTool::EditingTool;

    QString hint() const override;
    Qt::CursorShape cursor(const Stage& stage, const Pointer& pointer) const override;
    bool press(const Stage& stage, const Pointer& pointer) override;
    void move(const Stage& stage, const Pointer& pointer) override;

private:
    QPointF m_pressed;
};

} // namespace metablobs
