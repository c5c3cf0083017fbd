#pragma once

#include "ui/canvas/stage.h"

class QPainter;

namespace metablobs {

class Selection;

/// What is drawn over the picture to explain it.
struct Overlays {
    bool skeleton = false; ///< nodes, springs and outlines; also walls and obstacles
    bool velocities = false;
    bool edge = false; ///< the traced edge at the threshold
    bool onionSkin = false;
};

/// What a figure calls a blob.
struct BlobLabel {
    BlobId blob = 0;
    QString text;
    QColor color;
};

void paintOverlays(QPainter& painter, const Stage& stage, const Overlays& overlays);
void paintSelection(QPainter& painter, const Stage& stage, const Selection& selection);
void paintBlobLabels(QPainter& painter, const Stage& stage, std::span<const BlobLabel> labels);

/// The walls and the obstacles, visible or not.
void paintWorld(QPainter& painter, const Stage& stage);

std::vector<Vec2> outlineOf(const Obstacle& obstacle);

} // namespace metablobs
