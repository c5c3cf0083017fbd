#pragma once

#include "core/edit/key_edits.h"
#include "ui/canvas/tools/tool.h"

#include <optional>

namespace metablobs {

/// On the timeline, shows the keyed paths and the takes of the selected blobs. It drags their keys, the
/// handles of those about the playhead and, while paused, a keyed blob itself, which keys it.
class PathTool : public EditingTool {
public:
    using EditingTool::EditingTool;

    /// Whether a press there would be this tool's.
    bool isUnder(const Stage& stage, const Pointer& pointer) const
    {
        return gripAt(stage, pointer).has_value();
    }

    bool isOnKeyOrHandle(const Stage& stage, const Pointer& pointer) const
    {
        const std::optional<Grip> grip = gripAt(stage, pointer);
        return grip && grip->part != Grip::Part::Blob;
    }

    QString hint() const override;
    Qt::CursorShape cursor(const Stage& stage, const Pointer& pointer) const override;
    bool press(const Stage& stage, const Pointer& pointer) override;
    void move(const Stage& stage, const Pointer& pointer) override;
    void paint(QPainter& painter, const Stage& stage, const Pointer* hover) const override;

private:
    struct Grip {
        enum class Part { Key, In, Out, Blob };

        KeyId key;
        Part part = Part::Key;
        Vec2 at;
    };

    /// The keys that are in force, of each selected blob's position.
    std::vector<Track> paths(const Stage& stage) const;
    std::vector<Grip> grips(const Stage& stage) const;
    std::optional<Grip> gripAt(const Stage& stage, const Pointer& pointer) const;
    void paintTakes(QPainter& painter, const Stage& stage) const;

    Grip m_grip;
    Vec2 m_pressed;
};

} // namespace metablobs
