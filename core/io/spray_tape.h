#pragma once

#include "core/clip/spray.h"

#include <QByteArray>

namespace metablobs {

/// Turns the sprays of poses into bytes and back. The bytes mean something only to the object that made them.
class SprayTape {
public:
    void append(const std::vector<Spray>& sprays, QByteArray& bytes);

    /// Returns where the bytes that it read end.
    const char* read(const char* next, std::vector<Spray>& sprays) const;

private:
    std::vector<ParticleLook> m_looks;
    std::vector<std::size_t> m_lastLooks; ///< by emitter
};

} // namespace metablobs
