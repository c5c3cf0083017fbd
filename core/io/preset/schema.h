#pragma once

#include <string>

/// The preset format as documents, generated from the settings' declarations.
namespace metablobs {

/// A JSON Schema, for text editors. Rules that span keys are left to `validate`.
std::string presetSchema();

/// The reference page, in Markdown.
std::string presetReference();

} // namespace metablobs
