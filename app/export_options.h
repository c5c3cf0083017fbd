#pragma once

#include "app/arguments.h"
#include "core/clip/pose.h"
#include "core/scene/scene.h"

#include <functional>

/// The options that choose frames and shape an export. Each changes the settings only when it is given.
namespace metablobs {

void declareFrameOptions(Arguments& arguments);
void readFrameOptions(const Arguments& arguments, ExportSettings& settings);

/// Whether the options say how frames are played, without saying which.
bool impliesMotion(const Arguments& arguments);

/// For `--find-loop`: moves the ends of the chosen frames to where they match best, and says where.
/// `vet` is first given the shortest outcome, so that it can refuse what no search would mend.
void applyLoopSearch(const Arguments& arguments, const Scene& scene, const Clip& clip,
                     ExportSettings& settings, const std::function<void(const ExportSettings&)>& vet = {});

void declarePictureOptions(Arguments& arguments);
void readPictureOptions(const Arguments& arguments, ExportSettings& settings);

/// An option of the form A:B.
FrameRange readFrameRange(const Arguments& arguments, const QString& name);

} // namespace metablobs
