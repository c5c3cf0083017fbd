#include "core/io/preset/reader.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/number_text.h"
#include "core/base/spelling.h"
#include "core/param/key_path.h"
#include "core/param/ranges.h"

#include <algorithm>
#include <utility>

namespace metablobs {
namespace {

/// An assignment is read as nested objects of one member each, which lead to its value.
struct Assignment {
    int depth = 0;     ///< of the value; a list above it is entered by index, and keeps its other items
    std::string typed; ///< the value before it was parsed
};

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

class Reader final : public ParamVisitor {
public:
    explicit Reader(Assignment assignment = {}) : m_assignment(std::move(assignment)) {}

    void readObject(const Json& json, FunctionRef<void()> describeMembers)
    {
        Level outer = std::exchange(m_level, {.members = &expect<Json::Object>(json, "an object in { }")});
        describeMembers();
        for (const Json::Member& member : *m_level.members) {
            if (std::ranges::find(m_level.known, member.key) != m_level.known.end())
                continue;
            m_line = member.line;
            const KeyPath::Step step(m_path, std::string_view(member.key).substr(0, 64));
            refuse("unknown key" + m_level.variant + suggestion(member.key, m_level.known));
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
        withMember(param, [&](const Json& json) { value = readText(json, "a text in quotes"); });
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

    void option(int& index, std::span<const std::string_view> names, const Param& param) override
    {
        withMember(param, [&](const Json& json) {
            const std::string& name = readText(json, "a word in quotes");
            const auto found = std::ranges::find(names, name);
            if (found == names.end())
                refuse("unknown choice " + inQuotes(name) + suggestion(name, names));
            index = static_cast<int>(found - names.begin());
        });
        if (param.role == Role::Variant && m_level.variant.empty())
            m_level.variant = " where " + std::string(param.key) + " is " + inQuotes(names[index]);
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

private:
    using ItemReader = FunctionRef<void(const Json&, std::size_t index)>;

    /// The object being read.
    struct Level {
        const Json::Object* members = nullptr;
        std::vector<std::string_view> known;
        std::string variant; ///< the choice that decided which keys are known, in words
    };

    [[noreturn]] void refuse(const std::string& cause) const
    {
        const Error error(m_path.text(), cause);
        throw Error(m_line > 0 && m_assignment.depth == 0 ? "line " + std::to_string(m_line) : "",
                    error.what());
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

    bool aboveAssignedValue() const { return m_path.depth() < m_assignment.depth; }

    void withMember(const Param& param, FunctionRef<void(const Json&)> read)
    {
        m_level.known.push_back(param.key);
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

    const std::string& readText(const Json& json, const char* wanted) const
    {
        if (m_path.depth() == m_assignment.depth && !json.as<std::string>())
            return m_assignment.typed;
        return expect<std::string>(json, wanted);
    }

    Rgb readColor(const Json& json) const
    {
        const std::string& hex = readText(json, "a colour such as \"#ff8800\"");
        const std::optional<Rgb> color = parseHex(hex);
        if (!color)
            refuse(inQuotes(hex) + " is not a colour such as \"#ff8800\"");
        return *color;
    }

    void readPair(const Json& json, Vec2& pair, const Param& param) const
    {
        if (aboveAssignedValue()) {
            const Json::Member& member = json.as<Json::Object>()->front();
            const bool first = member.key == "0" || member.key == "x";
            if (!first && member.key != "1" && member.key != "y")
                refuse("has the parts 0 and 1, or x and y, but not " + inQuotes(member.key));
            (first ? pair.x : pair.y) = readNumber(member.json, param);
            return;
        }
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
        if (aboveAssignedValue()) {
            const Json::Member& member = json.as<Json::Object>()->front();
            const double index = parseNumber(member.key).value_or(-1.0);
            if (index < 0.0 || index >= static_cast<double>(list.size()) || index != std::floor(index))
                refuse("there is no item " + inQuotes(member.key) + " among its "
                       + std::to_string(list.size()) + ", which count from 0");
            const KeyPath::Step step(m_path, member.key);
            read(member.json, static_cast<std::size_t>(index));
            return;
        }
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
        if (!aboveAssignedValue())
            list.resize(0);
        for (const Json::Member& member : members) {
            std::size_t index = 0;
            while (index < list.size() && *list.name(index) != member.key)
                ++index;
            if (index == list.size()) {
                list.resize(index + 1);
                *list.name(index) = member.key;
            }
            m_line = member.line;
            const KeyPath::Step step(m_path, member.key);
            read(member.json, index);
        }
    }

    Assignment m_assignment;
    Level m_level;
    KeyPath m_path;
    int m_line = 0;
};

Json typedValue(std::string_view text)
{
    if (const std::optional<double> number = parseNumber(text))
        return {*number};
    if (text == "true" || text == "false")
        return {text == "true"};
    if (text.find_first_of("[{\"") == 0)
        return parseJson(text);
    return {std::string(text)};
}

} // namespace

void readSettings(const Json& object, FunctionRef<void(ParamVisitor&)> walk)
{
    Reader reader;
    reader.readObject(object, [&] { walk(reader); });
}

void assignSetting(std::string_view path, std::string_view value, FunctionRef<void(ParamVisitor&)> walk)
{
    const auto depth = std::ranges::count(path, '.') + 1;
    if (depth > limits::nesting)
        throw Error("the path is longer than any setting's");
    Json json = typedValue(value);
    for (int i = 0; i < depth; ++i) {
        const std::size_t dot = path.rfind('.');
        json = {Json::Object{{std::string(path.substr(dot + 1)), std::move(json)}}};
        path = path.substr(0, dot);
    }
    Reader reader({.depth = static_cast<int>(depth), .typed = std::string(value)});
    reader.readObject(json, [&] { walk(reader); });
}

} // namespace metablobs
