#include "core/base/number_text.h"
#include "core/io/export/export_job.h"
#include "core/io/export/svg/svg_backdrop.h"
#include "core/io/export/svg/svg_drawing.h"
#include "core/io/export/writers.h"
#include "core/scene/keys/keyed_scene.h"

namespace metablobs {
namespace {

constexpr QByteArrayView svgEnd = "</svg>\n";

/// Anything, even a control character or broken UTF-8, as the content of an element.
std::string xmlText(const std::string& text)
{
    QString plain = QString::fromStdString(text);
    plain.removeIf(
        [](QChar letter) { return (letter < ' ' && letter != '\n') || letter.unicode() >= 0xfffe; });
    return plain.toHtmlEscaped().toStdString();
}

std::string svgStart(const Scene& scene, const ExportPlan& plan)
{
    std::string text = R"(<?xml version="1.0" encoding="UTF-8"?>)"
                       "\n"
                       R"(<svg xmlns="http://www.w3.org/2000/svg" width=")"
                       + toText(plan.size.width()) + R"(" height=")" + toText(plan.size.height())
                       + R"(" viewBox="0 0 )" + toText(plan.view.width) + ' ' + toText(plan.view.height)
                       + R"(" fill-rule="evenodd" clip-rule="evenodd" stroke-linejoin="round">)"
                         "\n";
    if (plan.segments.size() == 1 && !plan.segments.front().name.empty())
        text += "<title>" + xmlText(plan.segments.front().name) + "</title>\n";
    if (!scene.description.empty())
        text += "<desc>" + xmlText(scene.description) + "</desc>\n";
    return text;
}

/// Shapes fuse and part, so paths cannot be morphed. Each frame is a group that SMIL shows in its turn,
/// and a viewer without SMIL shows the first.
std::string frameStart(const ExportPlan& plan, int index)
{
    constexpr int decimals = 7;
    const auto moment = [&](int step) { return toText(1.0 * step / plan.frameCount, decimals); };
    std::string values = index == 0 ? "inline" : "none;inline";
    std::string times = index == 0 ? "0" : "0;" + moment(index);
    if (index + 1 < plan.frameCount) {
        values += ";none";
        times += ';' + moment(index + 1);
    }
    const std::string ending = plan.playsOnce() ? R"(fill="freeze")" : R"(repeatCount="indefinite")";
    return R"(<g id="frame-)" + toText(index) + (index == 0 ? "\">\n" : "\" display=\"none\">\n")
           + R"(<animate attributeName="display" calcMode="discrete" )" + ending + R"( dur=")"
           + toText(plan.frameCount * plan.frameSeconds, decimals) + R"(s" values=")" + values
           + R"(" keyTimes=")" + times + "\"/>\n";
}

} // namespace

void writeSvg(ExportJob& job)
{
    const Scene& scene = job.scene();
    const ExportPlan& plan = job.plan();
    if (scene.look.shading == Shading::Lit || scene.look.shading == Shading::Landscape)
        job.notice("an SVG shows the field from above in flat colours, without the light");

    Scene spare;
    std::vector<Layers> layers;
    const bool animated = !plan.numbered && plan.frameCount > 1;
    std::optional<SvgShapes> shapes;
    job.writeEachShot([&](const Shot& shot, Output& output) {
        const Scene& keyed = withValues(scene, shot.pose.look, spare);
        if (shot.index == 0 || !shot.pose.look.empty())
            layers = layersByTint(keyed);
        if (plan.numbered || shot.index == 0) {
            output.write(svgStart(scene, plan) + backdropAsSvg(scene, plan.view));
            shapes.emplace(plan.view, animated);
        }
        const std::string drawing = drawAsSvg(keyed, layers, shot.pose, plan.view, *shapes);
        output.write(shapes->takeClipPaths());
        output.write(animated ? frameStart(plan, shot.index) + drawing + "</g>\n" : drawing);
        if (plan.numbered || shot.index + 1 == plan.frameCount)
            output.write(svgEnd);
    });
}

} // namespace metablobs
