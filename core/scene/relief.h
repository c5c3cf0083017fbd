#pragma once

namespace metablobs {

class ParamVisitor;

/// A height map that covers the canvas and adds into the field: random land, or a picture.
struct Relief {
    bool operator==(const Relief&) const = default;
};

void describe(ParamVisitor& visitor, Relief& relief);

/// Throws Error for a stored picture that is damaged or too large.
void checkRules(const Relief& relief);

} // namespace metablobs
