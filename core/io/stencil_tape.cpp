#include "core/io/stencil_tape.h"

#include <algorithm>
#include <span>

namespace metablobs {
namespace {

struct StencilRecord {
    double angle = 0.0;
    double scale = 0.0;
    double softness = 0.0;
    double patchSpacing = 0.0;
    std::size_t patches = 0;
    std::size_t beads = 0;
};

template <typename Value>
const char* readValues(const char* next, std::span<Value> values)
{
    std::copy_n(next, values.size_bytes(), reinterpret_cast<char*>(values.data()));
    return next + values.size_bytes();
}

} // namespace

void appendStencil(const StencilPose& pose, QByteArray& bytes)
{
    const StencilRecord record{pose.angle,        pose.scale,          pose.softness,
                               pose.patchSpacing, pose.patches.size(), pose.beads.size()};
    bytes.append(QByteArrayView(std::as_bytes(std::span(&record, 1))));
    bytes.append(QByteArrayView(std::as_bytes(std::span(pose.patches))));
    bytes.append(QByteArrayView(std::as_bytes(std::span(pose.beads))));
}

const char* readStencil(const char* next, Shared<StencilPose>& pose)
{
    StencilRecord record;
    next = readValues<StencilRecord>(next, {&record, 1});
    StencilPose read{pose->contours, record.angle, record.scale, record.softness, record.patchSpacing};
    read.patches.resize(record.patches);
    read.beads.resize(record.beads);
    next = readValues(readValues(next, std::span(read.patches)), std::span(read.beads));
    pose = Shared<StencilPose>(std::move(read));
    return next;
}

} // namespace metablobs
