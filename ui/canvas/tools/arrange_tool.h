#pragma once

#include "ui/canvas/tools/tool.h"

#include <map>

namespace metablobs {

/// Moves and resizes blobs, and moves the nodes of a drawn outline. Play waits while it does.
class ArrangeTool : public EditingTool {
public:
    using EditingTool::EditingTool;

    QString hint() const override;
    Qt::CursorShape cursor(const Stage& stage, const Pointer& pointer) const override;
    bool press(const Stage& stage, const Pointer& pointer) override;
    void move(const Stage& stage, const Pointer& pointer) override;
    void release(const Stage& stage, const Pointer& pointer) override;
    void cancel() override;
    void paint(QPainter& painter, const Stage& stage, const Pointer* hover) const override;

private:
    struct Handle {
        BlobId blob = 0;
        Vec2 centre; ///< of the blob, where it is seen
        Vec2 at;
        std::optional<std::size_t> node; ///< none for the handle that resizes
    };

    std::vector<Handle> handles(const Stage& stage) const;
    std::optional<Handle> handleAt(const Stage& stage, const Pointer& pointer) const;
    void startMove(const Stage& stage);
    void apply(Scene& scene, Vec2 to) const;
    void resume();

    Vec2 m_pressed;
    std::optional<Handle> m_handle;
    std::map<BlobId, Vec2> m_starts; ///< of the blobs being moved
    bool m_wasPlaying = false;
};

} // namespace metablobs
