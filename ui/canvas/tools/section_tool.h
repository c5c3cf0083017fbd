#pragma once

#include "ui/canvas/tools/tool.h"

namespace metablobs {

/// Lays the line along which the cross-section is taken, and moves its ends.
class SectionTool : public Tool {
public:
    explicit SectionTool(std::function<void(Vec2 from, Vec2 to)> show) : m_show(std::move(show)) {}

    QString hint() const override;
    bool press(const Stage& stage, const Pointer& pointer) override;
    void move(const Stage& stage, const Pointer& pointer) override;
    void release(const Stage& stage, const Pointer& pointer) override;
    void cancel() override;
    void paint(QPainter& painter, const Stage& stage, const Pointer* hover) const override;

private:
    std::function<void(Vec2, Vec2)> m_show;
    std::array<Vec2, 2> m_ends;
    std::size_t m_held = 1;
};

} // namespace metablobs
