#include "ui/panels/inspector/emitter_page.h"

#include "core/edit/emitter_styles.h"
#include "core/edit/tint_edits.h"
#include "core/scene/emitter/emitter_tracks.h"
#include "core/scene/emitter/particle_count.h"
#include "ui/document/document.h"
#include "ui/document/scene_text.h"
#include "ui/document/selection.h"
#include "ui/form/setting_text.h"
#include "ui/form/settings_form.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/style.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace metablobs {
namespace {

std::vector<std::size_t> selectedEmitters(const Scene& scene, const Selection& selection)
{
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < scene.emitters.size(); ++place) {
        if (selection.contains(handleOf(scene.emitters[place])))
            places.push_back(place);
    }
    return places;
}

/// The frames in which the selected emitters play out, with any others that overlap them and end. None if a
/// selected one never stops.
std::optional<FrameRange> framesOfSelected(const Scene& scene, const Selection& selection)
{
    const auto framesOf = [&](std::size_t place) {
        return scene.emitters[place].pours() ? std::nullopt : framesToPlayOut(scene, place);
    };
    const auto joined = [](FrameRange one, FrameRange other) {
        return FrameRange{std::min(one.first, other.first), std::max(one.last, other.last)};
    };
    std::optional<FrameRange> chosen;
    for (const std::size_t place : selectedEmitters(scene, selection)) {
        const std::optional<FrameRange> own = framesOf(place);
        if (!own)
            return std::nullopt;
        chosen = joined(chosen.value_or(*own), *own);
    }
    std::optional<FrameRange> all = chosen;
    for (std::size_t place = 0; chosen && place < scene.emitters.size(); ++place) {
        const std::optional<FrameRange> own = framesOf(place);
        if (own && own->first < chosen->last && chosen->first < own->last)
            all = joined(*all, *own);
    }
    return all;
}

} // namespace

EmitterPage::EmitterPage(Document& document, Selection& selection, QWidget* parent)
    : QWidget(parent), m_document(document), m_selection(selection), m_title(titleLabel(this)),
      m_playOnce(textButton(tr("Fit Timeline, Play Once"),
                            tr("Set the in and out points around these particles and those that fly with "
                               "them, for a clip that plays once"),
                            this))
{
    m_title->setObjectName("emitterTitle");
    m_playOnce->setObjectName("emitter.playOnce");
    auto* form = new SettingsForm(document, [&selection](ParamVisitor& visitor, Scene& scene) {
        for (Emitter& emitter : scene.emitters) {
            if (selection.contains(handleOf(emitter)))
                describe(visitor, emitter);
        }
    });
    form->setKeyScope([&document, &selection] {
        std::vector<SettingAddress> targets;
        for (const std::size_t place : selectedEmitters(document.scene(), selection))
            targets.push_back({.path = emitterPath(place)});
        return targets;
    });
    form->setFilter([&document](std::string_view key) {
        return !key.starts_with("tint") || showsTints(document.scene().look);
    });

    QVBoxLayout* layout = makeColumn(this);
    for (QWidget* part : std::initializer_list<QWidget*>{m_title, makeStyles(), m_playOnce, form})
        layout->addWidget(part);

    connect(m_playOnce, &QAbstractButton::clicked, this, &EmitterPage::playOnce);
    connect(&document, &Document::changed, this, &EmitterPage::summarize);
    connect(&selection, &Selection::changed, this, &EmitterPage::summarize);
    connect(&selection, &Selection::changed, form, &SettingsForm::refresh);
    summarize();
}

QWidget* EmitterPage::makeStyles()
{
    auto* styles = new QWidget;
    QHBoxLayout* row = makeRow(styles);
    for (const EmitterStyle& style : emitterStyles()) {
        QToolButton* button =
            textButton(settingLabel(style.name),
                       tr("Start again from the settings for: %1").arg(settingText(style.name)), styles);
        button->setObjectName("emitter." + QString::fromUtf8(style.name.data(), std::ssize(style.name)));
        connect(button, &QToolButton::clicked, this, [this, &style] { applyStyle(style); });
        row->addWidget(button);
    }
    return styles;
}

void EmitterPage::applyStyle(const EmitterStyle& style)
{
    m_document.edit(tr("Restyle Emitter"), [&](Scene& scene) {
        for (Emitter& emitter : scene.emitters) {
            if (m_selection.contains(handleOf(emitter)))
                style.apply(emitter, scene);
        }
    });
}

void EmitterPage::playOnce()
{
    m_document.edit(tr("Fit Timeline"), [this](Scene& scene) {
        scene.timeline.frames = framesOfSelected(scene, m_selection).value_or(scene.timeline.frames);
        scene.timeline.loop = LoopMode::Once;
    });
    emit m_document.replayWanted();
}

void EmitterPage::summarize()
{
    const Scene& scene = m_document.scene();
    const std::vector<std::size_t> places = selectedEmitters(scene, m_selection);
    const auto count = static_cast<int>(places.size());
    setVisible(count > 0);
    m_title->setText(count == 1 ? emitterTitle(scene.emitters[places.front()])
                                : tr("%n emitters", nullptr, count));
    m_playOnce->setVisible(framesOfSelected(scene, m_selection).has_value());
}

} // namespace metablobs
