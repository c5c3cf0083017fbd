#include "core/param/setting_path.h"

#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/base/spelling.h"
#include "core/param/reader.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace metablobs {
namespace {

/// Follows the path, and has the preset reader take the value at its end.
class PathFollower final : public ParamVisitor {
public:
    PathFollower(std::string_view path, const SettingChange& change, Targets targets)
        : m_path(path), m_change(change), m_targets(targets)
    {
    }

    void enterObject(FunctionRef<void()> describeMembers)
    {
        KnownKeys outer = std::exchange(m_known, {});
        describeMembers();
        if (!m_known.contains(nextKey()))
            miss(std::string(m_path.substr(0, m_done + nextKey().size())), m_known.unknown(nextKey()));
        m_known = std::move(outer);
    }

    void real(double& value, const Param& param) override { leaf(&ParamVisitor::real, value, param); }
    void integer(int& value, const Param& param) override { leaf(&ParamVisitor::integer, value, param); }
    void toggle(bool& value, const Param& param) override { leaf(&ParamVisitor::toggle, value, param); }
    void text(std::string& value, const Param& param) override { leaf(&ParamVisitor::text, value, param); }
    void color(Rgb& value, const Param& param) override { leaf(&ParamVisitor::color, value, param); }

    void colors(std::vector<Rgb>& values, const Param& param) override
    {
        sequence(&ParamVisitor::colors, &ParamVisitor::color, values, param);
    }

    void path(std::vector<Vec2>& points, const Param& param) override
    {
        sequence(&ParamVisitor::path, &ParamVisitor::vector, points, param);
    }

    void polygons(SharedPolygons& value, const Param& param) override
    {
        follow(param, reading(&ParamVisitor::polygons, value), [&] {
            Polygons changed = *value;
            if (const std::optional<std::size_t> index = nextIndex(changed.size()))
                path(changed[*index], underNextKey(param));
            value = SharedPolygons(std::move(changed));
        });
    }

    void vector(Vec2& value, const Param& param) override
    {
        follow(param, reading(&ParamVisitor::vector, value), [&] {
            const std::string_view part = nextKey();
            if (part == "0" || part == "x" || part == "1" || part == "y")
                real(part == "0" || part == "x" ? value.x : value.y, underNextKey(param));
            else
                miss(followed(), "has the parts 0 and 1, or x and y, but not " + inQuotes(part));
        });
    }

    void option(int& index, std::span<const std::string_view> names, const Param& param) override
    {
        const auto read = [&](ParamVisitor& reader, const Param& target) {
            reader.option(index, names, target);
        };
        const auto* value = std::get_if<NewValue>(&m_change);
        const auto* word = value ? value->json.as<std::string>() : nullptr;
        if (m_targets == Targets::One || (word && findChoice(*word, names)))
            follow(param, {read, true}, [&] { missParts(); });
        m_known.noteChoice(param, names[index]);
    }

    void section(const Param& param, FunctionRef<void()> describeMembers) override
    {
        const auto read = [&](ParamVisitor& reader, const Param& target) {
            reader.section(target, describeMembers);
        };
        follow(param, {read}, [&] { enterObject(describeMembers); });
    }

    void items(ParamList& list, const Param& param) override
    {
        if (m_path.substr(m_done) == param.key && param.active) {
            if (std::holds_alternative<AppendItem>(m_change))
                list.resize(list.size() + 1);
            if (const auto* erase = std::get_if<EraseItem>(&m_change); erase && erase->index < list.size())
                list.erase(erase->index);
        }
        follow(param, reading(&ParamVisitor::items, list), [&] {
            if (const auto index = list.isNamed() ? nextNamed(list) : nextIndex(list.size()))
                section(underNextKey(param), [&] { list.describeItem(*this, *index); });
        });
    }

    void mixed(const MixedValue& value, const Param& param) override
    {
        const auto read = [&](ParamVisitor& reader, const Param& target) { reader.mixed(value, target); };
        follow(param, {read}, [&] { missParts(); });
    }

private:
    template <typename Value>
    using Visit = void (ParamVisitor::*)(Value&, const Param&);

    /// How the reader is shown the setting at the path's end.
    struct Reading {
        std::function<void(ParamVisitor&, const Param&)> visit;
        bool wantsText = false;
    };

    template <typename Value>
    static Reading reading(Visit<Value> visit, Value& value)
    {
        return {
            [visit, &value](ParamVisitor& reader, const Param& target) { (reader.*visit)(value, target); },
            std::is_same_v<Value, std::string> || std::is_same_v<Value, Rgb>};
    }

    template <typename Value>
    void leaf(Visit<Value> visit, Value& value, const Param& param)
    {
        follow(param, reading(visit, value), [&] { missParts(); });
    }

    template <typename Value>
    void sequence(Visit<std::vector<Value>> visitAll, Visit<Value> visitOne, std::vector<Value>& values,
                  const Param& param)
    {
        follow(param, reading(visitAll, values), [&] {
            if (const std::optional<std::size_t> index = nextIndex(values.size()))
                (this->*visitOne)(values[*index], underNextKey(param));
        });
    }

    void follow(Param param, const Reading& read, FunctionRef<void()> enter)
    {
        if (m_targets == Targets::One)
            m_known.add(param);
        if (param.key != nextKey() || (!param.active && m_targets == Targets::Several))
            return;
        if (m_done + param.key.size() < m_path.size()) {
            const std::size_t done = std::exchange(m_done, m_done + param.key.size() + 1);
            enter();
            m_done = done;
        } else if (const auto* shown = std::get_if<ShowTo>(&m_change)) {
            read.visit(*shown->visitor, param);
        } else if (const auto* value = std::get_if<NewValue>(&m_change)) {
            const bool asTyped = read.wantsText && !value->json.as<std::string>();
            param.key = m_path; // so that the reader's errors name the whole path
            readSettings({Json::Object{{std::string(m_path), asTyped ? Json{value->typed} : value->json}}},
                         [&](ParamVisitor& reader) { read.visit(reader, param); });
        }
    }

    std::string_view nextKey() const { return m_path.substr(m_done, m_path.find('.', m_done) - m_done); }
    std::string followed() const { return std::string(m_path.substr(0, m_done - 1)); }

    Param underNextKey(Param param) const
    {
        param.key = nextKey();
        return param;
    }

    std::optional<std::size_t> nextIndex(std::size_t size) const
    {
        const double index = parseNumber(nextKey()).value_or(-1.0);
        if (index >= 0.0 && index < static_cast<double>(size) && index == std::floor(index))
            return static_cast<std::size_t>(index);
        miss(followed(), "there is no item " + inQuotes(nextKey()) + " among its " + std::to_string(size)
                             + ", which count from 0");
        return std::nullopt;
    }

    /// A name that is new adds an item.
    std::optional<std::size_t> nextNamed(ParamList& list) const
    {
        for (std::size_t index = 0; index < list.size(); ++index) {
            if (*list.name(index) == nextKey())
                return index;
        }
        list.resize(list.size() + 1);
        *list.name(list.size() - 1) = nextKey();
        return list.size() - 1;
    }

    void missParts() const { miss(followed(), "is one value, with no part " + inQuotes(nextKey())); }

    void miss(const std::string& place, const std::string& cause) const
    {
        if (m_targets == Targets::One)
            throw Error(place, cause);
    }

    std::string_view m_path;
    std::size_t m_done = 0; ///< the characters of the path that lead to the object being described
    const SettingChange& m_change;
    Targets m_targets;
    KnownKeys m_known;
};

} // namespace

void changeSetting(SettingsWalk walk, std::string_view path, const SettingChange& change, Targets targets)
{
    PathFollower follower(path, change, targets);
    follower.enterObject([&] { walk(follower); });
}

} // namespace metablobs
