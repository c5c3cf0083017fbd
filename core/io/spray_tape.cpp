#include "core/io/spray_tape.h"

#include <cstring>
#include <span>

namespace metablobs {
namespace {

/// Its particles follow.
struct SprayRecord {
    Nozzle nozzle;
    std::size_t look = 0;
    std::size_t particles = 0;
};

} // namespace

void SprayTape::append(const std::vector<Spray>& sprays, QByteArray& bytes)
{
    m_lastLooks.resize(sprays.size());
    for (std::size_t i = 0; i < sprays.size(); ++i) {
        const Spray& spray = sprays[i];
        if (m_looks.empty() || m_looks[m_lastLooks[i]] != spray.look) {
            m_lastLooks[i] = m_looks.size();
            m_looks.push_back(spray.look);
        }
        const SprayRecord record{spray.nozzle, m_lastLooks[i], spray.particles.size()};
        bytes.append(reinterpret_cast<const char*>(&record), sizeof(record));
        bytes.append(QByteArrayView(std::as_bytes(std::span(spray.particles))));
    }
}

const char* SprayTape::read(const char* next, std::vector<Spray>& sprays) const
{
    sprays.resize(m_lastLooks.size()); // every pose of a clip has as many
    for (Spray& spray : sprays) {
        SprayRecord record;
        std::memcpy(&record, next, sizeof(record));
        next += sizeof(record);
        spray.nozzle = record.nozzle;
        spray.look = m_looks[record.look];
        spray.particles.resize(record.particles);
        for (Particle& particle : spray.particles) {
            std::memcpy(&particle, next, sizeof(particle));
            next += sizeof(particle);
        }
    }
    return next;
}

} // namespace metablobs
