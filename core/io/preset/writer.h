#pragma once

#include "core/io/json_text.h"
#include "core/param/param.h"

namespace metablobs {

/// Collects the settings that it visits, in their order, as the members of a JSON object.
class Writer : public ParamVisitor {
public:
    /// Hands over what has been collected, and starts again.
    Json::Object take();

    void real(double& value, const Param& param) override;
    void integer(int& value, const Param& param) override;
    void toggle(bool& value, const Param& param) override;
    void text(std::string& value, const Param& param) override;
    void color(Rgb& value, const Param& param) override;
    void colors(std::vector<Rgb>& values, const Param& param) override;
    void vector(Vec2& value, const Param& param) override;
    void path(std::vector<Vec2>& points, const Param& param) override;
    void polygons(SharedPolygons& value, const Param& param) override;
    void option(int& index, std::span<const std::string_view> names, const Param& param) override;
    void section(const Param& param, FunctionRef<void()> describeMembers) override;
    void items(ParamList& list, const Param& param) override;
    void mixed(const MixedValue& value, const Param& param) override;

private:
    void add(const Param& param, Json json);
    Json collect(FunctionRef<void()> describeMembers);

    Json::Object m_members;
};

} // namespace metablobs
