#include "core/io/preset/writer.h"

#include <utility>

namespace metablobs {
namespace {

Json pairJson(Vec2 pair)
{
    return {Json::Array{{pair.x}, {pair.y}}};
}

Json pairsJson(std::span<const Vec2> points)
{
    Json::Array array;
    for (const Vec2 point : points)
        array.push_back(pairJson(point));
    return {std::move(array)};
}

} // namespace

Json::Object Writer::take()
{
    return std::exchange(m_members, {});
}

void Writer::real(double& value, const Param& param)
{
    add(param, {value});
}

void Writer::integer(int& value, const Param& param)
{
    add(param, {static_cast<double>(value)});
}

void Writer::toggle(bool& value, const Param& param)
{
    add(param, {value});
}

void Writer::text(std::string& value, const Param& param)
{
    add(param, {value});
}

void Writer::color(Rgb& value, const Param& param)
{
    add(param, {toHex(value)});
}

void Writer::colors(std::vector<Rgb>& values, const Param& param)
{
    Json::Array array;
    for (const Rgb value : values)
        array.push_back({toHex(value)});
    add(param, {std::move(array)});
}

void Writer::vector(Vec2& value, const Param& param)
{
    add(param, pairJson(value));
}

void Writer::path(std::vector<Vec2>& points, const Param& param)
{
    add(param, pairsJson(points));
}

void Writer::polygons(SharedPolygons& value, const Param& param)
{
    Json::Array array;
    for (const std::vector<Vec2>& polygon : *value)
        array.push_back(pairsJson(polygon));
    add(param, {std::move(array)});
}

void Writer::option(int& index, std::span<const std::string_view> names, const Param& param)
{
    add(param, {std::string(names[index])});
}

void Writer::section(const Param& param, FunctionRef<void()> describeMembers)
{
    add(param, collect(describeMembers));
}

void Writer::items(ParamList& list, const Param& param)
{
    Json::Array array;
    Json::Object named;
    for (std::size_t i = 0; i < list.size(); ++i) {
        Json item = collect([&] { list.describeItem(*this, i); });
        if (list.isNamed())
            named.push_back({*list.name(i), std::move(item)});
        else
            array.push_back(std::move(item));
    }
    add(param, list.isNamed() ? Json{std::move(named)} : Json{std::move(array)});
}

void Writer::mixed(const MixedValue& value, const Param& param)
{
    add(param, value.write());
}

void Writer::add(const Param& param, Json json)
{
    m_members.push_back({std::string(param.key), std::move(json)});
}

Json Writer::collect(FunctionRef<void()> describeMembers)
{
    Json::Object outer = take();
    describeMembers();
    return {std::exchange(m_members, std::move(outer))};
}

} // namespace metablobs
