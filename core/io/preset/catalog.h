#pragma once

#include "core/io/json_text.h"
#include "core/param/param.h"

#include <map>
#include <set>

namespace metablobs {

enum class KeyType {
    Real,
    Integer,
    Toggle,
    Text,
    Color,
    Colors,
    Vector,
    Path,
    PolygonList,
    Choice,
    Mixed,
    Group,
    List,
    NamedList
};

/// Deciding keys, each with those of its choices for which something holds.
using Variants = std::map<std::string_view, std::set<std::string_view>>;

/// One key that a preset may hold.
struct CatalogKey {
    Param param;
    KeyType type = KeyType::Real;
    Json initial; ///< the default; null for a group or a list
    std::vector<std::string_view> choices;
    std::string_view forms;          ///< of a mixed value
    std::vector<CatalogKey> members; ///< of a group, or of a list's items

    Variants onlyWhen; ///< for a key that only some variants have

    /// Least and most values that some variants keep to, inside the widest range, which `param` has.
    std::map<std::pair<double, double>, Variants> narrower;
};

/// False for a group, a list, and a number such as `id` that is worked out when it is left out.
bool hasDefault(const CatalogKey& key);

/// Every key of the preset format, found by walking a scene through each of its variants.
std::vector<CatalogKey> presetCatalog();

} // namespace metablobs
