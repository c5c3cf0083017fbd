#include "core/geometry/polygon.h"
#include "tests/bench/peers/peers.h"

#include <opencv2/imgproc.hpp>

namespace metablobs::bench {
namespace {

cv::Mat asMat(QImage& grey)
{
    return {grey.height(), grey.width(), CV_8U, grey.bits(), static_cast<std::size_t>(grey.bytesPerLine())};
}

/// Adds the part of `sprite` that lies in the frame.
void addClipped(const cv::Mat& frame, const cv::Mat& sprite, QPoint corner)
{
    const cv::Point offset(corner.x(), corner.y());
    const cv::Rect part = cv::Rect(offset, sprite.size()) & cv::Rect({}, frame.size());
    const cv::Mat target = frame(part);
    cv::add(target, sprite(part - offset), target);
}

/// One ring's images, kept between frames.
struct RingImages {
    cv::Mat outside;
    cv::Mat distances;
    cv::Mat steps;
    cv::Mat levels;
};

void fillOutside(const BlobPose& ring, const QRect& rect, cv::Mat& outside)
{
    constexpr int fractionBits = 4;
    std::vector<cv::Point> corners;
    for (const Vec2 corner : ringOutline(ring.nodes, 3)) {
        const Vec2 at = (corner - Vec2{rect.x() + 0.5, rect.y() + 0.5}) * (1 << fractionBits);
        corners.emplace_back(cvRound(at.x), cvRound(at.y));
    }
    outside.create(rect.height(), rect.width(), CV_8U);
    outside = 255;
    cv::fillPoly(outside, std::vector<std::vector<cv::Point>>{corners}, 0, cv::LINE_8, fractionBits);
}

Painter distanceTransforms(const Workload& work, int maskSize)
{
    cv::setNumThreads(0);
    cv::Mat table;
    cv::Mat(work.levelTable(255), true).convertTo(table, CV_8U);
    const auto kept = std::make_shared<std::vector<RingImages>>(work.pose.blobs.size());
    return [&work, maskSize, table, kept](QImage& levels) {
        levels.fill(0);
        for (std::size_t i = 0; i < kept->size(); ++i) {
            const BlobPose& ring = work.pose.blobs[i];
            const QRect rect = ringRect(ring);
            RingImages& images = (*kept)[i];
            fillOutside(ring, rect, images.outside);
            cv::distanceTransform(images.outside, images.distances, cv::DIST_L2, maskSize);
            images.distances.convertTo(images.steps, CV_8U, 255.0 / ring.emission.reach);
            cv::LUT(images.steps, table, images.levels);
            addClipped(asMat(levels), images.levels, rect.topLeft());
        }
    };
}

} // namespace

Painter openCvSprites(const Workload& work)
{
    cv::setNumThreads(0);
    QImage image = pointSprite(work);
    return [&work, sprite = asMat(image).clone()](QImage& levels) {
        levels.fill(0);
        const cv::Mat frame = asMat(levels);
        for (const BlobPose& point : work.pose.blobs)
            addClipped(frame, sprite, spriteRect(point).topLeft());
    };
}

Painter openCvPreciseDistance(const Workload& work)
{
    return distanceTransforms(work, cv::DIST_MASK_PRECISE);
}

Painter openCvRoughDistance(const Workload& work)
{
    return distanceTransforms(work, cv::DIST_MASK_3);
}

} // namespace metablobs::bench
