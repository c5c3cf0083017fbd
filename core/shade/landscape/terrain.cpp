#include "core/shade/landscape/terrain.h"

#include "core/shade/rows.h"

namespace metablobs {
namespace {

/// A sky is brightest overhead and toward the sun, which gives slopes in shadow their form.
double ambientLight(const Look& look, const Sunlight& sun, Vec3 normal)
{
    if (!look.landscape.sky)
        return look.sun.ambient;
    return look.sun.ambient * (0.7 + 0.3 * normal.z + 0.35 * dot(Vec2{normal.x, normal.y}, sun.bearing));
}

float diffuseLight(const Look& look, const Sunlight& sun, Vec2 place, Vec3 normal, double sunShare)
{
    return static_cast<float>(ambientLight(look, sun, normal)
                              + sun.strengthAt(place) * sunShare * std::max(0.0, dot(normal, sun.direction)));
}

/// Water is lit as a flat surface, lighter over shallows, with the sun's glitter on it.
float waterLight(const Look& look, const Sunlight& sun, Vec3 eye, Vec2 place, double level, double sunShare)
{
    const double shallowness = std::clamp(level / look.threshold, 0.0, 1.0);
    const double flat = diffuseLight(look, sun, place, {0.0, 0.0, 1.0}, sunShare);
    const Vec3 sight = normalized(Vec3{place.x, place.y, 0.0} - eye);
    const double aim = dot({sight.x, sight.y, -sight.z}, sun.direction);
    const double glitter = 0.9 * sunShare * std::min(1.0, sun.strengthAt(place)) / (1.0 + 90.0 * (1.0 - aim));
    return static_cast<float>(flat * (0.75 + 0.35 * shallowness * shallowness) + glitter);
}

} // namespace

Vec3 quadNormal(Vec3 a, Vec3 b, Vec3 c, Vec3 d)
{
    return normalized(normalized(cross(b - a, c - a)) + normalized(cross(c - a, d - a)));
}

void Terrain::build(const Scene& scene, const Pose& pose, const Projection& projection, Field& field)
{
    const Look& look = scene.look;
    const Sunlight sun(look.sun, scene.canvas, look.camera.yaw);
    layOut(scene);
    sample(scene, pose, projection, field);
    std::ranges::fill(m_sunShares, 1.0);
    if (look.landscape.shadows)
        castShadows(sun, look.landscape.water);
    forEachRow(m_rows, [&](int row) { lightQuads(look, sun, row); });
    forEachRow(m_rows + 1, [&](int row) { lightCorners(look, sun, projection, row); });
    project(look, projection);
}

void Terrain::project(const Look& look, const Projection& projection)
{
    forEachRow(m_rows + 1, [&](int row) {
        for (int column = 0; column <= m_columns; ++column) {
            Vec3 surface = groundAt(column, row);
            if (look.landscape.water)
                surface.z = std::max(surface.z, 0.0);
            const Vec2 shown = projection.toPicture(surface);
            m_corners[at(column, row)].x = static_cast<float>(shown.x);
            m_corners[at(column, row)].y = static_cast<float>(shown.y);
        }
    });
}

Vec3 Terrain::groundAt(int column, int row) const
{
    const Vec2 place = toScene(column, row);
    return {place.x, place.y, m_heights[at(column, row)]};
}

void Terrain::layOut(const Scene& scene)
{
    const Vec2 size{1.0 * scene.canvas.width, 1.0 * scene.canvas.height};
    m_pitch = std::max(size.x, size.y) / (1 << scene.look.landscape.subdivisions);
    m_columns = std::max(1, static_cast<int>(std::lround(size.x / m_pitch)));
    m_rows = std::max(1, static_cast<int>(std::lround(size.y / m_pitch)));
    m_origin = (size - Vec2{1.0 * m_columns, 1.0 * m_rows} * m_pitch) / 2.0;

    const std::size_t count = at(m_columns, m_rows) + 1;
    m_corners.resize(count);
    m_heights.resize(count);
    m_shadowTops.resize(count);
    m_sunShares.resize(count);
    m_quadNormals.resize(count);
    m_quadLights.resize(count);
}

void Terrain::sample(const Scene& scene, const Pose& pose, const Projection& projection, Field& field)
{
    // A picture whose pixel centres are the grid's corners.
    const View grid{.width = m_columns + 1,
                    .height = m_rows + 1,
                    .scale = 1.0 / m_pitch,
                    .origin = m_origin - Vec2{0.5, 0.5} * m_pitch};
    field.prepare(scene, pose, grid);
    field.forEachStrip({.margin = 0}, [&](const FieldStrip& strip) {
        for (int row = 0; row < strip.level.height; ++row) {
            for (int column = 0; column <= m_columns; ++column) {
                const float level = strip.level.row(row)[column];
                m_corners[at(column, strip.top + row)].level = level;
                m_heights[at(column, strip.top + row)] = projection.heightOf(level);
            }
        }
    });
    m_lowestLevel = std::ranges::min(m_corners, {}, &LandVertex::level).level;
}

// One sweep away from the sun, a line of corners at a time. Each line inherits the top of the shadow from
// the one before, lowered by the slope of the sun's rays.
void Terrain::castShadows(const Sunlight& sun, bool water)
{
    const bool byColumns = std::abs(sun.bearing.x) >= std::abs(sun.bearing.y);
    const double main = byColumns ? sun.bearing.x : sun.bearing.y;
    const double drift = (byColumns ? sun.bearing.y : sun.bearing.x) / std::abs(main);
    const double flatness = std::max(std::hypot(sun.direction.x, sun.direction.y), 1e-6);
    const double drop = m_pitch / std::abs(main) * sun.direction.z / flatness;
    const double penumbra = 0.012 * m_pitch * std::max(m_columns, m_rows);

    const int lastLine = byColumns ? m_columns : m_rows;
    const int lastCorner = byColumns ? m_rows : m_columns;
    const auto place = [&](int step, int corner) {
        const int line = main > 0.0 ? lastLine - step : step;
        return byColumns ? at(line, corner) : at(corner, line);
    };
    for (int step = 0; step <= lastLine; ++step) {
        for (int corner = 0; corner <= lastCorner; ++corner) {
            const std::size_t here = place(step, corner);
            const double height = water ? std::max(m_heights[here], 0.0) : m_heights[here];
            const int beside = corner + (drift > 0.0 ? 1 : -1);
            double top = height;
            if (step > 0) {
                const double straight = m_shadowTops[place(step - 1, corner)];
                const double aslant =
                    beside < 0 || beside > lastCorner ? height : m_shadowTops[place(step - 1, beside)];
                top = std::max(height, straight + (aslant - straight) * std::abs(drift) - drop);
            }
            m_shadowTops[here] = top;
            m_sunShares[here] = std::max(0.0, 1.0 - (top - height) / penumbra);
        }
    }
}

void Terrain::lightQuads(const Look& look, const Sunlight& sun, int row)
{
    for (int column = 0; column < m_columns; ++column) {
        const Vec3 normal = quadNormal(groundAt(column, row), groundAt(column + 1, row),
                                       groundAt(column + 1, row + 1), groundAt(column, row + 1));
        const double sunShare = (m_sunShares[at(column, row)] + m_sunShares[at(column + 1, row)]
                                 + m_sunShares[at(column, row + 1)] + m_sunShares[at(column + 1, row + 1)])
                                / 4.0;
        const Vec2 middle = toScene(column, row) + Vec2{0.5, 0.5} * m_pitch;
        m_quadNormals[at(column, row)] = normal;
        m_quadLights[at(column, row)] = diffuseLight(look, sun, middle, normal, sunShare);
    }
}

void Terrain::lightCorners(const Look& look, const Sunlight& sun, const Projection& projection, int row)
{
    const int above = std::max(row - 1, 0);
    const int below = std::min(row, m_rows - 1);
    for (int column = 0; column <= m_columns; ++column) {
        const int left = std::max(column - 1, 0);
        const int right = std::min(column, m_columns - 1);
        const Vec3 normal = normalized(m_quadNormals[at(left, above)] + m_quadNormals[at(right, above)]
                                       + m_quadNormals[at(left, below)] + m_quadNormals[at(right, below)]);
        const Vec2 place = toScene(column, row);
        const double sunShare = m_sunShares[at(column, row)];

        LandVertex& vertex = m_corners[at(column, row)];
        vertex.light = diffuseLight(look, sun, place, normal, sunShare);
        vertex.waterLight = waterLight(look, sun, projection.eye(), place, vertex.level, sunShare);
    }
}

} // namespace metablobs
