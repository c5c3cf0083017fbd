#pragma once

#include "core/scene/blob/blob.h"

#include <QColor>
#include <QString>

#include <optional>
#include <vector>

namespace metablobs {

struct Pose;
struct Scene;

/// The field along a line, at evenly spaced places.
struct FieldProfile {
    struct Part {
        QString name;
        int hue = 0; ///< degrees; a blob keeps its own from frame to frame
        std::vector<double> levels;
        std::optional<BlobId> blob = {};

        QColor colorOn(const QColor& ground) const
        {
            return QColor::fromHsl(hue, 190, ground.lightness() < 128 ? 165 : 100);
        }
    };

    std::vector<Vec2> places;
    std::vector<double> sum;
    std::vector<Part> parts; ///< the reliefs, then the blobs that add most, in the pose's order
    double threshold = 0.0;

    double length() const { return places.empty() ? 0.0 : distance(places.front(), places.back()); }
};

/// The first place is `from`, and the last `to`.
FieldProfile takeProfile(const Scene& scene, const Pose& pose, Vec2 from, Vec2 to);

} // namespace metablobs
