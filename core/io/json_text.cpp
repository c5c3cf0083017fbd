#include "core/io/json_text.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/number_text.h"
#include "core/base/spelling.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace metablobs {
namespace {

constexpr std::size_t mostJsonValues = 4'000'000;
constexpr std::size_t mostJsonMembers = 1024;

/// Feeds the parser and counts the lines that it has passed, which the parser tells only in its own errors.
struct LineCountingIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* at;
    int* line;

    reference operator*() const { return *at; }
    bool operator==(const LineCountingIterator&) const = default;
    LineCountingIterator& operator++()
    {
        *line += *at++ == '\n' ? 1 : 0;
        return *this;
    }
};

std::string linePlace(std::ptrdiff_t line)
{
    return "line " + std::to_string(line);
}

class JsonBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    explicit JsonBuilder(std::string_view text) : m_text(text) {}

    Json build()
    {
        // The parser would take a NUL for the end of the text.
        if (const std::size_t nul = m_text.find('\0'); nul != std::string_view::npos)
            throw Error(lineAt(nul), "holds a NUL byte, so this is not a text file");
        nlohmann::json::sax_parse(LineCountingIterator{m_text.data(), &m_line},
                                  LineCountingIterator{m_text.data() + m_text.size(), &m_line}, this,
                                  nlohmann::json::input_format_t::json, true, true);
        return std::move(m_root);
    }

    bool null() override { return add({}); }
    bool boolean(bool value) override { return add({value}); }
    bool number_integer(number_integer_t value) override { return add({static_cast<double>(value)}); }
    bool number_unsigned(number_unsigned_t value) override { return add({static_cast<double>(value)}); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return add({value}); }
    bool string(string_t& value) override { return add({std::move(value)}); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open({Json::Object()}); }
    bool start_array(std::size_t /*size*/) override { return open({Json::Array()}); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override
    {
        auto& members = std::get<Json::Object>(m_open.back().value);
        if (const auto twin = std::ranges::find(members, name, &Json::Member::key); twin != members.end())
            throw Error(linePlace(m_line), "the key " + inQuotes(name) + " is repeated; it first stands on "
                                               + linePlace(twin->line));
        if (members.size() == mostJsonMembers)
            throw Error(linePlace(m_line),
                        "an object has more keys than the limit of " + std::to_string(mostJsonMembers));
        members.push_back({std::move(name), {}, m_line});
        return true;
    }

    bool parse_error(std::size_t read, const std::string& token,
                     const nlohmann::json::exception& error) override
    {
        const std::size_t at = std::min(std::max<std::size_t>(read, 1) - 1, m_text.size());
        throw Error(lineAt(at), syntaxCause(at, token, error.what()));
    }

private:
    std::string lineAt(std::size_t offset) const
    {
        return linePlace(1 + std::ranges::count(m_text.substr(0, offset), '\n'));
    }

    std::string syntaxCause(std::size_t at, const std::string& token, std::string_view message) const
    {
        if (at == m_text.size())
            return m_values == 0 ? "the file is empty"
                                 : "the text ends too soon; a bracket or a quote is not closed";
        const std::size_t before = at == 0 ? 0 : m_text.find_last_not_of(" \t\r\n", at - 1);
        if ((m_text[at] == '}' || m_text[at] == ']') && before < at && m_text[before] == ',')
            return std::string("a comma stands before the closing ") + m_text[at] + "; remove it";
        if (message.find("number overflow") != std::string_view::npos)
            return "the number " + inQuotes(token) + " is too large";
        // The parser's own words are "[id] place: while parsing what - cause; last read: text; expected
        // what".
        const std::size_t dash = message.find(" - ");
        const std::string_view cause = dash == std::string_view::npos ? message : message.substr(dash + 3);
        const std::size_t quote = cause.find("; last read");
        return "not valid JSON: " + std::string(cause.substr(0, quote))
               + (quote == std::string_view::npos ? "" : " at " + inQuotes(wordAround(at)));
    }

    std::string_view wordAround(std::size_t offset) const
    {
        constexpr std::string_view breaks = " \t\r\n,:[]{}";
        const std::size_t start = offset == 0 ? 0 : m_text.find_last_of(breaks, offset - 1) + 1;
        return m_text.substr(start, m_text.find_first_of(breaks, offset) - start);
    }

    bool add(Json json)
    {
        if (++m_values > mostJsonValues)
            throw Error(linePlace(m_line),
                        "there are more values than the limit of " + std::to_string(mostJsonValues));
        if (m_open.empty())
            m_root = std::move(json);
        else if (auto* array = std::get_if<Json::Array>(&m_open.back().value))
            array->push_back(std::move(json));
        else
            std::get<Json::Object>(m_open.back().value).back().json = std::move(json);
        return true;
    }

    bool open(Json container)
    {
        if (std::ssize(m_open) == limits::nesting)
            throw Error(linePlace(m_line), "lists and objects are nested deeper than the limit of "
                                               + std::to_string(limits::nesting));
        ++m_values;
        m_open.push_back(std::move(container));
        return true;
    }

    bool close()
    {
        Json container = std::move(m_open.back());
        m_open.pop_back();
        return add(std::move(container));
    }

    std::string_view m_text;
    int m_line = 1;
    std::size_t m_values = 0;
    std::vector<Json> m_open;
    Json m_root;
};

class JsonFormatter {
public:
    explicit JsonFormatter(int spreadDepth) : m_spreadDepth(spreadDepth) {}

    std::string format(const Json& json)
    {
        std::visit(*this, json.value);
        return std::move(m_text) + '\n';
    }

    void operator()(std::monostate) { m_text += "null"; }
    void operator()(bool value) { m_text += value ? "true" : "false"; }
    void operator()(double value) { m_text += toText(value); }

    void operator()(const std::string& value)
    {
        m_text += nlohmann::json(value).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    }

    void operator()(const Json::Array& items)
    {
        const bool flat =
            std::ranges::none_of(items, [](const Json& item) { return item.as<Json::Object>(); });
        const auto* nested = items.empty() ? nullptr : items.front().as<Json::Array>();
        const bool deep = nested && !nested->empty() && nested->front().as<Json::Array>();
        const std::size_t perLine = !flat || deep ? 1 : nested ? 6 : 8;
        const bool oneLine = m_depth >= m_spreadDepth || (flat && items.size() <= perLine);
        m_text += '[';
        ++m_depth;
        for (std::size_t i = 0; i < items.size(); ++i) {
            m_text += i == 0 ? "" : !oneLine && i % perLine == 0 ? "," : ", ";
            if (!oneLine && i % perLine == 0)
                newLine();
            std::visit(*this, items[i].value);
        }
        finish(']', oneLine);
    }

    void operator()(const Json::Object& members)
    {
        const bool oneLine = m_depth >= m_spreadDepth || members.empty();
        m_text += '{';
        ++m_depth;
        for (const Json::Member& member : members) {
            m_text += &member == members.data() ? "" : oneLine ? ", " : ",";
            if (!oneLine)
                newLine();
            (*this)(member.key);
            m_text += ": ";
            std::visit(*this, member.json.value);
        }
        finish('}', oneLine);
    }

private:
    void newLine() { m_text.append("\n").append(2 * m_depth, ' '); }

    void finish(char bracket, bool sameLine)
    {
        --m_depth;
        if (!sameLine)
            newLine();
        m_text += bracket;
    }

    std::string m_text;
    int m_spreadDepth;
    int m_depth = 0;
};

} // namespace

Json parseJson(std::string_view text)
{
    return JsonBuilder(text).build();
}

std::string formatJson(const Json& json, int spreadDepth)
{
    return JsonFormatter(spreadDepth).format(json);
}

} // namespace metablobs
