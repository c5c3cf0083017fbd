#include "ui/canvas/tools/path_tool.h"

#include "core/scene/keys/keyed_scene.h"
#include "core/scene/owners.h"
#include "ui/canvas/marks.h"
#include "ui/document/document.h"
#include "ui/document/selection.h"
#include "ui/engine/engine.h"
#include "ui/widgets/key_button.h"

#include <QPainter>

#include <algorithm>

namespace metablobs {
namespace {

constexpr std::size_t mostPaths = 24;

/// Where the blob is at each frame from one key to the next, or at evenly spread ones of very many.
std::vector<Vec2> placesBetween(std::span<const Key> two)
{
    constexpr int mostPlaces = 200;
    const int stride = (two[1].frame - two[0].frame) / mostPlaces + 1;
    std::vector<Vec2> places;
    for (int frame = two[0].frame; frame < two[1].frame; frame += stride)
        places.push_back(std::get<Vec2>(valueAt(two, frame)));
    places.push_back(std::get<Vec2>(two[1].value));
    return places;
}

/// The blob, or the handle of the emitter, whose position a track keys.
std::optional<BlobId> travellerOf(const Scene& scene, const SettingAddress& setting)
{
    const SettingAddress owned = ownedAddress(scene, setting);
    return owned.path == "position" ? std::optional(owned.blob) : std::nullopt;
}

bool isLedBetween(const Key& from)
{
    return !from.letsGo && from.ease.type != EaseType::Hold;
}

} // namespace

QString PathTool::hint() const
{
    return Tool::tr("Drag the blob to key it here, a diamond to move that key, or a handle to bend the path: "
                    "with Shift, on both sides.");
}

Qt::CursorShape PathTool::cursor(const Stage& /*stage*/, const Pointer& /*pointer*/) const
{
    return Qt::SizeAllCursor;
}

std::vector<Track> PathTool::paths(const Stage& stage) const
{
    std::vector<Track> shown;
    if (bench().engine.mode() != PlayMode::Timeline)
        return shown;
    for (const Track& track : stage.scene().tracks) {
        const std::optional<BlobId> traveller = travellerOf(stage.scene(), track.setting);
        if (!traveller || !bench().selection.contains(*traveller) || shown.size() == mostPaths)
            continue;
        const std::span<const Key> keys = keysInForce(stage.scene(), track, stage.frame().playhead);
        shown.push_back({track.setting, {keys.begin(), keys.end()}});
    }
    return shown;
}

std::vector<PathTool::Grip> PathTool::grips(const Stage& stage) const
{
    const int playhead = stage.frame().playhead;
    std::vector<Grip> all;
    for (const Track& path : paths(stage)) {
        for (std::size_t i = 0; i < path.keys.size(); ++i) {
            const Key& key = path.keys[i];
            all.push_back({{path.setting, key.frame}, Grip::Part::Key, std::get<Vec2>(key.value)});
            const Key& before = path.keys[i > 0 ? i - 1 : 0];
            if (i == 0 || !isLedBetween(before) || playhead < before.frame || playhead > key.frame)
                continue;
            const std::array<Vec2, 4> points = pathBetween(before, key);
            if (points[1] != points[0]) {
                all.push_back({{path.setting, before.frame}, Grip::Part::Out, points[1]});
                all.push_back({{path.setting, key.frame}, Grip::Part::In, points[2]});
            }
        }
    }
    return all;
}

std::optional<PathTool::Grip> PathTool::gripAt(const Stage& stage, const Pointer& pointer) const
{
    if (bench().engine.mode() != PlayMode::Timeline || bench().engine.isPlaying())
        return std::nullopt;
    const int playhead = stage.frame().playhead;
    const BlobPose* blob = stage.blobAt(pointer);
    const Blob* own = blob ? findBlob(stage.scene(), blob->origin) : nullptr;
    if (own && isRider(*own) && !findTrack(stage.scene(), {own->id, "position"}))
        own = findBlob(stage.scene(), own->motion.host);
    const bool onKeyedBlob = own && findTrack(stage.scene(), {own->id, "position"});

    // Past its last key a blob lies on that key, and dragging it there should add the next one.
    std::vector<Grip> near = grips(stage);
    std::erase_if(near, [&](const Grip& grip) {
        const bool hidden = onKeyedBlob && grip.part == Grip::Part::Key && grip.key.frame != playhead
                            && stage.touches(pointer, blob->position);
        const bool underNozzle = grip.part == Grip::Part::Key && stage.nozzleAt(pointer);
        return hidden || underNozzle || !stage.touches(pointer, grip.at);
    });
    if (!near.empty())
        return std::ranges::min(near, {}, [&](const Grip& grip) { return distance(grip.at, pointer.scene); });
    if (!onKeyedBlob || pointer.shift() || stage.nozzleAt(pointer))
        return std::nullopt;
    // A ring that has gone its own way is keyed where it is seen. A rider's position is a place on its ring.
    const BlobPose* seen = isRider(*own) ? nullptr : findBlob(stage.pose(), own->id);
    const Blob* shown = findBlob(bench().document.shown(), own->id);
    return Grip{{{own->id, "position"}, playhead},
                Grip::Part::Blob,
                seen ? seen->position : (shown ? shown : own)->position};
}

bool PathTool::press(const Stage& stage, const Pointer& pointer)
{
    const std::optional<Grip> grip = gripAt(stage, pointer);
    if (!grip)
        return false;
    m_grip = *grip;
    m_pressed = pointer.scene;
    if (grip->part == Grip::Part::Blob && !bench().selection.contains(grip->key.setting.blob))
        bench().selection.set({grip->key.setting.blob});
    bench().document.begin(grip->part == Grip::Part::In || grip->part == Grip::Part::Out
                               ? Tool::tr("Bend Path")
                               : Tool::tr("Move"));
    return true;
}

void PathTool::move(const Stage& /*stage*/, const Pointer& pointer)
{
    const Vec2 to = handRounded(m_grip.at + pointer.scene - m_pressed);
    bench().document.preview([&](Scene& scene) {
        Blob* blob = findBlob(scene, m_grip.key.setting.blob);
        Key* key = findKey(scene, m_grip.key);
        if (m_grip.part == Grip::Part::Blob && blob) {
            blob->position = to;
        } else if (m_grip.part == Grip::Part::Key && key) {
            key->value = to;
        } else if (key) {
            const bool out = m_grip.part == Grip::Part::Out;
            const Vec2 handle = (out ? key->out : key->in) = to - std::get<Vec2>(key->value);
            if (pointer.shift())
                (out ? key->in : key->out) = -handle;
        }
    });
}

void PathTool::paintTakes(QPainter& painter, const Stage& stage) const
{
    const FrameRange run = runAround(stage.scene().timeline, stage.frame().playhead);
    std::size_t painted = 0;
    for (const Take& take : stage.scene().takes) {
        if (!bench().selection.contains(take.subject()) || !run.contains(take.start) || ++painted > mostPaths)
            continue;
        marks::drawLine(painter, stage.toWidget(take.path), marks::guide);
        if (const auto now = static_cast<std::size_t>(stage.frame().playhead - take.start);
            now < take.path.size())
            marks::drawHandle(painter, stage.toWidget(take.path[now]), marks::hovered, 3.0);
    }
}

void PathTool::paint(QPainter& painter, const Stage& stage, const Pointer* /*hover*/) const
{
    if (bench().engine.mode() != PlayMode::Timeline)
        return;
    paintTakes(painter, stage);
    for (const Track& path : paths(stage)) {
        for (std::size_t i = 0; i + 1 < path.keys.size(); ++i) {
            if (!isLedBetween(path.keys[i]))
                continue;
            const QPolygonF places = stage.toWidget(placesBetween(std::span(path.keys).subspan(i, 2)));
            marks::drawLine(painter, places, keyColor);
            painter.setPen(QPen(keyColor, 3.0, Qt::SolidLine, Qt::RoundCap));
            painter.drawPoints(places);
        }
    }
    for (const Grip& grip : grips(stage)) {
        const QPointF at = stage.toWidget(grip.at);
        if (grip.part == Grip::Part::Key) {
            painter.setPen(QPen(Qt::black, 1.0));
            painter.setBrush(grip.key.frame == stage.frame().playhead ? QColor(Qt::white) : keyColor);
            painter.drawPolygon(diamondAt(at, 6.0));
            painter.setBrush(Qt::NoBrush);
        } else {
            marks::drawLine(
                painter,
                QPolygonF({stage.toWidget(std::get<Vec2>(findKey(stage.scene(), grip.key)->value)), at}),
                marks::guide, Qt::DotLine);
            marks::drawHandle(painter, at, marks::selected, 3.5);
        }
    }
}

} // namespace metablobs
