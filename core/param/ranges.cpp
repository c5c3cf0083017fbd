#include "core/param/ranges.h"

#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/param/key_path.h"

#include <set>

namespace metablobs {
namespace {

constexpr std::size_t longestName = 64;

class RangeChecker final : public PartialVisitor {
public:
    void real(double& value, const Param& param) override { refuse(rangeFault(value, param), param); }
    void integer(int& value, const Param& param) override { refuse(rangeFault(value, param), param); }

    void text(std::string& value, const Param& param) override
    {
        refuse(countFault(value.size(), "bytes", param), param);
    }

    void colors(std::vector<Rgb>& values, const Param& param) override
    {
        refuse(countFault(values.size(), "colours", param), param);
    }

    void vector(Vec2& value, const Param& param) override
    {
        real(value.x, param);
        real(value.y, param);
    }

    void path(std::vector<Vec2>& points, const Param& param) override
    {
        refuse(countFault(points.size(), "points", param), param);
        for (Vec2& point : points)
            vector(point, param);
    }

    void polygons(SharedPolygons& value, const Param& param) override
    {
        refuse(countFault(cornerCount(*value), "points", param), param);
        for (std::size_t i = 0; i < value->size(); ++i) {
            if ((*value)[i].size() < 3)
                throw Error(m_path.to(param.key) + '.' + std::to_string(i), "needs at least three points");
            for (Vec2 corner : (*value)[i])
                vector(corner, param);
        }
    }

    void option(int& index, std::span<const std::string_view> names, const Param& param) override
    {
        if (index < 0 || index >= std::ssize(names))
            refuse("is not one of the choices", param);
    }

    void section(const Param& param, FunctionRef<void()> describeMembers) override
    {
        const KeyPath::Step step(m_path, param.key);
        describeMembers();
    }

    void items(ParamList& list, const Param& param) override
    {
        refuse(countFault(list.size(), "items", param), param);
        std::set<std::string> names;
        for (std::size_t i = 0; i < list.size(); ++i) {
            const std::string* name = list.name(i);
            if (name && (name->empty() || name->size() > longestName))
                refuse("a name must be 1 to " + std::to_string(longestName) + " bytes long", param);
            if (name && !names.insert(*name).second)
                refuse("the name \"" + *name + "\" is used twice", param);
            const KeyPath::Step listStep(m_path, param.key);
            const KeyPath::Step itemStep(m_path, name ? *name : std::to_string(i));
            list.describeItem(*this, i);
        }
    }

private:
    void refuse(const std::optional<std::string>& fault, const Param& param) const
    {
        if (fault)
            throw Error(m_path.to(param.key), *fault);
    }

    KeyPath m_path;
};

} // namespace

std::optional<std::string> rangeFault(double value, const Param& param)
{
    if (value >= param.min && value <= param.max)
        return std::nullopt;
    return toText(value) + " is out of range; it must be from " + toText(param.min) + " to "
           + toText(param.max);
}

std::optional<std::string> countFault(std::size_t count, std::string_view of, const Param& param)
{
    if (count <= param.most)
        return std::nullopt;
    return "has " + std::to_string(count) + " " + std::string(of) + "; the limit is "
           + std::to_string(param.most);
}

void checkRanges(SettingsWalk walk)
{
    RangeChecker checker;
    walk(checker);
}

} // namespace metablobs
