#pragma once

#include "ui/canvas/tools/tool.h"

namespace metablobs {

/// Drags out the rectangle that keeps blobs in.
class WallsTool : public Tool {
public:
    explicit WallsTool(Document& document) : m_document(document) {}

    QString hint() const override;
    bool press(const Stage& stage, const Pointer& pointer) override;
    void move(const Stage& stage, const Pointer& pointer) override;
    void release(const Stage& stage, const Pointer& pointer) override;
    void cancel() override;
    void paint(QPainter& painter, const Stage& stage, const Pointer* hover) const override;

private:
    Document& m_document;
    std::optional<Obstacle> m_box;
};

} // namespace metablobs
