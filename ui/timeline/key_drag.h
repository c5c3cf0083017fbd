#pragma once

#include "ui/timeline/key_selection.h"
#include "ui/timeline/timeline_layout.h"

namespace metablobs {

/// One drag in the rows of keys. On a key it moves the selected ones, or copies them with Ctrl or Alt. Beside
/// them it selects those in a rectangle. Shift adds to the selection.
class KeyDrag {
public:
    KeyDrag(KeySelection& keys, const TimelineLayout& layout, QPointF pressed,
            Qt::KeyboardModifiers modifiers);

    void move(QPointF to, Qt::KeyboardModifiers modifiers);
    void end(bool kept);

    /// The frame that the playhead goes to, if the press was only a click.
    std::optional<int> clickedFrame() const;

    /// The key that was pressed, if any.
    const std::optional<KeyId>& key() const { return m_key; }

    /// Empty unless it selects.
    QRectF band() const { return m_band; }

private:
    KeySelection& m_keys;
    const TimelineLayout& m_layout;
    QPointF m_pressed;
    std::optional<KeyId> m_key;
    KeyIds m_before; ///< selected once the press was taken
    QRectF m_band;
    bool m_adds;
    bool m_moved = false;
};

/// The keys whose middles are in `area`.
KeyIds keysIn(const Scene& scene, const TimelineLayout& layout, const QRectF& area);

std::optional<KeyId> keyAt(const Scene& scene, const TimelineLayout& layout, QPointF point);

} // namespace metablobs
