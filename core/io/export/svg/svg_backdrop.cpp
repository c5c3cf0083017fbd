#include "core/io/export/svg/svg_backdrop.h"

#include "core/base/number_text.h"
#include "core/shade/backdrop/backdrop_picture.h"

namespace metablobs {
namespace {

std::string numberAttribute(const std::string& name, double value)
{
    return ' ' + name + "=\"" + toText(value, 3) + '"';
}

std::string pointAttributes(const std::string& x, const std::string& y, Vec2 point)
{
    return numberAttribute(x, point.x) + numberAttribute(y, point.y);
}

std::string gradientElement(const Backdrop& backdrop, const Canvas& canvas, const View& view)
{
    const std::pair<Vec2, Vec2> ends = gradientEnds(backdrop, canvas);
    const Vec2 start = view.toPicture(ends.first);
    const Vec2 end = view.toPicture(ends.second);
    const bool radial = backdrop.type == BackdropType::Radial;
    const std::string tag = radial ? "radialGradient" : "linearGradient";
    const std::string place =
        radial ? pointAttributes("cx", "cy", start) + numberAttribute("r", distance(start, end))
               : pointAttributes("x1", "y1", start) + pointAttributes("x2", "y2", end);
    return '<' + tag + R"( id="backdrop-colors" gradientUnits="userSpaceOnUse")" + place
           + R"(><stop offset="0" stop-color=")" + toHex(backdrop.from)
           + R"("/><stop offset="1" stop-color=")" + toHex(backdrop.to) + "\"/></" + tag + ">\n";
}

} // namespace

std::string backdropAsSvg(const Scene& scene, const View& view)
{
    if (!showsBackdrop(scene.look))
        return {};
    const Backdrop& backdrop = scene.look.backdrop;
    const std::string frame =
        R"(<rect id="backdrop")" + pointAttributes("width", "height", {1.0 * view.width, 1.0 * view.height});
    if (backdrop.type != BackdropType::Picture)
        return gradientElement(backdrop, scene.canvas, view) + frame + " fill=\"url(#backdrop-colors)\"/>\n";
    if (backdrop.picture.empty())
        return frame + "/>\n";
    const Vec2 size = Vec2{1.0 * scene.canvas.width, 1.0 * scene.canvas.height} * view.scale;
    // A valid picture is base64, which needs no escaping.
    return frame + "/>\n<image" + pointAttributes("x", "y", view.toPicture({}))
           + pointAttributes("width", "height", size) + R"( preserveAspectRatio="xMidYMid slice" href=")"
           + backdrop.picture + "\"/>\n";
}

} // namespace metablobs
