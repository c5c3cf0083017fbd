#pragma once

#include <QImage>
#include <QStringList>

#include <vector>

namespace metablobs {

class ExportJob;

/// What a program needs to draw the scene's points the classic way: add each ball's lightmap to a
/// cleared screen with its top left cell at the ball's corner, then limit the sums to 0..255.
struct DosKit {
    struct Ball {
        int side = 0;   ///< of its square lightmap
        int offset = 0; ///< where that starts in `lightmaps`
    };

    QImage picture; ///< the first frame
    int frames = 0;
    std::vector<Ball> balls;
    std::vector<int> lightmaps; ///< row by row; balls that look alike share one
    std::vector<int> corners;   ///< x and y, for each ball, for each frame
    std::vector<int> cycles;    ///< the first and last entry of each range that cycles

    /// 1 when every cell is from 0 to 255; else 2, and the cells are signed.
    int bytesPerCell() const;
};

/// Gives notice when the tables do not add up to the picture. Throws Error when they would be too large.
DosKit buildKit(ExportJob& job);

/// The files of the binary kit that is exported to `path`.
QStringList kitPaths(const QString& path);

} // namespace metablobs
