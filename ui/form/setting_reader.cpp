#include "ui/form/setting.h"

#include <algorithm>

namespace metablobs {
namespace {

/// Merges each target into one tree. Targets mostly list the same keys in the same order, so the search
/// for a key starts after the last one found, which keeps thousands of targets cheap.
class SettingReader final : public PartialVisitor {
public:
    SettingReader(Setting& parent, const KeyFilter& filter)
        : m_parent(parent), m_filter(filter ? &filter : nullptr)
    {
    }

    void real(double& value, const Param& param) override { merge(SettingKind::Real, value, param); }
    void integer(int& value, const Param& param) override { merge(SettingKind::Integer, 1.0 * value, param); }
    void toggle(bool& value, const Param& param) override { merge(SettingKind::Toggle, value, param); }
    void text(std::string& value, const Param& param) override { merge(SettingKind::Text, value, param); }
    void color(Rgb& value, const Param& param) override { merge(SettingKind::Color, value, param); }

    void vector(Vec2& value, const Param& param) override
    {
        if (Setting* setting = merge(SettingKind::Vector, value, param); setting) {
            const Vec2 first = std::get<Vec2>(setting->value);
            setting->mixed = {setting->mixed[0] || first.x != value.x,
                              setting->mixed[1] || first.y != value.y};
        }
    }

    void option(int& index, std::span<const std::string_view> names, const Param& param) override
    {
        Setting* setting = merge(SettingKind::Option, std::string(names[index]), param);
        if (!setting || std::ranges::equal(names, setting->words))
            return;
        for (const std::string_view name : names) {
            if (std::ranges::find(setting->words, name) == setting->words.end())
                setting->words.push_back(name);
        }
    }

    void section(const Param& param, FunctionRef<void()> describeMembers) override
    {
        if (isShown(param))
            descend(member(SettingKind::Section, param.key, param), describeMembers);
    }

    void items(ParamList& list, const Param& param) override
    {
        if (!isShown(param))
            return;
        descend(member(SettingKind::List, param.key, param), [&] {
            for (std::size_t i = 0; i < list.size(); ++i)
                descend(member(SettingKind::Item, std::to_string(i), param),
                        [&] { list.describeItem(*this, i); });
        });
    }

private:
    bool isShown(const Param& param) const
    {
        return param.active && param.role != Role::OwnEditor && (!m_filter || (*m_filter)(param.key));
    }

    Setting& member(SettingKind kind, std::string_view key, const Param& param)
    {
        std::vector<Setting>& members = m_parent.get().members;
        for (std::size_t offset = 0; offset < members.size(); ++offset) {
            const std::size_t index = (m_next + offset) % members.size();
            if (members[index].kind == kind && members[index].key == key) {
                m_next = index + 1;
                return members[index];
            }
        }
        const auto place = members.begin() + static_cast<std::ptrdiff_t>(m_next++);
        return *members.insert(place, {.kind = kind, .param = param, .key = std::string(key)});
    }

    template <typename Value>
    Setting* merge(SettingKind kind, const Value& value, const Param& param)
    {
        if (!isShown(param))
            return nullptr;
        Setting& setting = member(kind, param.key, param);
        if (const Value* first = std::get_if<Value>(&setting.value); !first)
            setting.value = value;
        else if (kind != SettingKind::Vector && *first != value)
            setting.mixed[0] = true;
        return &setting;
    }

    void descend(Setting& holder, FunctionRef<void()> describeMembers)
    {
        const auto parent = std::exchange(m_parent, holder);
        const KeyFilter* filter = std::exchange(m_filter, nullptr);
        const std::size_t next = std::exchange(m_next, 0);
        describeMembers();
        m_parent = parent;
        m_filter = filter;
        m_next = next;
    }

    std::reference_wrapper<Setting> m_parent;
    const KeyFilter* m_filter;
    std::size_t m_next = 0;
};

} // namespace

Setting readSettings(SettingsWalk describeTargets, const KeyFilter& filter)
{
    Setting root;
    SettingReader reader(root, filter);
    describeTargets(reader);
    return root;
}

} // namespace metablobs
