#include "app/setting_options.h"

#include "core/param/param.h"

#include <variant>

namespace metablobs {
namespace {

struct SettingOption {
    QString name;
    Param param;
    std::variant<bool*, int*, double*, Vec2*, std::string*> value;
};

class OptionGatherer final : public PartialVisitor {
public:
    OptionGatherer(std::span<const std::string_view> keys, ExportSettings& settings) : m_keys(keys)
    {
        describe(*this, settings);
    }

    const std::vector<SettingOption>& options() const { return m_options; }

    void real(double& value, const Param& param) override { gather(value, param); }
    void integer(int& value, const Param& param) override { gather(value, param); }
    void toggle(bool& value, const Param& param) override { gather(value, param); }
    void text(std::string& value, const Param& param) override { gather(value, param); }
    void vector(Vec2& value, const Param& param) override { gather(value, param); }

private:
    template <typename Value>
    void gather(Value& value, const Param& param)
    {
        if (std::ranges::find(m_keys, param.key) != m_keys.end())
            m_options.push_back({QString::fromUtf8(param.key).replace('_', '-'), param, &value});
    }

    std::span<const std::string_view> m_keys;
    std::vector<SettingOption> m_options;
};

struct OptionReader {
    const Arguments& arguments;
    const QString& name;
    const Param& param;

    void operator()(bool* value) const { *value = true; }
    void operator()(int* value) const { *value = arguments.integer(name, param.min, param.max); }
    void operator()(double* value) const { *value = arguments.real(name, param.min, param.max); }
    void operator()(Vec2* value) const
    {
        std::tie(value->x, value->y) = arguments.realPair(name, "X,Y", param.min, param.max);
    }
    void operator()(std::string* value) const { *value = arguments.text(name).toStdString(); }
};

} // namespace

void declareSettingOptions(Arguments& arguments, std::span<const std::string_view> keys)
{
    ExportSettings defaults;
    const OptionGatherer gatherer(keys, defaults);
    for (const SettingOption& option : gatherer.options()) {
        const QString help = QString::fromUtf8(option.param.help);
        if (std::holds_alternative<bool*>(option.value))
            arguments.addFlag(option.name, help);
        else if (std::holds_alternative<Vec2*>(option.value))
            arguments.addOption({option.name}, "X,Y", help);
        else
            arguments.addOption({option.name},
                                std::holds_alternative<std::string*>(option.value) ? "NAME" : "N", help);
    }
}

void readSettingOptions(const Arguments& arguments, std::span<const std::string_view> keys,
                        ExportSettings& settings)
{
    const OptionGatherer gatherer(keys, settings);
    for (const SettingOption& option : gatherer.options()) {
        if (arguments.has(option.name))
            std::visit(OptionReader{arguments, option.name, option.param}, option.value);
    }
}

} // namespace metablobs
