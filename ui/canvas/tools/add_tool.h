#pragma once

#include "ui/canvas/tools/tool.h"

namespace metablobs {

/// Adds a ring or a point where the pointer is pressed. Dragging gives it a size.
class AddTool : public Tool {
public:
    AddTool(const Workbench& bench, BlobKind kind) : m_bench(bench), m_kind(kind) {}

    QString hint() const override;
    bool press(const Stage& stage, const Pointer& pointer) override;
    void move(const Stage& stage, const Pointer& pointer) override;
    void release(const Stage& stage, const Pointer& pointer) override;
    void cancel() override;
    void paint(QPainter& painter, const Stage& stage, const Pointer* hover) const override;

private:
    Workbench m_bench;
    BlobKind m_kind;
    std::optional<Blob> m_blob;
};

} // namespace metablobs
