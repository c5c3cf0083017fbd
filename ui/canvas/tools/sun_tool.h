#pragma once

#include "ui/canvas/tools/tool.h"

namespace metablobs {

/// The sun, on a lit canvas: overhead in the middle, and lower toward the rim. Any tool gives way to it.
class SunTool : public EditingTool {
public:
    using EditingTool::EditingTool;

    static bool isUnder(const Stage& stage, const Pointer& pointer);

    QString hint() const override;
    Qt::CursorShape cursor(const Stage& stage, const Pointer& pointer) const override;
    bool press(const Stage& stage, const Pointer& pointer) override;
    void move(const Stage& stage, const Pointer& pointer) override;
    void paint(QPainter& painter, const Stage& stage, const Pointer* hover) const override;
};

} // namespace metablobs
