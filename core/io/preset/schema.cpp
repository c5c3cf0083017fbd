#include "core/io/preset/schema.h"

#include "core/io/json_text.h"
#include "core/io/preset/catalog.h"

namespace metablobs {
namespace {

Json::Member textMember(const char* key, std::string_view text)
{
    return {key, {std::string(text)}};
}

Json::Object numberSchema(const char* type, const Param& param)
{
    return {textMember("type", type), {"minimum", {param.min}}, {"maximum", {param.max}}};
}

Json::Object arraySchema(Json::Object item, std::size_t most)
{
    return {
        textMember("type", "array"), {"items", {std::move(item)}}, {"maxItems", {static_cast<double>(most)}}};
}

Json::Object pairSchema(const Param& param)
{
    Json::Object pair = arraySchema(numberSchema("number", param), 2);
    pair.push_back({"minItems", {2.0}});
    return pair;
}

Json::Object colorSchema()
{
    return {textMember("type", "string"), textMember("pattern", "^#?([0-9a-fA-F]{3}){1,2}$")};
}

Json::Object choiceSchema(const CatalogKey& key)
{
    Json::Array names;
    for (const std::string_view name : key.choices)
        names.push_back({std::string(name)});
    return {{"enum", {std::move(names)}}};
}

Json::Object objectSchema(const std::vector<CatalogKey>& keys);

Json::Object typeSchema(const CatalogKey& key)
{
    const Param& param = key.param;
    switch (key.type) {
    case KeyType::Real:
        return numberSchema("number", param);
    case KeyType::Integer:
        return numberSchema("integer", param);
    case KeyType::Toggle:
        return {textMember("type", "boolean")};
    case KeyType::Text:
        return {textMember("type", "string"), {"maxLength", {static_cast<double>(param.most)}}};
    case KeyType::Color:
        return colorSchema();
    case KeyType::Colors:
        return arraySchema(colorSchema(), param.most);
    case KeyType::Vector:
        return pairSchema(param);
    case KeyType::Path:
        return arraySchema(pairSchema(param), param.most);
    case KeyType::PolygonList:
        return arraySchema(arraySchema(pairSchema(param), param.most), param.most);
    case KeyType::Choice:
        return choiceSchema(key);
    case KeyType::Mixed:
        return {{"type",
                 {Json::Array{{std::string("number")}, {std::string("string")}, {std::string("array")}}}}};
    case KeyType::Group:
        return objectSchema(key.members);
    case KeyType::List:
        return arraySchema(objectSchema(key.members), param.most);
    case KeyType::NamedList:
        return {textMember("type", "object"), {"additionalProperties", {objectSchema(key.members)}}};
    }
    return {};
}

Json::Object objectSchema(const std::vector<CatalogKey>& keys)
{
    Json::Object properties;
    for (const CatalogKey& key : keys) {
        Json::Object schema = typeSchema(key);
        schema.insert(schema.begin(), textMember("description", key.param.help));
        if (hasDefault(key))
            schema.push_back({"default", key.initial});
        properties.push_back({std::string(key.param.key), {std::move(schema)}});
    }
    return {textMember("type", "object"),
            {"additionalProperties", {false}},
            {"properties", {std::move(properties)}}};
}

} // namespace

std::string presetSchema()
{
    std::vector<CatalogKey> keys = presetCatalog();
    keys.push_back(
        {.param = {.key = "$schema", .most = 4096, .help = "Where a text editor finds this schema."},
         .type = KeyType::Text});
    Json::Object schema = objectSchema(keys);
    schema.insert(schema.begin(), {textMember("$schema", "http://json-schema.org/draft-07/schema#"),
                                   textMember("title", "Metablobs preset"),
                                   {"required", {Json::Array{{std::string("metablobs")}}}}});
    return formatJson({std::move(schema)});
}

} // namespace metablobs
