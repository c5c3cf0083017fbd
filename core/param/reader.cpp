#include "core/param/reader.h"

#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/base/spelling.h"
#include "core/param/key_path.h"
#include "core/param/ranges.h"

#include <algorithm>
#include <utility>

namespace metablobs {
namespace {

class Reader final : public ParamVisitor {
public:
    void readObject(const Json& json, FunctionRef<void()> describeMembers)
    {
        Level outer = std::exchange(m_level, {.members = &expect<Json::Object>(json, "an object in { }")});
        describeMembers();
        for (const Json::Member& member : *m_level.members) {
            if (m_level.known.contains(member.key))
                continue;
            m_line = member.line;
            const KeyPath::Step step(m_path, std::string_view(member.key).substr(0, 64));
            refuse(m_level.known.unknown(member.key));
        }
        m_level = std::move(outer);
    }

    void real(double& value, const Param& param) override
    {
        withMember(param, [&](const Json& json) { value = readNumber(json, param); });
    }

    void integer(int& value, const Param& param) override
    {
        withMember(param, [&](const Json& json) {
            const double number = readNumber(json, param);
            if (number != std::floor(number))
                refuse("must be a whole number, not " + toText(number));
            value = static_cast<int>(number);
        });
    }

    void toggle(bool& value, const Param& param) override
    {
        withMember(param, [&](const Json& json) { value = expect<bool>(json, "true or false"); });
    }

    void text(std::string& value, const Param& param) override
    {
        withMember(param, [&](const Json& json) { value = expect<std::string>(json, "a text in quotes"); });
    }

    void color(Rgb& value, const Param& param) override
    {
        withMember(param, [&](const Json& json) { value = readColor(json); });
    }

    void colors(std::vector<Rgb>& values, const Param& param) override
    {
        readVector(values, param, "colours", [&](const Json& json, Rgb& value) { value = readColor(json); });
    }

    void vector(Vec2& value, const Param& param) override
    {
        withMember(param, [&](const Json& json) { readPair(json, value, param); });
    }

    void path(std::vector<Vec2>& points, const Param& param) override
    {
        readVector(points, param, "points",
                   [&](const Json& json, Vec2& point) { readPair(json, point, param); });
    }

    void polygons(SharedPolygons& value, const Param& param) override
    {
        withMember(param, [&](const Json& json) {
            Polygons all;
            readItems(json, all, param, "polygons", [&](const Json& polygon, std::size_t i) {
                readItems(polygon, all[i], param, "points",
                          [&](const Json& corner, std::size_t j) { readPair(corner, all[i][j], param); });
            });
            value = SharedPolygons(std::move(all));
        });
    }

    void option(int& index, std::span<const std::string_view> names, const Param& param) override
    {
        withMember(param, [&](const Json& json) {
            const std::string& name = expect<std::string>(json, "a word in quotes");
            const std::optional<std::size_t> found = findChoice(name, names);
            if (!found)
                refuse("unknown choice " + inQuotes(name) + suggestion(name, names));
            index = static_cast<int>(*found);
        });
        m_level.known.noteChoice(param, names[index]);
    }

    void section(const Param& param, FunctionRef<void()> describeMembers) override
    {
        withMember(param, [&](const Json& json) { readObject(json, describeMembers); });
    }

    void items(ParamList& list, const Param& param) override
    {
        withMember(param, [&](const Json& json) {
            const auto readItem = [&](const Json& item, std::size_t index) {
                readObject(item, [&] { list.describeItem(*this, index); });
            };
            if (list.isNamed())
                readNamedItems(json, list, param, readItem);
            else
                readItems(json, list, param, "items", readItem);
        });
    }

    void mixed(const MixedValue& value, const Param& param) override
    {
        withMember(param, [&](const Json& json) {
            try {
                value.read(json);
            } catch (const Error& error) {
                refuse(error.what());
            }
        });
    }

private:
    using ItemReader = FunctionRef<void(const Json&, std::size_t index)>;

    /// The object being read.
    struct Level {
        const Json::Object* members = nullptr;
        KnownKeys known;
    };

    [[noreturn]] void refuse(const std::string& cause) const
    {
        const Error error(m_path.text(), cause);
        throw Error(m_line > 0 ? "line " + std::to_string(m_line) : "", error.what());
    }

    void refuseIf(const std::optional<std::string>& fault) const
    {
        if (fault)
            refuse(*fault);
    }

    template <typename Type>
    const Type& expect(const Json& json, const char* wanted) const
    {
        if (!json.as<Type>())
            refuse(std::string("must be ") + wanted + ", not " + described(json));
        return *json.as<Type>();
    }

    void withMember(const Param& param, FunctionRef<void(const Json&)> read)
    {
        m_level.known.add(param);
        const auto member = std::ranges::find(*m_level.members, param.key, &Json::Member::key);
        if (member == m_level.members->end())
            return;
        m_line = member->line;
        const KeyPath::Step step(m_path, param.key);
        read(member->json);
    }

    double readNumber(const Json& json, const Param& param) const
    {
        const double number = expect<double>(json, "a number");
        refuseIf(rangeFault(number, param));
        return number;
    }

    Rgb readColor(const Json& json) const
    {
        const std::string& hex = expect<std::string>(json, "a colour such as \"#ff8800\"");
        const std::optional<Rgb> color = parseHex(hex);
        if (!color)
            refuse(inQuotes(hex) + " is not a colour such as \"#ff8800\"");
        return *color;
    }

    void readPair(const Json& json, Vec2& pair, const Param& param) const
    {
        const auto* numbers = json.as<Json::Array>();
        if (!numbers || numbers->size() != 2)
            refuse("must be a pair of numbers such as [10, 20], not " + described(json));
        pair = {readNumber(numbers->front(), param), readNumber(numbers->back(), param)};
    }

    template <typename Value, typename ReadValue>
    void readVector(std::vector<Value>& values, const Param& param, const char* of, const ReadValue& read)
    {
        withMember(param, [&](const Json& json) {
            readItems(json, values, param, of,
                      [&](const Json& item, std::size_t i) { read(item, values[i]); });
        });
    }

    template <typename List>
    void readItems(const Json& json, List& list, const Param& param, const char* of, ItemReader read)
    {
        const auto& array = expect<Json::Array>(json, "a list in [ ]");
        refuseIf(countFault(array.size(), of, param));
        list.resize(0);
        list.resize(array.size());
        for (std::size_t i = 0; i < array.size(); ++i) {
            const KeyPath::Step step(m_path, std::to_string(i));
            read(array[i], i);
        }
    }

    void readNamedItems(const Json& json, ParamList& list, const Param& param, ItemReader read)
    {
        const auto& members = expect<Json::Object>(json, "an object of names in { }");
        refuseIf(countFault(members.size(), "items", param));
        list.resize(0);
        list.resize(members.size());
        for (std::size_t index = 0; index < members.size(); ++index) {
            const Json::Member& member = members[index];
            *list.name(index) = member.key;
            m_line = member.line;
            const KeyPath::Step step(m_path, member.key);
            read(member.json, index);
        }
    }

    Level m_level;
    KeyPath m_path;
    int m_line = 0;
};

} // namespace

std::string described(const Json& json)
{
    if (const auto* number = json.as<double>())
        return toText(*number);
    if (const auto* text = json.as<std::string>())
        return "the text " + inQuotes(*text);
    if (const auto* flag = json.as<bool>())
        return *flag ? "true" : "false";
    if (const auto* items = json.as<Json::Array>())
        return "a list of " + std::to_string(items->size());
    return json.as<Json::Object>() ? "an object" : "null";
}

void readSettings(const Json& object, SettingsWalk walk)
{
    Reader reader;
    reader.readObject(object, [&] { walk(reader); });
}

void KnownKeys::noteChoice(const Param& param, std::string_view chosen)
{
    if (param.role == Role::Variant && m_variant.empty())
        m_variant = " where " + std::string(param.key) + " is " + inQuotes(chosen);
}

bool KnownKeys::contains(std::string_view key) const
{
    return std::ranges::find(m_keys, key) != m_keys.end();
}

std::string KnownKeys::unknown(std::string_view key) const
{
    return "unknown key" + m_variant + suggestion(key, m_keys);
}

} // namespace metablobs
