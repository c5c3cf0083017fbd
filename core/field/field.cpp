#include "core/field/field.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/number_text.h"
#include "core/field/block_grid.h"
#include "core/field/block_sum.h"
#include "core/field/kernels/kernels.h"
#include "core/field/relief_source.h"
#include "core/field/stamp.h"
#include "core/field/threads.h"
#include "core/field/tint_sums.h"
#include "core/field/wall_crop.h"

#include <cstring>

namespace metablobs {
namespace {

/// The levels of error that each kind of approximation may bring to a pixel.
struct ErrorBudget {
    double discs = 0.0;     ///< shared by a block's round points
    double farPoints = 0.0; ///< shared by all unbounded points
    double oneRing = 0.0;   ///< its arcs
    double allRings = 0.0;  ///< the arcs of rings that overlap, whose worst places never coincide
    double arcPixels = 0.0; ///< however gentle a ring, its arcs stay this close to its outline
};

constexpr ErrorBudget budgetFor(Detail detail)
{
    if (detail == Detail::Levels)
        return {.discs = 0.95, .farPoints = 0.8, .oneRing = 0.4, .allRings = 2.4, .arcPixels = 0.25};
    return {.discs = 0.0, .farPoints = 0.02, .oneRing = 0.05, .allRings = 0.6, .arcPixels = 0.01};
}

template <typename Value>
void copyRows(Plane<const Value> from, Plane<Value> to)
{
    for (int y = 0; y < to.height; ++y)
        std::memcpy(to.row(y), from.row(y), to.width * sizeof(Value));
}

/// Kernels write whole rows of a block, four at a time. Where `target` is smaller, they write to a copy.
template <typename Write>
void writeClipped(Plane<std::uint8_t> target, const Write& write)
{
    if (target.width == Block::side && target.height % 4 == 0) {
        write(target);
        return;
    }
    std::array<std::uint8_t, Block::size> whole;
    write(Plane<std::uint8_t>{whole.data(), Block::side, target.height, Block::side});
    copyRows<std::uint8_t>({whole.data(), Block::side, target.height, Block::side}, target);
}

/// One thread's strip. The planes start at the corner of its margin, and those not asked for stay unused.
struct StripBuffer {
    std::vector<float> levels;
    std::vector<float> tints;
    std::vector<TintBlend> blends;
    std::unique_ptr<TintSums> tintSums;

    void makeRoom(const StripRequest& request, std::size_t size)
    {
        const auto grow = [size](auto& plane) { plane.resize(std::max(plane.size(), size)); };
        grow(levels);
        if (!request.tints)
            return;
        if (request.mixing == TintMixing::Numbers)
            grow(tints);
        else
            grow(blends);
        if (!tintSums)
            tintSums = std::make_unique<TintSums>();
    }
};

} // namespace

struct Field::State {
    int width = 0;
    int height = 0;
    Sources sources;
    std::vector<ReliefSource> reliefs;
    WallCrop crop;
    BlockGrid grid;
    Stamp stamp;
    ErrorBudget budget;
    std::vector<StripBuffer> stripBuffers = std::vector<StripBuffer>(threadCount());

    void plan(Detail detail, int margin)
    {
        budget = budgetFor(detail);
        sources.findNearZones(budget.farPoints);
        grid.build(width, height, margin, sources.boxes());
        sources.lendDistances({width, height, margin, grid.columns() * grid.rows()});
        sources.fitArcs([this](const RingSource& ring) {
            const double levels =
                std::min(budget.oneRing, budget.allRings / std::max(grid.crowdIn(ring.box), 1));
            return levels / std::max(ring.steepness(), levels / budget.arcPixels);
        });
    }

    bool isEmpty(int column, int row) const
    {
        const auto reaches = [&](const LiquidSource& liquid) {
            return !overlap(liquid.box(), grid.boxOf(column, row)).empty();
        };
        return grid.sourcesOf(column, row).empty() && std::ranges::none_of(sources.liquids(), reaches)
               && sources.unbounded().empty() && reliefs.empty();
    }

    void sum(Block& block, int column, int row, bool clamped) const
    {
        block.box = grid.boxOf(column, row);
        block.number = row * grid.columns() + column;

        sumBlobs(block, sources, grid.sourcesOf(column, row),
                 {budget.discs, sources.onlyAdd() && reliefs.empty(), clamped});
        crop.applyTo(block);
        for (const ReliefSource& relief : reliefs)
            relief.addTo(block);
    }

    void writeBlock(int column, int row, bool stamped, Plane<std::uint8_t> target) const
    {
        const std::span<const int> reaching = grid.sourcesOf(column, row);
        if (isEmpty(column, row)) {
            for (int y = 0; y < target.height; ++y)
                std::memset(target.row(y), 0, Block::side);
        } else if (stamped && reaching.size() <= Stamp::mostCopies) {
            storeStamps(stamp, reaching, grid.boxOf(column, row), target);
        } else {
            // Rows this far apart defeat the hardware's prefetcher. They arrive while the block is summed.
            for (int y = 0; y < target.height; ++y)
                __builtin_prefetch(target.row(y) + Block::side - 1, 1, 2);
            Block block;
            sum(block, column, row, true);
            storeLevels(block, target);
        }
    }

    /// Sums a row of blocks.
    void sumStrip(int row, const StripRequest& request, int stride, StripBuffer& buffer) const
    {
        const int rows = grid.boxOf(0, row).height();
        Block block;
        block.tints = request.tints ? buffer.tintSums.get() : nullptr;
        for (int column = 0; column < grid.columns(); ++column) {
            if (block.tints)
                block.tints->reset(request.mixing);
            sum(block, column, row, false);
            const int left = column * Block::side;
            copyRows<float>({block.level.data(), Block::side, rows, Block::side},
                            {&buffer.levels[left], Block::side, rows, stride});
            if (block.tints && request.mixing == TintMixing::Numbers)
                storeTints(*block.tints, {&buffer.tints[left], Block::side, rows, stride});
            else if (block.tints)
                storeBlends(*block.tints, {&buffer.blends[left], Block::side, rows, stride});
        }
    }
};

Field::Field() : m_state(std::make_unique<State>()) {}
Field::~Field() = default;

void Field::prepare(const Scene& scene, const Pose& pose, const View& view)
{
    checkView(view);
    State& state = *m_state;
    state.width = view.width;
    state.height = view.height;
    state.sources.collect(scene, pose, view, StripRequest::widestMargin);
    if (const double covered = state.sources.coveredPixels(); covered > coveredPixelLimit) {
        throw Error("the blobs cover " + toText(covered / 1e9, 1)
                    + " billion pixels between them, and a frame "
                      "may have "
                    + toText(coveredPixelLimit / 1e9)
                    + " billion; use fewer or smaller blobs, or a smaller picture");
    }
    state.crop = WallCrop(scene, view);
    state.reliefs.clear();
    for (const Relief& relief : scene.reliefs)
        state.reliefs.emplace_back(scene, relief, view);
}

Box Field::aroundSteps() const
{
    return m_state->sources.aroundSteps();
}

void Field::writeLevels(Plane<std::uint8_t> levels)
{
    State& state = *m_state;
    state.plan(Detail::Levels, 0);
    const bool stamped = state.sources.rings().empty() && state.sources.onlyAdd() && state.reliefs.empty()
                         && state.sources.stencils().empty() && state.sources.liquids().empty()
                         && !state.crop.isActive() && state.stamp.match(state.sources.points());
    parallelFor(state.grid.rows(), [&](int row) {
        for (int column = 0; column < state.grid.columns(); ++column) {
            const Box box = state.grid.boxOf(column, row);
            writeClipped({levels.row(box.top) + box.left, box.width(), box.height(), levels.stride},
                         [&](Plane<std::uint8_t> target) { state.writeBlock(column, row, stamped, target); });
        }
    });
}

void Field::forEachStrip(const StripRequest& request, FunctionRef<void(const FieldStrip&)> consume)
{
    constexpr int slack = 16;
    State& state = *m_state;
    const int margin = std::clamp(request.margin, 0, StripRequest::widestMargin);
    state.plan(request.detail, margin);
    const int stride = state.grid.columns() * Block::side + slack;
    for (StripBuffer& buffer : state.stripBuffers)
        buffer.makeRoom(request, static_cast<std::size_t>(stride) * Block::side);

    parallelWork(state.grid.rows(), [&](int worker, int row) {
        const Box box = state.grid.boxOf(0, row);
        StripBuffer& buffer = state.stripBuffers[worker];
        state.sumStrip(row, request, stride, buffer);

        const auto withinMargin = [&]<typename Value>(const std::vector<Value>& plane) -> Plane<const Value> {
            return {&plane[margin * stride + margin], state.width, box.height() - 2 * margin, stride};
        };
        FieldStrip strip{box.top + margin, worker, withinMargin(buffer.levels)};
        if (request.tints && request.mixing == TintMixing::Numbers)
            strip.tint = withinMargin(buffer.tints);
        else if (request.tints)
            strip.blend = withinMargin(buffer.blends);
        consume(strip);
    });
}

void checkView(const View& view)
{
    if (std::min(view.width, view.height) < 1 || std::max(view.width, view.height) > limits::side) {
        throw Error("a picture of " + std::to_string(view.width) + "x" + std::to_string(view.height)
                    + " cannot be drawn; each side must be 1 to " + std::to_string(limits::side) + " pixels");
    }
    constexpr double widestZoom = 1e6;
    if (!(view.scale >= 1.0 / widestZoom && view.scale <= widestZoom) || !std::isfinite(length(view.origin)))
        throw Error("the view is zoomed or moved too far to be drawn");
}

std::vector<float> sampleField(const Scene& scene, const Pose& pose, const View& view)
{
    Field field;
    field.prepare(scene, pose, view);
    std::vector<float> samples(static_cast<std::size_t>(view.width) * view.height);
    field.forEachStrip(StripRequest{.margin = 0}, [&](const FieldStrip& strip) {
        copyRows<float>(strip.level,
                        {&samples[strip.top * view.width], view.width, strip.level.height, view.width});
    });
    return samples;
}

std::vector<TintBlend> sampleBlends(const Scene& scene, const Pose& pose, const View& view)
{
    Field field;
    field.prepare(scene, pose, view);
    std::vector<TintBlend> blends(static_cast<std::size_t>(view.width) * view.height);
    field.forEachStrip({.tints = true, .mixing = TintMixing::Colors, .margin = 0},
                       [&](const FieldStrip& strip) {
                           copyRows<TintBlend>(strip.blend, {&blends[strip.top * view.width], view.width,
                                                             strip.blend.height, view.width});
                       });
    return blends;
}

} // namespace metablobs
