#pragma once

#include "ui/canvas/tools/tool.h"

namespace metablobs {

/// Slides the canvas in its widget.
class PanTool : public Tool {
public:
    explicit PanTool(Viewport& viewport) : m_viewport(viewport) {}

    QString hint() const override { return Tool::tr("View > Fit brings the whole canvas back."); }
    Qt::CursorShape cursor(const Stage& /*stage*/, const Pointer& /*pointer*/) const override
    {
        return Qt::ClosedHandCursor;
    }

    bool press(const Stage& /*stage*/, const Pointer& pointer) override
    {
        m_last = pointer.widget;
        return true;
    }

    void move(const Stage& /*stage*/, const Pointer& pointer) override
    {
        m_viewport.pan(pointer.widget - std::exchange(m_last, pointer.widget));
    }

    void release(const Stage& /*stage*/, const Pointer& /*pointer*/) override {}
    void cancel() override {}

private:
    Viewport& m_viewport;
    QPointF m_last;
};

} // namespace metablobs
