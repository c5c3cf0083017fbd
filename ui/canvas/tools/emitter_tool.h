#pragma once

#include "ui/canvas/tools/tool.h"

namespace metablobs {

/// Adds an emitter and drags out its cone, or moves, aims or widens one. The scene plays on meanwhile.
class EmitterTool : public EditingTool {
public:
    using EditingTool::EditingTool;

    /// Whether the pointer is on an emitter or on a handle of its cone, which other tools leave to this one.
    bool isUnder(const Stage& stage, const Pointer& pointer) const
    {
        return holdAt(stage, pointer).has_value();
    }

    QString hint() const override;
    Qt::CursorShape cursor(const Stage& stage, const Pointer& pointer) const override;
    bool press(const Stage& stage, const Pointer& pointer) override;
    void move(const Stage& stage, const Pointer& pointer) override;
    void release(const Stage& stage, const Pointer& pointer) override;

private:
    enum class Part { Nozzle, Aim, Spread };

    struct Hold {
        Part part = Part::Aim;
        Nozzle nozzle;     ///< as it was seen at the press
        double turn = 0.0; ///< degrees, clockwise, by which its host had turned it then
    };

    std::optional<Hold> holdAt(const Stage& stage, const Pointer& pointer) const;
    void add(const Stage& stage, const Pointer& pointer);
    void reshape(Scene& scene, Vec2 to) const;

    Hold m_hold;
    Pointer m_pressed;
    std::optional<Emitter> m_added;
    bool m_dragged = false;
};

} // namespace metablobs
