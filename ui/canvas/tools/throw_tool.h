#pragma once

#include "ui/canvas/tools/tool.h"

namespace metablobs {

/// Grabs a blob and throws it. It changes nothing in the scene, unless the engine is recording.
class ThrowTool : public Tool {
public:
    explicit ThrowTool(const Workbench& bench) : m_bench(bench) {}

    QString hint() const override;
    Qt::CursorShape cursor(const Stage& stage, const Pointer& pointer) const override;
    bool press(const Stage& stage, const Pointer& pointer) override;
    void move(const Stage& stage, const Pointer& pointer) override;
    void release(const Stage& stage, const Pointer& pointer) override;
    void cancel() override;
    void paint(QPainter& painter, const Stage& stage, const Pointer* hover) const override;

private:
    struct Catch {
        BlobId blob = 0;
        BlobId origin = 0;
        Pointer pressed;
        bool gripped = false;
        bool dragged = false;
    };

    void grip();

    Workbench m_bench;
    std::optional<Catch> m_catch;
};

} // namespace metablobs
