#pragma once

#include "core/clip/stencil_pose.h"

#include <QByteArray>

namespace metablobs {

/// Appends all of a stencil's pose but its contours, for the pose tape.
void appendStencil(const StencilPose& pose, QByteArray& bytes);

/// Reads that back, with the contours that `pose` has. Returns where it ends.
const char* readStencil(const char* next, Shared<StencilPose>& pose);

} // namespace metablobs
