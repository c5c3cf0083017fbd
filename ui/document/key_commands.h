#pragma once

#include "core/scene/keys/track.h"

#include <span>

namespace metablobs {

class Document;
class Selection;

/// Keys the settings at the playhead, as they are. If all have a key there, it removes those instead.
void toggleKeys(Document& document, std::span<const SettingAddress> settings);

void toggleSelectedPositionKeys(Document& document, const Selection& selection);

enum class LifeEnd { Birth, Death };

/// Makes the playhead the first or the last frame of the selected blobs' lives.
void endLivesAtPlayhead(Document& document, const Selection& selection, LifeEnd end);

} // namespace metablobs
