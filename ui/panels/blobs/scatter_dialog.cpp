#include "ui/panels/blobs/scatter_dialog.h"

#include "ui/document/scene_colors.h"
#include "ui/document/selection.h"

namespace metablobs {
namespace {

/// Sizes and speeds in proportion to the canvas, and all of the look's tints.
Scatter scatterSuiting(const Scene& scene)
{
    Scatter scatter;
    const double scale = 1.0 * std::min(scene.canvas.width, scene.canvas.height) / Canvas{}.height;
    for (double* measure : {&scatter.minRadius, &scatter.maxRadius, &scatter.minSpeed, &scatter.maxSpeed})
        *measure = std::ceil(*measure * scale);
    scatter.lastTint = std::max(0, static_cast<int>(tintColors(scene).size()) - 1);
    return scatter;
}

} // namespace

ScatterDialog::ScatterDialog(Document& document, Selection& selection, QWidget* parent)
    : LiveEditDialog(document, tr("Scatter Blobs"), tr("&Add Blobs"), parent),
      m_scatter(scatterSuiting(document.scene()))
{
    connect(this, &QDialog::accepted, &selection, [this, &selection] { selection.set(m_added); });
}

} // namespace metablobs
