#include "core/io/liquid_tape.h"

#include <algorithm>
#include <cstring>
#include <span>
#include <utility>

namespace metablobs {
namespace {

/// Its drops follow.
struct LiquidRecord {
    double spacing = 0.0;
    double weight = 0.0;
    double tint = 0.0;
    double smoothing = 0.0;
    std::size_t drops = 0;
};

} // namespace

void LiquidTape::append(const std::vector<LiquidPose>& liquids, QByteArray& bytes)
{
    m_falloffs.clear();
    for (const LiquidPose& liquid : liquids) {
        const LiquidLook& look = liquid.look;
        const LiquidRecord record{liquid.spacing, look.weight, look.tint, look.smoothing,
                                  liquid.drops.size()};
        m_falloffs.push_back(look.falloff);
        bytes.append(QByteArrayView(std::as_bytes(std::span(&record, 1))));
        bytes.append(QByteArrayView(std::as_bytes(std::span(liquid.drops))));
    }
}

const char* LiquidTape::read(const char* next, std::vector<LiquidPose>& liquids) const
{
    liquids.resize(m_falloffs.size());
    for (std::size_t i = 0; i < liquids.size(); ++i) {
        LiquidRecord record;
        std::memcpy(&record, std::exchange(next, next + sizeof(record)), sizeof(record));
        liquids[i].spacing = record.spacing;
        liquids[i].look = {record.weight, m_falloffs[i], record.tint, record.smoothing};
        liquids[i].drops.resize(record.drops);
        for (DropPose& drop : liquids[i].drops)
            std::memcpy(&drop, std::exchange(next, next + sizeof(drop)), sizeof(drop));
    }
    return next;
}

} // namespace metablobs
