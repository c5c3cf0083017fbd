#include "ui/panels/inspector/look_page.h"

#include "core/edit/transparency.h"
#include "ui/document/document.h"
#include "ui/form/settings_form.h"
#include "ui/panels/inspector/backdrop_editor.h"
#include "ui/panels/inspector/band_editor.h"
#include "ui/widgets/style.h"

#include <QBoxLayout>

#include <algorithm>
#include <array>

namespace metablobs {
namespace {

void describeLookWithoutHalo(ParamVisitor& visitor, Scene& scene)
{
    const bool wasClear = hasClearBackground(scene.look);
    const Shading shading = scene.look.shading;
    describe(visitor, scene.look);
    if (!wasClear || scene.look.shading != shading)
        avoidHalo(scene.look);
}

/// The runs of settings, from the top, between which the page has editors of its own.
enum class Section { Shading, Coloring, Backdrop, Details };

Section sectionOf(std::string_view key)
{
    constexpr std::array coloring{"smooth",      "glow",   "mixing", "background",
                                  "clear_index", "dither", "colors"};
    if (key == "shading" || key == "threshold")
        return Section::Shading;
    if (std::ranges::find(coloring, key) != coloring.end())
        return Section::Coloring;
    return key == "backdrop" ? Section::Backdrop : Section::Details;
}

} // namespace

LookPage::LookPage(Document& document, QWidget* parent) : QWidget(parent)
{
    const auto makeForm = [&](Section section) {
        auto* form = new SettingsForm(document, describeLookWithoutHalo);
        form->setKeyScope(keysBelow("look."));
        form->setFilter([section](std::string_view key) { return sectionOf(key) == section; });
        return form;
    };
    auto* bands = new BandEditor(document);
    QVBoxLayout* layout = makeColumn(this);
    layout->addWidget(makeForm(Section::Shading));
    layout->addWidget(bands);
    layout->addWidget(makeForm(Section::Coloring));
    layout->addWidget(new BackdropEditor(document));
    layout->addWidget(makeForm(Section::Details));

    const auto followShading = [&document, bands] {
        bands->setVisible(document.scene().look.shading == Shading::Bands);
    };
    connect(&document, &Document::changed, this, followShading);
    followShading();
}

} // namespace metablobs
