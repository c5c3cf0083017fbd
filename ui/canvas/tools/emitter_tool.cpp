#include "ui/canvas/tools/emitter_tool.h"

#include "core/edit/blob_edits.h"
#include "core/edit/emitter_edits.h"
#include "ui/canvas/emitter_marks.h"
#include "ui/document/document.h"
#include "ui/document/selection.h"
#include "ui/engine/engine.h"

namespace metablobs {

QString EmitterTool::hint() const
{
    return Tool::tr("Click to add an emitter, or drag out its cone. With Shift, it rides on the ring "
                    "beneath. Drag one to move it.");
}

Qt::CursorShape EmitterTool::cursor(const Stage& stage, const Pointer& pointer) const
{
    return isUnder(stage, pointer) ? Qt::SizeAllCursor : Qt::CrossCursor;
}

bool EmitterTool::press(const Stage& stage, const Pointer& pointer)
{
    m_pressed = pointer;
    m_dragged = false;
    m_added.reset();
    const std::optional<Hold> hold = holdAt(stage, pointer);
    if (!hold) {
        add(stage, pointer);
        return true;
    }
    m_hold = *hold;
    Selection& selection = bench().selection;
    if (m_hold.part == Part::Nozzle && pointer.shift())
        selection.toggle(m_hold.nozzle.handle);
    else if (!selection.contains(m_hold.nozzle.handle))
        selection.set({m_hold.nozzle.handle});
    return true;
}

void EmitterTool::move(const Stage& stage, const Pointer& pointer)
{
    if (!m_dragged && stage.touches(pointer, m_pressed.scene))
        return;
    // A mere click must not end a recording, as beginning an edit does.
    if (!std::exchange(m_dragged, true) && !m_added)
        bench().document.begin(m_hold.part == Part::Nozzle ? Tool::tr("Move") : Tool::tr("Aim Emitter"));
    bench().document.preview([&](Scene& scene) {
        if (m_added)
            addEmitter(scene, *m_added);
        reshape(scene, pointer.scene);
    });
}

void EmitterTool::release(const Stage& stage, const Pointer& pointer)
{
    if (m_dragged || m_added)
        EditingTool::release(stage, pointer);
}

std::optional<EmitterTool::Hold> EmitterTool::holdAt(const Stage& stage, const Pointer& pointer) const
{
    std::optional<Hold> found;
    for (const Spray& spray : stage.pose().sprays) {
        const Nozzle& nozzle = spray.nozzle;
        const Emitter* emitter = findEmitter(bench().document.shown(), nozzle.handle);
        if (!emitter)
            continue;
        const double turn = nozzle.host == Emitter::noHost ? 0.0 : emitter->direction - nozzle.direction;
        const bool selected = bench().selection.contains(nozzle.handle);
        if (stage.touches(pointer, nozzle.position)) {
            if (selected) // of several on one spot, it comes first
                return Hold{Part::Nozzle, nozzle, turn};
            found = {Part::Nozzle, nozzle, turn};
        }
        if (!selected || stage.nozzleAt(pointer))
            continue;
        const Cone cone(stage, *emitter, nozzle);
        if (stage.touches(pointer, cone.aimHandle()))
            return Hold{Part::Aim, nozzle, turn};
        if (stage.touches(pointer, cone.spreadHandle()))
            return Hold{Part::Spread, nozzle, turn};
    }
    return found;
}

void EmitterTool::add(const Stage& stage, const Pointer& pointer)
{
    Document& document = bench().document;
    document.begin(Tool::tr("Add Emitter"));
    Emitter emitter = freshEmitter(document.scene());
    emitter.position = handRounded(pointer.scene);
    if (bench().engine.mode() == PlayMode::Timeline && !bench().engine.isPlaying())
        emitter.first = document.playhead();
    m_hold = {Part::Aim, {emitter.position, emitter.direction}};
    if (pointer.shift())
        seatOnNearestRing(emitter, document.scene(), stage.pose(), m_hold.nozzle);
    m_hold.turn = emitter.direction - m_hold.nozzle.direction;
    m_added = emitter;
    if (document.preview([&](Scene& scene) { m_hold.nozzle.handle = addEmitter(scene, emitter); }))
        bench().selection.set({m_hold.nozzle.handle});
}

void EmitterTool::reshape(Scene& scene, Vec2 to) const
{
    Emitter* emitter = findEmitter(scene, m_hold.nozzle.handle);
    if (!emitter)
        return;
    const double back = -toRadians(m_hold.turn);
    const Vec2 reach = to - m_hold.nozzle.position;
    if (m_hold.part == Part::Nozzle) {
        moveBlobs(scene, bench().selection.ids(), handRounded(rotated(to - m_pressed.scene, back)));
    } else if (m_hold.part == Part::Aim) {
        aimEmitter(*emitter, scene.world, rotated(reach, back));
    } else {
        const Vec2 aim = aimOf(m_hold.nozzle.direction);
        emitter->spread =
            std::round(2.0 * toDegrees(std::atan2(std::abs(cross(aim, reach)), dot(aim, reach))));
    }
}

} // namespace metablobs
