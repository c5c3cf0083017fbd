#pragma once

#include <string>
#include <variant>
#include <vector>

namespace metablobs {

/// A JSON value whose members keep their order and their lines.
/// It spares every other file the parser's header, which takes seconds to compile.
struct Json {
    struct Member;
    using Array = std::vector<Json>;
    using Object = std::vector<Member>;

    std::variant<std::monostate, bool, double, std::string, Array, Object> value;

    /// Null when the value is of another type.
    template <typename Type>
    const Type* as() const
    {
        return std::get_if<Type>(&value);
    }
};

struct Json::Member {
    std::string key;
    Json json;
    int line = 0; ///< from 1; 0 when it was not read from text
};

} // namespace metablobs
