#include "core/base/number_text.h"
#include "core/io/json_text.h"
#include "core/io/preset/catalog.h"
#include "core/io/preset/schema.h"

#include <utility>

namespace metablobs {
namespace {

template <typename Words>
std::string codeList(const Words& words, const char* separator)
{
    std::string text;
    for (const std::string_view word : words)
        text += (text.empty() ? "`" : separator + std::string("`")) + std::string(word) + "`";
    return text;
}

std::string choicesText(const Variants::value_type& variant)
{
    return "`" + std::string(variant.first) + "` is " + codeList(variant.second, " or ");
}

std::string narrowerRanges(const CatalogKey& key)
{
    std::string text;
    for (const auto& [range, variants] : key.narrower) {
        text += "; " + toText(range.first) + " to " + toText(range.second);
        const char* joint = " where ";
        for (const auto& variant : variants)
            text += std::exchange(joint, " and ") + choicesText(variant);
    }
    return text;
}

std::string valuesCell(const CatalogKey& key)
{
    const Param& param = key.param;
    std::string range = toText(param.min) + " to " + toText(param.max) + (param.unit.empty() ? "" : " ")
                        + std::string(param.unit);
    const std::string most = "up to " + std::to_string(param.most);
    switch (key.type) {
    case KeyType::Real:
        return range;
    case KeyType::Integer:
        return range + ", whole";
    case KeyType::Toggle:
        return "`true`, `false`";
    case KeyType::Text:
        return "text, " + most + " bytes";
    case KeyType::Color:
        return "`\"#rrggbb\"`";
    case KeyType::Colors:
        return most + " colours";
    case KeyType::Vector:
        return "`[x, y]`, " + range;
    case KeyType::Path:
        return most + " pairs, " + range;
    case KeyType::PolygonList:
        return "lists of pairs, " + most + " in all, " + range;
    case KeyType::Choice:
        return codeList(key.choices, ", ");
    case KeyType::Mixed:
        return std::string(key.forms);
    case KeyType::Group:
        return "object";
    case KeyType::List:
        return most + " objects";
    case KeyType::NamedList:
        return most + " objects, by name";
    }
    return {};
}

std::string defaultCell(const CatalogKey& key)
{
    if (!hasDefault(key))
        return {};
    std::string text = formatJson(key.initial);
    std::erase(text, '\n');
    return "`" + text + "`";
}

std::string meaningCell(const CatalogKey& key)
{
    std::string text;
    for (const char letter : key.param.help)
        text +=
            letter == '|' || letter == '*' || letter == '<' ? std::string{'\\', letter} : std::string{letter};
    if (key.param.keying != Keying::None)
        text += " Can be keyed.";
    for (const auto& variant : key.onlyWhen)
        text += " Only where " + choicesText(variant) + ".";
    return text;
}

void addTables(std::string& page, const std::string& path, const std::vector<CatalogKey>& keys)
{
    page += "\n## " + (path.empty() ? "Top level" : "`" + path + "`") + "\n\n";
    page += "| Key | Values | Default | Meaning |\n|---|---|---|---|\n";
    for (const CatalogKey& key : keys)
        page += "| `" + std::string(key.param.key) + "` | " + valuesCell(key) + narrowerRanges(key) + " | "
                + defaultCell(key) + " | " + meaningCell(key) + " |\n";
    for (const CatalogKey& key : keys) {
        const char* item = key.type == KeyType::List ? ".N" : key.type == KeyType::NamedList ? ".NAME" : "";
        if (!key.members.empty())
            addTables(page, (path.empty() ? "" : path + ".") + std::string(key.param.key) + item,
                      key.members);
    }
}

} // namespace

std::string presetReference()
{
    std::string page =
        "# Preset reference\n\n"
        "Every key of a `.blobs` file. A heading and a key together make a path for `--set`.\n"
        "[Presets](presets.md) explains the format. `scripts/update-reference` generates this page.\n";
    addTables(page, {}, presetCatalog());
    return page;
}

} // namespace metablobs
