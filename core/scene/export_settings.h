#pragma once

namespace metablobs {

class ParamVisitor;

/// The choices of the last export, kept so that one key repeats it.
struct ExportSettings {
    bool operator==(const ExportSettings&) const = default;
};

void describe(ParamVisitor& visitor, ExportSettings& settings);

} // namespace metablobs
