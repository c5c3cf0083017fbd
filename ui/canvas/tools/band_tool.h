#pragma once

#include "ui/canvas/tools/tool.h"

#include <vector>

namespace metablobs {

/// The rubber band, for a drag that starts on nothing.
class BandTool : public Tool {
public:
    explicit BandTool(Selection& selection) : m_selection(selection) {}

    QString hint() const override;
    bool press(const Stage& stage, const Pointer& pointer) override;
    void move(const Stage& stage, const Pointer& pointer) override;
    void release(const Stage& stage, const Pointer& pointer) override;
    void cancel() override;
    void paint(QPainter& painter, const Stage& stage, const Pointer* hover) const override;

private:
    Selection& m_selection;
    std::vector<BlobId> m_kept;
    QRectF m_band;
};

} // namespace metablobs
