#include "ui/canvas/tools/liquid_tool.h"

#include "core/edit/liquid_edits.h"
#include "core/scene/liquid/liquid_rules.h"
#include "physics/collision/arena.h"
#include "ui/canvas/marks.h"
#include "ui/document/document.h"
#include "ui/document/selection.h"
#include "ui/engine/engine.h"

namespace metablobs {
namespace {

using LiquidMode = LiquidChoice::Mode;

/// Where the pointer was at each frame of its drag.
std::vector<Vec2> pathByFrame(std::span<const Pointer> trail, double fps)
{
    const auto frameOf = [&](const Pointer& pointer) {
        return std::chrono::duration<double>(pointer.time - trail.front().time).count() * fps;
    };
    const double last = std::clamp(frameOf(trail.back()), 0.0, 600.0 * fps);
    std::vector<Vec2> path;
    std::size_t latest = 0;
    for (int frame = 0; frame <= last; ++frame) {
        while (latest + 1 < trail.size() && frameOf(trail[latest + 1]) <= frame)
            ++latest;
        path.push_back(handRounded(trail[latest].scene));
    }
    return path;
}

bool hasDropIn(const LiquidPose& liquid, const Area& area)
{
    return std::ranges::any_of(liquid.drops, [&](const DropPose& drop) {
        return (drop.x - area.from.x) * (drop.x - area.to.x) <= 0.0
               && (drop.y - area.from.y) * (drop.y - area.to.y) <= 0.0;
    });
}

} // namespace

QString LiquidTool::hint() const
{
    if (m_choice.mode == LiquidMode::Pour)
        return Tool::tr("Hold the button to pour. The Throw tool stirs, scoops and flings liquid.");
    return m_choice.mode == LiquidMode::Fill
               ? Tool::tr("Drag out an area to fill with liquid, or click to fill up to that level.")
               : Tool::tr("Drag out or rub over an area to empty it of liquid.");
}

bool LiquidTool::press(const Stage& /*stage*/, const Pointer& pointer)
{
    m_trail = {pointer};
    if (m_choice.mode == LiquidMode::Pour)
        startPour(pointer);
    return true;
}

void LiquidTool::move(const Stage& /*stage*/, const Pointer& pointer)
{
    m_trail.push_back(pointer);
    if (m_pouring)
        m_bench.engine.drag(pointer.scene);
}

void LiquidTool::release(const Stage& stage, const Pointer& pointer)
{
    m_trail.push_back(pointer);
    if (m_editing)
        savePour();
    else if (m_choice.mode != LiquidMode::Pour)
        savePatch(stage);
    cancel();
}

void LiquidTool::cancel()
{
    if (std::exchange(m_pouring, false))
        m_bench.engine.release();
    if (std::exchange(m_editing, false))
        m_bench.document.cancel();
    m_trail.clear();
}

void LiquidTool::paint(QPainter& painter, const Stage& stage, const Pointer* /*hover*/) const
{
    if (m_trail.empty() || m_choice.mode == LiquidMode::Pour)
        return;
    const auto [from, to] = area(stage);
    marks::drawLoop(painter, stage.toWidget(std::array{from, Vec2{to.x, from.y}, to, Vec2{from.x, to.y}}),
                    m_choice.mode == LiquidMode::Fill ? marks::selected : marks::danger, Qt::DashLine);
}

int LiquidTool::findChosen(const Scene& scene) const
{
    if (m_choice.liquid != Liquid::none && m_choice.liquid < std::ssize(scene.liquids))
        return m_choice.liquid;
    return findLiquidNamed(scene, stockLiquids()[m_choice.stock].name);
}

int LiquidTool::addChosen(Scene& scene) const
{
    const int found = findChosen(scene);
    return found != Liquid::none ? found : addLiquid(scene, stockLiquids()[m_choice.stock]);
}

void LiquidTool::startPour(const Pointer& pointer)
{
    Document& document = m_bench.document;
    m_editing = m_bench.engine.mode() != PlayMode::Recording; // an edit would end the recording
    const bool paused = m_bench.engine.mode() == PlayMode::Timeline && !m_bench.engine.isPlaying();
    m_pourStart = paused ? std::optional(document.playhead() + 1) : std::nullopt;
    if (m_editing) {
        document.begin(Tool::tr("Pour"));
        document.preview([this](Scene& scene) { addChosen(scene); });
    }
    const int liquid = findChosen(document.scene());
    m_pouring = liquid != Liquid::none;
    if (m_pouring) {
        m_bench.selection.set({liquidHandle(liquid)});
        m_bench.engine.grip({.at = pointer.scene, .action = TakeAction::Pour, .liquid = liquid});
    } else if (!m_editing) {
        m_tell(Tool::tr("The scene has none of this liquid yet. Pour some before you record."));
    }
}

void LiquidTool::savePour()
{
    if (!m_pouring)
        return;
    m_bench.document.preview([this](Scene& scene) {
        addPour(scene, addChosen(scene), pathByFrame(m_trail, scene.fps), m_pourStart);
    });
    m_bench.document.commit();
    m_editing = false;
}

void LiquidTool::savePatch(const Stage& stage)
{
    const bool erases = m_choice.mode == LiquidMode::Erase;
    const bool atPlayhead = m_bench.engine.mode() != PlayMode::Free || stage.frame().playhead == 0;
    const bool done = m_bench.document.edit(
        erases ? Tool::tr("Erase Liquid") : Tool::tr("Fill with Liquid"), [&](Scene& scene) {
            const Patch patch{area(stage), erases,
                              atPlayhead ? stage.frame().playhead : frameAfterHandwork(scene)};
            if (!erases)
                return addPatch(scene, addChosen(scene), patch);
            const std::vector<LiquidPose>& seen = stage.pose().liquids;
            for (int liquid = 0; liquid < std::min(std::ssize(seen), std::ssize(scene.liquids)); ++liquid) {
                if (hasDropIn(seen[liquid], patch.area))
                    addPatch(scene, liquid, patch);
            }
        });
    if (done && !erases)
        m_bench.selection.set({liquidHandle(findChosen(m_bench.document.scene()))});
}

Area LiquidTool::area(const Stage& stage) const
{
    const Vec2 first = handRounded(m_trail.front().scene);
    if (m_choice.mode == LiquidMode::Fill) {
        const Extent walls = Arena::frameOf(stage.scene());
        const bool clicked = stage.touches(m_trail.back(), first);
        return clicked ? Area{{walls.low.x, first.y}, walls.high}
                       : Area{first, handRounded(m_trail.back().scene)};
    }
    // All that the pointer has been over, and never less than a hand's width.
    Extent rubbed{first, first};
    for (const Pointer& pointer : m_trail)
        rubbed.include(pointer.scene);
    const Vec2 middle = lerp(rubbed.low, rubbed.high, 0.5);
    rubbed.include(middle, handRadius(stage.scene()) / 2.0);
    return {handRounded(rubbed.low), handRounded(rubbed.high)};
}

} // namespace metablobs
