#include "core/io/preset/catalog.h"

#include "core/io/preset/preset.h"
#include "core/io/preset/writer.h"

#include <algorithm>
#include <utility>

namespace metablobs {
namespace {

class Cataloguer final : public ParamVisitor {
public:
    /// The keys of one object, under every combination of its variants.
    std::vector<CatalogKey> explore(FunctionRef<void()> describeMembers)
    {
        Object outer = std::exchange(m_object, {});
        walkBranch({}, describeMembers);
        std::vector<CatalogKey> keys = std::exchange(m_object, std::move(outer)).keys;
        const auto decidesNothing = [&](const Variants::value_type& condition) {
            return condition.second.size()
                   == std::ranges::find(keys, condition.first, keyName)->choices.size();
        };
        for (CatalogKey& key : keys) {
            std::erase_if(key.onlyWhen, decidesNothing);
            key.narrower.erase({key.param.min, key.param.max});
            for (auto& range : key.narrower)
                std::erase_if(range.second, decidesNothing);
        }
        return keys;
    }

    void real(double& value, const Param& param) override
    {
        leaf(KeyType::Real, &Writer::real, value, param);
    }
    void integer(int& value, const Param& param) override
    {
        leaf(KeyType::Integer, &Writer::integer, value, param);
    }
    void toggle(bool& value, const Param& param) override
    {
        leaf(KeyType::Toggle, &Writer::toggle, value, param);
    }
    void text(std::string& value, const Param& param) override
    {
        leaf(KeyType::Text, &Writer::text, value, param);
    }
    void color(Rgb& value, const Param& param) override
    {
        leaf(KeyType::Color, &Writer::color, value, param);
    }
    void vector(Vec2& value, const Param& param) override
    {
        leaf(KeyType::Vector, &Writer::vector, value, param);
    }

    void colors(std::vector<Rgb>& values, const Param& param) override
    {
        leaf(KeyType::Colors, &Writer::colors, values, param);
    }

    void path(std::vector<Vec2>& points, const Param& param) override
    {
        leaf(KeyType::Path, &Writer::path, points, param);
    }

    void polygons(SharedPolygons& value, const Param& param) override
    {
        leaf(KeyType::PolygonList, &Writer::polygons, value, param);
    }

    void option(int& index, std::span<const std::string_view> names, const Param& param) override
    {
        CatalogKey& key =
            note({.param = param, .type = KeyType::Choice, .initial = {std::string(names[index])}});
        for (const std::string_view name : names) {
            if (std::ranges::find(key.choices, name) == key.choices.end())
                key.choices.push_back(name);
        }
        if (param.role != Role::Variant)
            return;
        const std::size_t place = m_object.met.size();
        if (place < m_object.forced.size())
            index = m_object.forced[place];
        m_object.met.push_back({param.key, names[index], static_cast<int>(names.size())});
    }

    void section(const Param& param, FunctionRef<void()> describeMembers) override
    {
        note({.param = param, .type = KeyType::Group, .members = explore(describeMembers)});
    }

    void items(ParamList& list, const Param& param) override
    {
        const std::size_t added = list.size();
        list.resize(added + 1);
        note({.param = param,
              .type = list.isNamed() ? KeyType::NamedList : KeyType::List,
              .members = explore([&] { list.describeItem(*this, added); })});
        list.resize(added);
    }

    void mixed(const MixedValue& value, const Param& param) override
    {
        note({.param = param, .type = KeyType::Mixed, .initial = value.write(), .forms = value.forms});
    }

private:
    struct Variant {
        std::string_view key;
        std::string_view choice;
        int choices = 0;
    };

    /// The object being explored.
    struct Object {
        std::vector<CatalogKey> keys;
        std::vector<int> forced;  ///< the choices to make at the first variants of this walk
        std::vector<Variant> met; ///< the variants of this walk so far
    };

    static std::string_view keyName(const CatalogKey& key) { return key.param.key; }

    void walkBranch(std::vector<int> forced, FunctionRef<void()> describeMembers)
    {
        m_object.forced = forced;
        m_object.met.clear();
        describeMembers();
        if (m_object.met.size() <= forced.size())
            return;
        const int choices = m_object.met[forced.size()].choices;
        for (forced.push_back(0); forced.back() < choices; ++forced.back())
            walkBranch(forced, describeMembers);
    }

    template <typename Value>
    void leaf(KeyType type, void (Writer::*write)(Value&, const Param&), Value& value, const Param& param)
    {
        Writer writer;
        (writer.*write)(value, param);
        note({.param = param, .type = type, .initial = writer.take().front().json});
    }

    /// The first sight of a key gives its default. Later ones may widen its range.
    CatalogKey& note(CatalogKey seen)
    {
        const std::pair range{seen.param.min, seen.param.max};
        auto key = std::ranges::find(m_object.keys, seen.param.key, keyName);
        if (key == m_object.keys.end()) {
            key = m_object.keys.insert(key, std::move(seen));
        } else {
            key->param.min = std::min(key->param.min, seen.param.min);
            key->param.max = std::max(key->param.max, seen.param.max);
        }
        for (const Variant& variant : m_object.met) {
            key->onlyWhen[variant.key].insert(variant.choice);
            key->narrower[range][variant.key].insert(variant.choice);
        }
        return *key;
    }

    Object m_object;
};

} // namespace

bool hasDefault(const CatalogKey& key)
{
    const auto* number = key.initial.as<double>();
    return number ? *number >= key.param.min : !key.initial.as<std::monostate>();
}

std::vector<CatalogKey> presetCatalog()
{
    Scene scene;
    Cataloguer visitor;
    return visitor.explore([&] { describePreset(visitor, scene); });
}

} // namespace metablobs
