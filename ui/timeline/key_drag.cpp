#include "ui/timeline/key_drag.h"

#include "ui/document/document.h"

#include <algorithm>

namespace metablobs {

KeyIds keysIn(const Scene& scene, const TimelineLayout& layout, const QRectF& area)
{
    KeyIds keys;
    for (int lane = layout.firstLane; lane < std::ssize(layout.lanes); ++lane) {
        const TimelineItem item = layout.lanes[lane].entries.front().item;
        const QRectF row = layout.laneRect(lane);
        if (item.type != TimelineItem::Type::Track || row.bottom() <= area.top() || row.top() > area.bottom())
            continue;
        const Track& track = scene.tracks[item.index];
        for (const Key& key : track.keys) {
            if (const double x = layout.xOf(key.frame + 0.5); x >= area.left() && x <= area.right())
                keys.insert({track.setting, key.frame});
        }
    }
    return keys;
}

std::optional<KeyId> keyAt(const Scene& scene, const TimelineLayout& layout, QPointF point)
{
    const QPointF reach(layout.laneHeight / 2.5, 0.0);
    const KeyIds near = keysIn(scene, layout, {point - reach, point + reach});
    const auto nearest = std::ranges::min_element(
        near, {}, [&](const KeyId& key) { return std::abs(layout.xOf(key.frame + 0.5) - point.x()); });
    return nearest == near.end() ? std::nullopt : std::optional(*nearest);
}

KeyDrag::KeyDrag(KeySelection& keys, const TimelineLayout& layout, QPointF pressed,
                 Qt::KeyboardModifiers modifiers)
    : m_keys(keys), m_layout(layout), m_pressed(pressed),
      m_key(keyAt(keys.document().scene(), layout, pressed)), m_before(keys.ids()),
      m_adds(modifiers.testFlag(Qt::ShiftModifier))
{
    const bool wasSelected = m_key && m_before.contains(*m_key);
    if (!m_adds && !wasSelected)
        m_before.clear();
    if (m_adds && wasSelected)
        m_before.erase(*m_key);
    else if (m_key)
        m_before.insert(*m_key);
    keys.set(m_before);
}

void KeyDrag::move(QPointF to, Qt::KeyboardModifiers modifiers)
{
    if (!m_moved && (to - m_pressed).manhattanLength() < 4.0)
        return;
    Document& document = m_keys.document();
    const bool begins = !std::exchange(m_moved, true);
    KeyIds selected = m_before;
    if (!m_key) {
        m_band = QRectF(m_pressed, to).normalized();
        selected.merge(keysIn(document.scene(), m_layout, m_band));
        return m_keys.set(std::move(selected));
    }
    const bool copies = modifiers.testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    if (begins)
        document.begin(copies ? KeySelection::tr("Copy Keys") : KeySelection::tr("Move Keys"));
    const int frames = qRound(std::clamp((to.x() - m_pressed.x()) / m_layout.frameWidth, -1e8, 1e8));
    if (document.preview([&](Scene& scene) {
            selected = copies ? insertKeys(scene, extractKeys(scene, m_before), frames)
                              : moveKeys(scene, m_before, frames);
        }))
        m_keys.set(std::move(selected));
}

void KeyDrag::end(bool kept)
{
    if (m_key && m_moved && kept)
        m_keys.document().commit();
    else if (m_key && m_moved)
        m_keys.document().cancel();
    if (!kept)
        m_keys.set(m_before);
    else if (m_key && !m_moved && !m_adds)
        m_keys.set({*m_key});
}

std::optional<int> KeyDrag::clickedFrame() const
{
    if (m_moved || m_adds)
        return std::nullopt;
    return m_key ? m_key->frame : m_layout.frameAt(m_pressed.x());
}

} // namespace metablobs
