#pragma once

#include "ui/widgets/background_work.h"

namespace metablobs {

class Document;

void smoothTake(Document& document, std::size_t take);

/// Needs the motion up to the take's start, so it edits once `work` has simulated that, if the scene is still
/// the same.
void turnTakeIntoKeys(Document& document, std::size_t take, BackgroundWork& work);

} // namespace metablobs
