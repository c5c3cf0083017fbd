#include "core/color/ramp_edits.h"

#include "core/base/error.h"
#include "core/color/entry_edits.h"

#include <algorithm>
#include <utility>

namespace metablobs {
namespace {

std::vector<Stop>& editableStops(Ramp& ramp)
{
    ramp.stops = stopsOf(ramp);
    ramp.colors.clear();
    return ramp.stops;
}

int insertInOrder(std::vector<Stop>& stops, Stop stop)
{
    const auto inserted = stops.insert(std::ranges::upper_bound(stops, stop.index, {}, &Stop::index), stop);
    return static_cast<int>(inserted - stops.begin());
}

} // namespace

Ramp& editableRamp(Scheme& scheme, int place)
{
    spellOutStandardRamp(scheme);
    return scheme.ramps[place];
}

int addRamp(Palette& palette, int from, int to)
{
    const ColorTable colors = fullDepthColors(palette);
    revertEntries(palette, entryRange(from, from) | entryRange(to, to));
    Scheme& scheme = shownScheme(palette);
    spellOutStandardRamp(scheme);
    scheme.ramps.push_back({.from = from, .to = to, .colors = {colors[from], colors[to]}});
    return static_cast<int>(scheme.ramps.size()) - 1;
}

void removeRamp(Scheme& scheme, int place)
{
    spellOutStandardRamp(scheme);
    scheme.ramps.erase(scheme.ramps.begin() + place);
    if (usesStandardRamp(scheme))
        scheme.colors = {Rgb{}}; // or the standard ramp would step in
}

void setRange(Ramp& ramp, int from, int to)
{
    const int span = std::max(ramp.to - ramp.from, 1);
    for (Stop& stop : ramp.stops)
        stop.index = from + ((stop.index - ramp.from) * (to - from) + span / 2) / span;
    ramp.from = from;
    ramp.to = to;
}

int insertStop(Ramp& ramp, int index)
{
    const std::vector<Stop> stops = stopsOf(ramp);
    if (const auto found = std::ranges::find(stops, index, &Stop::index); found != stops.end())
        return static_cast<int>(found - stops.begin());
    ColorTable colors;
    paint(ramp, colors);
    return insertInOrder(editableStops(ramp), {index, colors[index]});
}

int moveStop(Ramp& ramp, int place, int index)
{
    index = std::clamp(index, ramp.from, ramp.to);
    Stop stop = stopsOf(ramp)[place];
    if (index == stop.index)
        return place;
    std::vector<Stop>& stops = editableStops(ramp);
    stops.erase(stops.begin() + place);
    // Past the stops that are in the way if there is room beyond them, else short of them.
    const int onward = index > stop.index ? 1 : -1;
    const auto taken = [&](int entry) { return std::ranges::count(stops, entry, &Stop::index) > 0; };
    while (taken(index) && ramp.covers(index + onward))
        index += onward;
    while (taken(index) && index != stop.index)
        index -= onward;
    stop.index = index;
    return insertInOrder(stops, stop);
}

void setStopColor(Ramp& ramp, int place, Rgb color)
{
    (ramp.stops.empty() ? ramp.colors[place] : ramp.stops[place].color) = color;
}

void removeStop(Ramp& ramp, int place)
{
    if (stopsOf(ramp).size() <= 2)
        throw Error("a ramp needs two stops; delete the ramp instead");
    std::vector<Stop>& stops = editableStops(ramp);
    stops.erase(stops.begin() + place);
}

void mirror(Ramp& ramp)
{
    std::ranges::reverse(ramp.colors);
    std::ranges::reverse(ramp.stops);
    // A hard band starts at its stop, so once turned it starts where it used to end.
    int bandEnd = ramp.to;
    for (Stop& stop : ramp.stops) {
        const int turned = ramp.blend == Blend::None ? std::exchange(bandEnd, stop.index - 1) : stop.index;
        stop.index = std::min(ramp.to, ramp.from + ramp.to - turned);
    }
}

} // namespace metablobs
