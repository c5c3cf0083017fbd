#include "tests/bench/peers/peers.h"

#include <benchmark/benchmark.h>

namespace metablobs::bench {
namespace {

void storeAndClear(float* __restrict sums, qsizetype count, uchar* __restrict levels)
{
    for (qsizetype i = 0; i < count; ++i)
        levels[i] = static_cast<uchar>(std::min(std::exchange(sums[i], 0.0F) + 0.5F, 255.0F));
}

constexpr int loopTableSteps = 2048;

void addBoundedRow(float* __restrict sums, int count, float firstX, float dy, float scale,
                   const float* __restrict table)
{
    for (int i = 0; i < count; ++i) {
        const float dx = firstX + static_cast<float>(i);
        // NOLINTNEXTLINE(bugprone-incorrect-roundings): never negative, and lround would not vectorise
        const auto step = static_cast<int>(std::sqrt(dx * dx + dy * dy) * scale + 0.5F);
        sums[i] += table[std::min(step, loopTableSteps)];
    }
}

void addUnboundedRow(float* __restrict sums, int count, float firstX, float dy, float strength)
{
    for (int i = 0; i < count; ++i) {
        const float dx = firstX + static_cast<float>(i);
        sums[i] += strength / std::sqrt(dx * dx + dy * dy + 1e-6F);
    }
}

} // namespace

Painter boundedLoop(const Workload& work)
{
    const auto sums = std::make_shared<std::vector<float>>(work.view.width * work.view.height);
    return [&work, sums, table = work.levelTable(loopTableSteps)](QImage& levels) {
        for (const BlobPose& point : work.pose.blobs) {
            const QRect box = spriteRect(point) & levels.rect();
            for (int y = box.top(); y <= box.bottom(); ++y) {
                addBoundedRow(&(*sums)[y * work.view.width + box.left()], box.width(),
                              static_cast<float>(box.left() + 0.5 - point.position.x),
                              static_cast<float>(y + 0.5 - point.position.y),
                              static_cast<float>(loopTableSteps / point.radius), table.data());
            }
        }
        storeAndClear(sums->data(), levels.sizeInBytes(), levels.bits());
    };
}

Painter unboundedLoop(const Workload& work)
{
    return [&work, sums = std::make_shared<std::vector<float>>(work.view.width)](QImage& levels) {
        for (int y = 0; y < work.view.height; ++y) {
            for (const BlobPose& point : work.pose.blobs) {
                addUnboundedRow(sums->data(), work.view.width, static_cast<float>(0.5 - point.position.x),
                                static_cast<float>(y + 0.5 - point.position.y),
                                static_cast<float>(point.emission.weight * point.radius));
            }
            storeAndClear(sums->data(), work.view.width, levels.scanLine(y));
        }
    };
}

Method additionLimit(const SharedWorkload& work)
{
    const auto setUp = [work] {
        const auto frame =
            std::make_shared<QImage>(work->view.width, work->view.height, QImage::Format_Grayscale8);
        int pixels = 0;
        for (const BlobPose& blob : work->pose.blobs) {
            const QRect box =
                (blob.kind == BlobKind::Ring ? ringRect(blob) : spriteRect(blob)) & frame->rect();
            pixels += box.width() * box.height();
        }
        return Trial{[frame, pixels] {
            constexpr int run = 4096;
            alignas(64) std::array<std::int16_t, run> sums{};
            alignas(64) std::array<std::int16_t, run> shares{};
            benchmark::DoNotOptimize(sums.data());
            benchmark::DoNotOptimize(shares.data());
            std::fill_n(frame->bits(), frame->sizeInBytes(), 0);
            for (int done = 0; done < pixels; done += run) {
#pragma GCC unroll 8
                for (int i = 0; i < run; ++i)
                    sums[i] = static_cast<std::int16_t>(sums[i] + shares[i]);
                benchmark::ClobberMemory();
            }
        }};
    };
    return {"Limit: clear, and 16-bit adds in cache", setUp};
}

} // namespace metablobs::bench
