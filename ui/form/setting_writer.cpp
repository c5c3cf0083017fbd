#include "ui/form/setting.h"

#include <algorithm>

namespace metablobs {
namespace {

class SettingWriter final : public ParamVisitor {
public:
    SettingWriter(std::string_view path, const SettingChange& change) : m_path(path), m_change(change) {}

    void real(double& value, const Param& param) override { assign(value, param); }
    void toggle(bool& value, const Param& param) override { assign(value, param); }
    void text(std::string& value, const Param& param) override { assign(value, param); }
    void color(Rgb& value, const Param& param) override { assign(value, param); }
    void colors(std::vector<Rgb>& /*values*/, const Param& /*param*/) override {}
    void path(std::vector<Vec2>& /*points*/, const Param& /*param*/) override {}

    void integer(int& value, const Param& param) override
    {
        if (const auto* number = valueFor<double>(param))
            value = static_cast<int>(std::clamp(*number, param.min, param.max));
    }

    void vector(Vec2& value, const Param& param) override
    {
        if (const auto* part = changeFor<AxisValue>(param))
            (part->axis == 0 ? value.x : value.y) = part->value;
    }

    void option(int& index, std::span<const std::string_view> names, const Param& param) override
    {
        const auto* word = valueFor<std::string>(param);
        if (const auto found = word ? std::ranges::find(names, *word) : names.end(); found != names.end())
            index = static_cast<int>(found - names.begin());
    }

    void section(const Param& param, FunctionRef<void()> describeMembers) override
    {
        enter(param.key, describeMembers);
    }

    void items(ParamList& list, const Param& param) override
    {
        if (changeFor<AppendItem>(param))
            list.resize(list.size() + 1);
        if (const auto* erase = changeFor<EraseItem>(param); erase && erase->index < list.size())
            list.erase(erase->index);
        enter(param.key, [&] {
            for (std::size_t i = 0; i < list.size(); ++i)
                enter(std::to_string(i), [&] { list.describeItem(*this, i); });
        });
    }

private:
    template <typename Change>
    const Change* changeFor(const Param& param) const
    {
        return param.active && param.key == m_path ? std::get_if<Change>(&m_change) : nullptr;
    }

    template <typename Value>
    const Value* valueFor(const Param& param) const
    {
        return std::get_if<Value>(changeFor<SettingValue>(param));
    }

    template <typename Value>
    void assign(Value& value, const Param& param) const
    {
        if (const auto* changed = valueFor<Value>(param))
            value = *changed;
    }

    void enter(std::string_view key, FunctionRef<void()> describeMembers)
    {
        if (m_path.find('.') != key.size() || !m_path.starts_with(key))
            return;
        const std::string_view whole = std::exchange(m_path, m_path.substr(key.size() + 1));
        describeMembers();
        m_path = whole;
    }

    std::string_view m_path; ///< what is left of it, below the section being described
    const SettingChange& m_change;
};

} // namespace

void applyChange(DescribeTargets describeTargets, std::string_view path, const SettingChange& change)
{
    SettingWriter writer(path, change);
    describeTargets(writer);
}

} // namespace metablobs
