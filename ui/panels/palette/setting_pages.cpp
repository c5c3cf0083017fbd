#include "ui/panels/palette/setting_pages.h"

#include "core/color/scheme_edits.h"
#include "core/edit/key_edits.h"
#include "ui/document/key_commands.h"
#include "ui/form/settings_form.h"
#include "ui/panels/palette/palette_model.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/labels.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

namespace metablobs {
namespace {

QVBoxLayout* pageLayout(QWidget* page)
{
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    return layout;
}

QStringList schemeLabels(const Palette& palette)
{
    QStringList labels;
    const auto add = [&](const Scheme& scheme) {
        labels << (scheme.name.empty() ? QObject::tr("Scheme %1").arg(labels.size() + 1)
                                       : QString::fromStdString(scheme.name));
    };
    add(palette.own);
    std::ranges::for_each(palette.schemes, add);
    return labels;
}

KeyButton* schemeKey(Document& document)
{
    auto* button = new KeyButton(QObject::tr("Colour scheme"));
    button->setObjectName("scheme.key");
    const SettingAddress scheme{.path = "palette.scheme"};
    const auto follow = [&document, button, scheme] {
        button->setState(keyStates(document.scene(), {SettingAddress{}}, document.playhead())[scheme.path]);
        button->setVisible(canStepScheme(document.scene().palette));
    };
    QObject::connect(button, &KeyButton::clicked, &document, [&document, scheme] {
        toggleKeys(document, {&scheme, 1});
    });
    QObject::connect(&document, &Document::changed, button, follow);
    QObject::connect(&document, &Document::playheadMoved, button, follow);
    QMetaObject::invokeMethod(button, follow, Qt::QueuedConnection); // once it has a parent
    return button;
}

QLayout* schemeRow(PaletteModel& model, QWidget* page)
{
    auto* schemes = new ChoiceBox;
    nameControl(schemes, "schemes", QObject::tr("Colour scheme"),
                QObject::tr("The colour scheme that is shown and edited."));
    QObject::connect(schemes, &QComboBox::activated, page, [&model](int choice) {
        model.edit(QObject::tr("Change Colour Scheme"),
                   [choice](Palette& palette) { palette.scheme = choice; });
    });
    const auto schemeAction = [page, &model](const QString& label, void (*change)(Palette&)) {
        return localAction(page, label, {}, [&model, label, change] {
            model.document().edit(label, [shown = model.palette().scheme, change](Scene& scene) {
                editSchemes(scene, shown, [change](Palette& palette) { change(palette); });
            });
        });
    };
    QAction* duplicate = schemeAction(QObject::tr("Duplicate Colour Scheme"), duplicateScheme);
    QAction* remove = schemeAction(QObject::tr("Delete Colour Scheme"), removeScheme);
    const auto refresh = [&model, schemes, remove] {
        schemes->setChoices(schemeLabels(model.palette()));
        schemes->setCurrentIndex(model.palette().scheme);
        remove->setEnabled(canStepScheme(model.palette()));
    };
    QObject::connect(&model, &PaletteModel::changed, page, refresh);
    refresh();

    auto* row = new QHBoxLayout;
    row->addWidget(schemeKey(model.document()));
    row->addWidget(schemes, 1);
    row->addWidget(actionButton(duplicate, "duplicate"));
    row->addWidget(actionButton(remove, "delete"));
    return row;
}

} // namespace

QWidget* makeCyclePage(PaletteModel& model, QAction* addCycle)
{
    auto* page = new QWidget;
    auto* add = new QToolButton;
    add->setDefaultAction(addCycle);
    add->setAccessibleName(addCycle->iconText());
    add->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    auto* form = new SettingsForm(
        model.document(), [](ParamVisitor& visitor, Scene& scene) { describe(visitor, scene.palette); });
    form->setKeyScope(keysBelow("palette."));
    form->setFilter([](std::string_view key) { return key == "cycles" || key == "hue"; });
    QObject::connect(addCycle, &QAction::triggered, form, [&model, form] {
        form->reveal("cycles." + QString::number(std::ssize(model.palette().cycles) - 1));
    });

    QVBoxLayout* layout = pageLayout(page);
    layout->addWidget(add);
    layout->addWidget(form);
    layout->addStretch();
    return page;
}

QWidget* makeSchemePage(PaletteModel& model)
{
    auto* page = new QWidget;
    QVBoxLayout* layout = pageLayout(page);
    layout->addLayout(schemeRow(model, page));
    const auto walk = [](ParamVisitor& visitor, Scene& scene) {
        describe(visitor, shownScheme(scene.palette));
    };
    for (const std::string_view wanted : {"generator", "name"}) {
        auto* form = new SettingsForm(model.document(), walk);
        form->setFilter([wanted](std::string_view key) { return key == wanted; });
        layout->addWidget(form);
    }
    layout->addWidget(
        hintLabel(QObject::tr("From the bottom up: generator, plain colours, ramps, edited entries (a dot), "
                              "locks (a corner). Each hides what is below it and changes none of it."),
                  page));
    layout->addStretch();
    return page;
}

} // namespace metablobs
