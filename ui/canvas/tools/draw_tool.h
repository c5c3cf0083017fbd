#pragma once

#include "ui/canvas/tools/tool.h"

#include <vector>

namespace metablobs {

/// Makes a ring of an outline drawn by hand.
class DrawTool : public Tool {
public:
    DrawTool(const Workbench& bench, std::function<void(const QString&)> tell)
        : m_bench(bench), m_tell(std::move(tell))
    {
    }

    QString hint() const override;
    bool press(const Stage& stage, const Pointer& pointer) override;
    void move(const Stage& stage, const Pointer& pointer) override;
    void release(const Stage& stage, const Pointer& pointer) override;
    void cancel() override;
    void paint(QPainter& painter, const Stage& stage, const Pointer* hover) const override;

private:
    Workbench m_bench;
    std::function<void(const QString&)> m_tell;
    std::vector<Vec2> m_stroke;
};

} // namespace metablobs
