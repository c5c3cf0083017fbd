#include "ui/panels/inspector/look_page.h"

#include "core/edit/transparency.h"
#include "ui/document/document.h"
#include "ui/form/settings_form.h"
#include "ui/panels/inspector/backdrop_editor.h"
#include "ui/panels/inspector/band_editor.h"
#include "ui/widgets/style.h"

#include <QBoxLayout>

namespace metablobs {
namespace {

void describeLookWithoutHalo(ParamVisitor& visitor, Scene& scene)
{
    const bool wasClear = hasClearBackground(scene.look);
    describe(visitor, scene.look);
    if (!wasClear)
        avoidHalo(scene.look);
}

} // namespace

LookPage::LookPage(Document& document, QWidget* parent) : QWidget(parent)
{
    const auto makeForm = [&](bool leading) {
        auto* form = new SettingsForm(document, describeLookWithoutHalo);
        form->setFilter([leading](std::string_view key) {
            return key != "backdrop" && (key == "shading" || key == "threshold") == leading;
        });
        return form;
    };
    auto* bands = new BandEditor(document);
    QVBoxLayout* layout = makeColumn(this);
    layout->addWidget(makeForm(true));
    layout->addWidget(bands);
    layout->addWidget(makeForm(false));
    layout->addWidget(new BackdropEditor(document));

    const auto followShading = [&document, bands] {
        bands->setVisible(document.scene().look.shading == Shading::Bands);
    };
    connect(&document, &Document::changed, this, followShading);
    followShading();
}

} // namespace metablobs
