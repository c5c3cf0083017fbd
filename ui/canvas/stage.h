#pragma once

#include "ui/canvas/viewport.h"
#include "ui/engine/frame.h"

#include <QPolygonF>

#include <chrono>
#include <span>

namespace metablobs {

/// The pointer, in the widget and in the scene.
struct Pointer {
    QPointF widget;
    Vec2 scene;
    double level = 0.0; ///< in a landscape, the height of what it points at
    Qt::KeyboardModifiers modifiers;
    std::chrono::milliseconds time{}; ///< of its event, from any start

    bool shift() const { return modifiers.testFlag(Qt::ShiftModifier); }
};

/// The frame on screen, as the pointer and the overlays meet it: flat, or as a landscape.
/// It is made for one event, and borrows what it is given.
class Stage {
public:
    Stage(const Frame& frame, const Viewport& viewport) : m_frame(frame), m_viewport(viewport) {}

    const Frame& frame() const { return m_frame; }
    const Scene& scene() const { return m_frame.shownScene(); }
    const Pose& pose() const { return m_frame.pose; }
    const Viewport& viewport() const { return m_viewport; }
    bool isEmpty() const
    {
        return scene().blobs.empty() && scene().emitters.empty() && scene().liquids.empty()
               && scene().reliefs.empty();
    }
    bool isLandscape() const { return scene().look.shading == Shading::Landscape; }

    QPointF toWidget(Vec2 scenePoint) const;
    QPolygonF toWidget(std::span<const Vec2> scenePoints) const;

    Pointer pointerAt(QPointF widget, Qt::KeyboardModifiers modifiers) const;

    /// The same during a drag, which in a landscape stays at the height where it began.
    Pointer pointerAfter(const Pointer& last, QPointF widget, Qt::KeyboardModifiers modifiers) const;

    /// Whether the pointer is on a handle drawn at that scene point.
    bool touches(const Pointer& pointer, Vec2 handle) const;

    /// The blob that a click would take, or null. A small blob wins over a large one beneath it.
    const BlobPose* blobAt(const Pointer& pointer) const;

    /// The emitter whose mark is under the pointer, or null.
    const Nozzle* nozzleAt(const Pointer& pointer) const;

private:
    const Frame& m_frame;
    const Viewport& m_viewport;
};

/// A ring's outline, the shape within which a point can be taken, or a stencil's box from its top left,
/// clockwise.
std::vector<Vec2> outlineOf(const BlobPose& blob);

std::vector<Vec2> circleAround(Vec2 centre, double radius);

/// A quarter of a pixel: as fine as a hand places things, and short in a preset.
double handRounded(double value);
Vec2 handRounded(Vec2 point);

} // namespace metablobs
