#pragma once

#include "core/scene/keys/track.h"

#include <span>

namespace metablobs {

class Document;
class Selection;
struct Scene;

/// Keys the settings at the playhead, as they are. If all have a key there, it removes those instead.
void toggleKeys(Document& document, std::span<const SettingAddress> settings);

/// In a scene of clips, a value that is changed and then keyed was meant for this frame alone. This makes a
/// key of the change since `before`, which must be the only one. Returns false, and does nothing, where that
/// does not apply.
bool keyLastChange(Document& document, const Scene& before, std::span<const SettingAddress> settings);

void toggleSelectedPositionKeys(Document& document, const Selection& selection);

enum class LifeEnd { Birth, Death };

/// Makes the playhead the first or the last frame of the selected blobs' lives, and of the selected emitters'
/// flow.
void endLivesAtPlayhead(Document& document, const Selection& selection, LifeEnd end);

} // namespace metablobs
