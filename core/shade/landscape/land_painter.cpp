#include "core/shade/landscape/land_painter.h"

#include "core/field/threads.h"
#include "core/shade/landscape/land_raster.h"

// Hidden faces need no depth buffer. On a grid, a quad can only be hidden by one that is no farther from
// the eye on either axis, so each axis is drawn from its ends toward the eye.

namespace metablobs {
namespace {

/// Clockwise, as seen from outside.
using Quad = std::array<LandVertex, 4>;

/// The `step`th of `count` cells to draw, when the eye is above cell `eye`.
int farToNear(int step, int count, double eye)
{
    const auto split = static_cast<int>(std::clamp(eye, 0.0, 1.0 * count));
    return step < split ? step : count - 1 - (step - split);
}

/// Draws some rows of the picture.
template <typename Ink>
class SlicePainter {
public:
    using Pixel = typename Ink::Pixel;

    SlicePainter(const LandScene& land, const Ink& ink, const LandRaster<Pixel>& raster)
        : m_land(land), m_look(land.scene.look), m_ink(ink), m_raster(raster)
    {
    }

    void paintGround() const
    {
        const Terrain& terrain = m_land.terrain;
        const Vec2 eye = terrain.toGrid({m_land.projection.eye().x, m_land.projection.eye().y});
        for (int down = 0; down < terrain.rows(); ++down) {
            const int row = farToNear(down, terrain.rows(), eye.y);
            for (int across = 0; across < terrain.columns(); ++across)
                paintQuad(farToNear(across, terrain.columns(), eye.x), row);
        }
    }

    /// A side that faces the eye has nothing in front of it.
    void paintSides() const
    {
        const int right = m_land.terrain.columns();
        const int bottom = m_land.terrain.rows();
        paintSide({0, bottom}, {1, 0}, right);
        paintSide({right, bottom}, {0, -1}, bottom);
        paintSide({right, 0}, {-1, 0}, right);
        paintSide({0, 0}, {0, 1}, bottom);
    }

private:
    struct Cell {
        int column;
        int row;
    };

    template <typename Shade>
    void fill(const Quad& quad, const Shade& shade) const
    {
        m_raster.triangle(quad[0], quad[1], quad[2], shade);
        m_raster.triangle(quad[0], quad[2], quad[3], shade);
    }

    template <typename Shade>
    void stroke(const Quad& quad, const Shade& shade) const
    {
        // Neighbouring quads must draw the edge that they share in the same direction.
        m_raster.line(quad[0], quad[1], shade);
        m_raster.line(quad[1], quad[2], shade);
        m_raster.line(quad[3], quad[2], shade);
        m_raster.line(quad[0], quad[3], shade);
    }

    void fillWith(const Quad& quad, Pixel pixel) const
    {
        fill(quad, [pixel](const LandVertex&, int, int) { return pixel; });
    }

    void erase(const Quad& quad) const
    {
        fill(quad, [this](const LandVertex&, int x, int y) { return m_ink.groundAt(x, y); });
    }

    auto smoothShade(float gain) const
    {
        return [this, gain](const LandVertex& at, int x, int y) {
            const float light = m_land.table.isFlooded(at.level) ? at.waterLight : at.light;
            return m_land.table.ground(at.level, light * gain, m_ink.at(x, y));
        };
    }

    /// The dry part of a quad has one colour. The shore still crosses it where the field says.
    void fillFlat(const Quad& quad, float light) const
    {
        const LandTable& table = m_land.table;
        const float level = (quad[0].level + quad[1].level + quad[2].level + quad[3].level) / 4.0F;
        const Pixel dry =
            table.ground(std::max(level, static_cast<float>(m_look.threshold)), light, m_ink.flat());
        if (std::ranges::none_of(quad,
                                 [&](const LandVertex& corner) { return table.isFlooded(corner.level); })) {
            fillWith(quad, dry);
            return;
        }
        fill(quad, [&](const LandVertex& at, int x, int y) {
            return table.isFlooded(at.level) ? m_ink.at(x, y).paint(table.water(at.waterLight)) : dry;
        });
    }

    void paintQuad(int column, int row) const
    {
        const Terrain& terrain = m_land.terrain;
        const LandVertex& a = terrain.corner(column, row);
        const LandVertex& b = terrain.corner(column + 1, row);
        const LandVertex& c = terrain.corner(column + 1, row + 1);
        const LandVertex& d = terrain.corner(column, row + 1);
        if (!m_raster.reaches(a, b, c, d))
            return;

        const Quad quad{a, b, c, d};
        const Wireframe wireframe = m_look.landscape.wireframe;
        if (wireframe == Wireframe::Only)
            erase(quad);
        else if (m_look.landscape.smooth)
            fill(quad, smoothShade(1.0F));
        else
            fillFlat(quad, terrain.quadLight(column, row));
        if (wireframe != Wireframe::Off)
            stroke(quad, smoothShade(wireframe == Wireframe::Only ? 1.15F : 0.6F));
    }

    LandVertex below(Cell cell, double level) const
    {
        const Vec2 place = m_land.terrain.toScene(cell.column, cell.row);
        // Under water, depths show only here, and at their full size they would make the block a wall.
        const double height = m_land.projection.heightOf(level);
        const double squash = m_look.landscape.water && height < 0.0 ? 0.4 : 1.0;
        const Vec2 shown = m_land.projection.toPicture({place.x, place.y, height * squash});
        return {.x = static_cast<float>(shown.x), .y = static_cast<float>(shown.y)};
    }

    /// `count` quads from `start`, in steps that run to the right as seen from outside.
    void paintSide(Cell start, Cell step, int count) const
    {
        constexpr double bedrock = 24.0; // levels
        const Terrain& terrain = m_land.terrain;
        const double bed = m_look.landscape.water ? 0.0 : std::min(0.0, terrain.lowestLevel());
        const Sunlight sun(m_look.sun, m_land.scene.canvas, m_look.camera.yaw);
        const double facing = dot({-1.0 * step.row, 1.0 * step.column, 0.0}, sun.direction);
        const auto light = static_cast<float>(m_look.sun.ambient * (0.8 + 0.3 * facing)
                                              + 0.3 * sun.intensity * std::max(0.0, facing));
        const auto paintFace = [this](const Quad& quad, Mix color) {
            if (m_look.landscape.wireframe == Wireframe::Only)
                erase(quad);
            else
                fillWith(quad, m_ink.flat().paint(color));
        };

        for (int i = 0; i < count; ++i) {
            const Cell left{start.column + i * step.column, start.row + i * step.row};
            const Cell right{left.column + step.column, left.row + step.row};
            const LandVertex& leftTop = terrain.corner(left.column, left.row);
            const LandVertex& rightTop = terrain.corner(right.column, right.row);
            const LandVertex leftGround = below(left, std::max<double>(leftTop.level, bed));
            const LandVertex rightGround = below(right, std::max<double>(rightTop.level, bed));
            paintFace({leftTop, rightTop, rightGround, leftGround}, m_land.table.water(light));
            paintFace({leftGround, rightGround, below(right, bed - bedrock), below(left, bed - bedrock)},
                      m_land.table.rock(light));
        }
    }

    const LandScene& m_land;
    const Look& m_look;
    const Ink& m_ink;
    const LandRaster<Pixel>& m_raster;
};

/// It warms toward the far edge of the land, with the sun in it when that is ahead and low.
template <typename Ink>
void paintSky(const LandScene& land, const Ink& ink, typename Ink::Pixel* row, int y)
{
    const Look& look = land.scene.look;
    const Canvas& canvas = land.scene.canvas;
    const double side = std::max(canvas.width, canvas.height);
    const double horizon =
        canvas.height / 2.0 - 0.2 * side * look.camera.zoom * std::sin(toRadians(look.camera.pitch));
    const double offCentre = toRadians(std::remainder(90.0 - look.sun.azimuth, 360.0));
    const Vec2 sun{canvas.width / 2.0 + 1.4 * side * look.camera.zoom * offCentre,
                   horizon - 0.6 * side * toRadians(look.sun.elevation)};

    const Vec2 start = land.view.toScene({0.5, y + 0.5});
    const double lowness = std::max(0.0, 1.0 - std::abs(horizon - start.y) / (0.45 * side));
    const auto base = static_cast<float>(0.9 * lowness * lowness);
    const Vec2 offset = (start - sun) / (0.028 * side); // in radii of the sun's disc
    const auto pitch = static_cast<float>(1.0 / (0.028 * side * land.view.scale));
    const auto left = static_cast<float>(offset.x);
    const auto above = static_cast<float>(offset.y * offset.y);
    for (int x = 0; x < land.view.width; ++x) {
        const float across = left + static_cast<float>(x) * pitch;
        const float squared = across * across + above;
        const float warmth =
            squared < 1.0F ? 2.0F : base + 9.0F / (squared + 30.0F) + 1.2F / (squared + 1.0F);
        row[x] = ink.at(x, y).paint(land.table.sky(warmth));
    }
}

template <typename Ink>
void paintWithInk(const LandScene& land, const Ink& ink, int lineWidth, Plane<typename Ink::Pixel> pixels)
{
    // Every slice looks at every quad, so there are only a few.
    constexpr int slices = 8;
    parallelFor(slices, [&](int slice) {
        const int top = pixels.height * slice / slices;
        const int bottom = pixels.height * (slice + 1) / slices;
        for (int y = top; y < bottom; ++y) {
            if (land.scene.look.landscape.sky)
                paintSky(land, ink, pixels.row(y), y);
            else
                ink.paintGround(y, std::span(pixels.row(y), pixels.width));
        }
        const LandRaster raster(pixels, top, bottom, lineWidth);
        const SlicePainter painter(land, ink, raster);
        painter.paintGround();
        painter.paintSides();
    });
}

} // namespace

void paintLandscape(const LandScene& land, const DitherGrid& dither, Plane<std::uint8_t> indices)
{
    paintWithInk(land, IndexInk{dither, static_cast<std::uint8_t>(land.scene.look.background)}, 1, indices);
}

void paintLandscape(const LandScene& land, const ColorTable& colors, const Sheet& sheet)
{
    paintWithInk(land, SmoothInk{colors, sheet.ground}, sheet.samples, sheet.pixels);
}

} // namespace metablobs
