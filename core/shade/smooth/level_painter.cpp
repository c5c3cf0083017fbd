#include "core/shade/smooth/level_painter.h"

#include <bitset>

namespace metablobs {
namespace {

constexpr int topLevel = BandTable::levels - 1;

class LevelRunPainter {
public:
    LevelRunPainter(const LevelPainting& painting, const RunPlan& plan, Run& run)
        : m_painting(painting), m_plan(plan), m_run(run)
    {
    }

    void paint()
    {
        Run::Values<std::int32_t> isLeft;
        paintPlainPixels(m_painting.colors, m_run, isLeft);
        for (int x = 0; x < m_run.count; ++x) {
            if (isLeft[x] == 0)
                continue;
            Paint sum;
            if (m_painting.blendsTints)
                addBlend(x, sum);
            else
                addStrongest(x, sum);
            m_run.set(x, sum);
        }
    }

private:
    void addBlend(int x, Paint& sum)
    {
        const TintBlend blend = m_run.tints[x];
        for (int part = 0; part < TintBlend::parts; ++part) {
            if (blend.share(part) > 0)
                addLevels(x, blend.tint(part), static_cast<float>(blend.share(part)) / TintBlend::whole, sum);
        }
    }

    /// The strongest tint's lead over its rival is a field too, with an edge where it passes zero.
    void addStrongest(int x, Paint& sum)
    {
        const TintBlend blend = m_run.tints[x];
        const int own = blend.pick(Mix::halfway);
        if (!m_plan.tints.varies) {
            addLevels(x, own, 1.0F, sum);
            return;
        }
        const std::array around{tintsAt(x - 1, 0), tintsAt(x + 1, 0), tintsAt(x, -1), tintsAt(x, 1)};
        const auto* other =
            std::ranges::find_if(around, [own](TintBlend near) { return near.pick(Mix::halfway) != own; });
        float lost = 0.0F;
        if (other != around.end()) {
            const int rival = other->pick(Mix::halfway);
            const auto lead = [&](TintBlend at) {
                return static_cast<float>(at.shareOf(own) - at.shareOf(rival));
            };
            const float across = lead(around[1]) - lead(around[0]);
            const float down = lead(around[3]) - lead(around[2]);
            const float span = std::sqrt(across * across + down * down) / 2.0F * m_plan.pixelSize;
            lost = std::clamp(0.5F - lead(blend) / std::max(span, 1e-3F), 0.0F, 0.5F);
            addLevels(x, rival, lost, sum);
        }
        addLevels(x, own, 1.0F - lost, sum);
    }

    TintBlend tintsAt(int x, int down) const
    {
        const FieldStrip& strip = *m_run.strip;
        const int row = m_run.row + down;
        return strip.blend.origin ? strip.blend.row(row)[m_run.left + x]
                                  : TintBlend::ofNumber(strip.tint.row(row)[m_run.left + x]);
    }

    /// Takes the pixel's levels in pieces, each within one stretch and short enough for its middle to stand
    /// for it.
    void addLevels(int x, int tint, float share, Paint& sum)
    {
        const LevelColors::Row& row = m_painting.colors.row(tint);
        const float low = m_run.low[x];
        const float high = m_run.high[x];
        for (float from = low;;) {
            const float within = std::clamp(from, 0.0F, float{topLevel});
            const LevelColors::Cell& cell = row[std::lround(within)];
            const float end = cell.last == topLevel ? high : static_cast<float>(cell.last) + 0.5F;
            const float to =
                std::min({high, end, from < topLevel ? within + LevelPainting::longestPiece : high});
            const bool isAll = from == low && to == high;
            addPiece(x, row, cell, (from + to) / 2.0F, isAll ? share : share * (to - from) / (high - low),
                     sum);
            if (to >= high)
                return;
            from = to;
        }
    }

    void addPiece(int x, const LevelColors::Row& row, const LevelColors::Cell& cell, float level, float share,
                  Paint& sum)
    {
        const float place = std::clamp<float>(level, cell.first, cell.last);
        const auto below = static_cast<int>(place);
        const float upper = (place - static_cast<float>(below)) * share;
        sum.add(row[below].paint, share - upper);
        sum.add(row[std::min(below + 1, topLevel)].paint, upper);
        for (const int pattern : cell.patterns) {
            if (pattern != 0)
                sum.add(m_painting.colors.entry(entriesOf(pattern - 1)[x]), share / 2.0F);
        }
    }

    /// A pattern is worked out for the whole run, when a pixel first shows it.
    const Run::Values<std::uint8_t>& entriesOf(int pattern)
    {
        if (!m_hasEntries[pattern]) {
            m_hasEntries[pattern] = true;
            m_painting.patterns[pattern].paintSpan(m_run.left, m_run.y(), m_entries[pattern]);
        }
        return m_entries[pattern];
    }

    static constexpr int mostPatterns = 2 * mostBands;

    const LevelPainting& m_painting;
    const RunPlan& m_plan;
    Run& m_run;
    std::bitset<mostPatterns> m_hasEntries;
    std::array<Run::Values<std::uint8_t>, mostPatterns> m_entries;
};

} // namespace

void paintLevels(const LevelPainting& painting, const RunPlan& plan, const FieldStrip& strip)
{
    paintRuns(plan, strip, [&](Run& run) { LevelRunPainter(painting, plan, run).paint(); });
}

} // namespace metablobs
