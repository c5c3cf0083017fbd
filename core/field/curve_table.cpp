#include "core/field/curve_table.h"

#include "core/geometry/falloff/curve.h"

#include <algorithm>
#include <limits>

namespace metablobs {
namespace {

void sampleByDistance(CurveTable& table, const Curve& curve)
{
    constexpr double justBefore = 1e-12;
    constexpr double width = 1.0 / CurveTable::pieces;
    for (int i = 0; i < CurveTable::pieces; ++i) {
        const double first = curve(i * width);
        const double last = curve((i + 1) * width - justBefore);
        const double change = std::max(std::abs(last - first), std::abs(curve((i + 1) * width) - first));
        table.byDistance[i] = {static_cast<float>(first), static_cast<float>(last - first)};
        table.lowest = std::min({table.lowest, first, last});
        table.highest = std::max({table.highest, first, last});
        table.steepness = std::max(table.steepness, change / width);
    }
}

void sampleBySquare(CurveTable& table, const Curve& curve)
{
    constexpr double largest = std::numeric_limits<std::int16_t>::max();
    table.squareUnit = std::max(table.peak(), 1e-6) / largest;

    double outer = 0.0;
    double error = 0.0;
    double excess = 0.0;
    for (int i = CurveTable::squares; i >= 0; --i) {
        const double t = std::sqrt(static_cast<double>(i) / CurveTable::squares);
        const double value = curve(t);
        const double units = std::clamp(value / table.squareUnit, -largest, largest);
        table.bySquare[i] = static_cast<std::int16_t>(std::lround(units));
        const double step = std::abs(value - outer) + table.squareUnit / 2.0;
        error = std::max(error, step);
        excess = std::max(excess, step - std::min(value, outer) * CurveTable::relativeError);
        outer = value;

        // A pixel at a zone's inner edge may read the entry before it.
        const int zone = (i + 1) * CurveTable::zones / CurveTable::squares;
        table.squareError[zone] = error;
        table.squareExcess[zone] = excess;
    }
}

} // namespace

CurveTable::CurveTable(const Falloff& source, std::uint64_t number) : falloff(source), serial(number)
{
    const Curve curve(source);
    sampleByDistance(*this, curve);
    sampleBySquare(*this, curve);
}

void CurveTables::update(std::span<const Falloff> own)
{
    m_own = own;
    std::erase_if(m_tables, [own](const auto& table) {
        const Falloff* current = findFalloff(own, table->falloff.name);
        return !current || *current != table->falloff;
    });
}

const CurveTable& CurveTables::find(const std::string& name)
{
    for (const auto& table : m_tables) {
        if (table->falloff.name == name)
            return *table;
    }
    const Falloff* falloff = findFalloff(m_own, name);
    if (!falloff)
        return find(builtInFalloffs().front().name);
    return *m_tables.emplace_back(std::make_unique<const CurveTable>(*falloff, ++m_built));
}

} // namespace metablobs
