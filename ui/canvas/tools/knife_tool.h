#pragma once

#include "ui/canvas/tools/tool.h"

namespace metablobs {

/// Cuts the rings that a straight stroke crosses.
class KnifeTool : public Tool {
public:
    explicit KnifeTool(Engine& engine) : m_engine(engine) {}

    QString hint() const override;
    bool press(const Stage& stage, const Pointer& pointer) override;
    void move(const Stage& stage, const Pointer& pointer) override;
    void release(const Stage& stage, const Pointer& pointer) override;
    void cancel() override;
    void paint(QPainter& painter, const Stage& stage, const Pointer* hover) const override;

private:
    Engine& m_engine;
    std::optional<Cut> m_stroke;
};

} // namespace metablobs
