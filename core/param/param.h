#pragma once

#include "core/base/function_ref.h"
#include "core/base/json_value.h"
#include "core/base/polygons.h"
#include "core/base/rgb.h"
#include "core/base/vec2.h"

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace metablobs {

/// What a value stands for, where its type does not tell.
enum class Role {
    Plain,
    Variant,      ///< a choice that decides which of the group's later keys exist
    PaletteIndex, ///< -1, where the range allows it, means none
    FalloffName,
    CurveName,     ///< a falloff's name, for a curve over time; empty stands for a constant 1
    Range,         ///< a vector that holds the two ends of a range to draw from, not x and y
    BlobReference, ///< -1, where the range allows it, means none
    LiquidNumber,  ///< a place in the list of liquids; -1 means none
    FontFamily,
    Lines, ///< a text that may have several
    Tint,
    OwnEditor, ///< edited in a panel of its own or on the canvas, so the inspector leaves it out
};

/// Whether a number, a vector or a colour can be keyed, and what then has to be worked out again.
enum class Keying {
    None,
    Look,   ///< it changes only what is drawn
    Motion, ///< it changes how things move
};

/// Everything about a setting but its default, which is the member initialiser.
/// The texts are string literals, so a Param may be kept.
struct Param {
    std::string_view key;   ///< snake_case
    std::string_view label; ///< where the one made from the key would mislead
    std::string_view unit;
    double min = 0.0;       ///< for a number, and for each coordinate of a vector or a path
    double max = 0.0;       ///< for a text, a path or a list: see `most`
    double sliderMin = 0.0; ///< with `sliderMax`, the part of the range that is commonly wanted
    double sliderMax = 0.0; ///< equal to `sliderMin` when that is the whole range
    std::size_t most = 256; ///< the most bytes of a text, points of a path or of polygons, or items of a list
    Role role = Role::Plain;
    bool advanced = false; ///< shown after the few settings that matter first
    bool active = true;    ///< false while other settings leave it without effect; it is still saved
    std::string_view zero; ///< what the lowest value is shown as, where it stands for something else
    std::string_view help;
    Keying keying = Keying::None;
};

/// A setting that a preset writes in one of several forms, such as a word or four numbers.
struct MixedValue {
    std::string_view forms; ///< in words
    FunctionRef<Json()> write;
    FunctionRef<void(const Json&)> read; ///< throws Error, with the cause
};

class ParamVisitor;

/// Describes one target, or several in turn, such as each selected blob.
using SettingsWalk = FunctionRef<void(ParamVisitor&)>;

/// A list of any type, as a visitor sees it.
class ParamList {
public:
    virtual ~ParamList() = default;
    virtual std::size_t size() const = 0;
    virtual void resize(std::size_t size) = 0;
    virtual void erase(std::size_t index) = 0;
    virtual void describeItem(ParamVisitor& visitor, std::size_t index) = 0;

    /// Whether the list is saved as an object whose keys are its items' names.
    virtual bool isNamed() const = 0;

    /// Null, unless the list is named.
    virtual std::string* name(std::size_t index) = 0;
};

/// One walk over the settings: reading, writing, validating, documenting or building rows.
/// A struct lists its settings once, in `void describe(ParamVisitor&, T&)`.
class ParamVisitor {
public:
    virtual ~ParamVisitor() = default;

    virtual void real(double& value, const Param& param) = 0;
    virtual void integer(int& value, const Param& param) = 0;
    virtual void toggle(bool& value, const Param& param) = 0;
    virtual void text(std::string& value, const Param& param) = 0;
    virtual void color(Rgb& value, const Param& param) = 0;
    virtual void colors(std::vector<Rgb>& values, const Param& param) = 0;
    virtual void vector(Vec2& value, const Param& param) = 0;
    virtual void path(std::vector<Vec2>& points, const Param& param) = 0;
    virtual void polygons(SharedPolygons& value, const Param& param) = 0;
    virtual void option(int& index, std::span<const std::string_view> names, const Param& param) = 0;
    virtual void section(const Param& param, FunctionRef<void()> describeMembers) = 0;
    virtual void items(ParamList& list, const Param& param) = 0;

    /// Only what reads, writes or documents a preset heeds these.
    virtual void mixed(const MixedValue& /*value*/, const Param& /*param*/) {}

    /// An enum whose values count from 0. `names` are the words that a preset uses for them.
    template <typename Enum>
    void choice(Enum& value, std::initializer_list<std::string_view> names, const Param& param)
    {
        auto index = static_cast<int>(value);
        option(index, names, param);
        value = static_cast<Enum>(index);
    }

    /// A struct with a `describe` of its own, saved as an object.
    template <typename Struct>
    void group(Struct& value, const Param& param)
    {
        section(param, [&] { describe(*this, value); });
    }

    /// Structs saved as an array of objects.
    template <typename Item>
    void list(std::vector<Item>& values, const Param& param)
    {
        VectorList<Item> adapter(values, nullptr);
        items(adapter, param);
    }

    /// Structs saved as an object, each under its `name`.
    template <typename Item>
    void namedList(std::vector<Item>& values, const Param& param)
    {
        VectorList<Item> adapter(values, &Item::name);
        items(adapter, param);
    }

private:
    template <typename Item>
    class VectorList final : public ParamList {
    public:
        VectorList(std::vector<Item>& values, std::string Item::*name) : m_values(values), m_name(name) {}

        std::size_t size() const override { return m_values.size(); }
        void resize(std::size_t size) override { m_values.resize(size); }
        void erase(std::size_t index) override { m_values.erase(m_values.begin() + index); }
        void describeItem(ParamVisitor& visitor, std::size_t index) override
        {
            describe(visitor, m_values[index]);
        }
        bool isNamed() const override { return m_name != nullptr; }
        std::string* name(std::size_t index) override
        {
            return m_name ? &(m_values[index].*m_name) : nullptr;
        }

    private:
        std::vector<Item>& m_values;
        std::string Item::*m_name;
    };
};

/// A visitor that enters every group and list, and heeds only the kinds of value that it overrides.
class PartialVisitor : public ParamVisitor {
public:
    void real(double& /*value*/, const Param& /*param*/) override {}
    void integer(int& /*value*/, const Param& /*param*/) override {}
    void toggle(bool& /*value*/, const Param& /*param*/) override {}
    void text(std::string& /*value*/, const Param& /*param*/) override {}
    void color(Rgb& /*value*/, const Param& /*param*/) override {}
    void colors(std::vector<Rgb>& /*values*/, const Param& /*param*/) override {}
    void vector(Vec2& /*value*/, const Param& /*param*/) override {}
    void path(std::vector<Vec2>& /*points*/, const Param& /*param*/) override {}
    void polygons(SharedPolygons& /*value*/, const Param& /*param*/) override {}
    void option(int& /*index*/, std::span<const std::string_view> /*names*/, const Param& /*param*/) override
    {
    }
    void section(const Param& /*param*/, FunctionRef<void()> describeMembers) override { describeMembers(); }

    void items(ParamList& list, const Param& /*param*/) override
    {
        for (std::size_t i = 0; i < list.size(); ++i)
            list.describeItem(*this, i);
    }
};

} // namespace metablobs
