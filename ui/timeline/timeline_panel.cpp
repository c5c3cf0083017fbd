#include "ui/timeline/timeline_panel.h"

#include "ui/engine/engine.h"
#include "ui/timeline/range_controls.h"
#include "ui/timeline/timeline_view.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/style.h"

#include <QBoxLayout>
#include <QToolButton>

namespace metablobs {

TimelinePanel::TimelinePanel(Document& document, Engine& engine, QWidget* parent) : QWidget(parent)
{
    auto* bar = new QWidget(this);
    QHBoxLayout* row = makeRow(bar);
    row->addWidget(makeModeSwitch(engine));
    row->addSpacing(rowSpacing);
    auto* controls = new RangeControls(document, engine, bar);
    row->addWidget(controls, 1);

    auto* view = new TimelineView(document, engine, this);
    QVBoxLayout* layout = makeColumn(this);
    layout->setContentsMargins(rowSpacing, rowSpacing, rowSpacing, 0);
    layout->addWidget(bar);
    layout->addWidget(view, 1);

    connect(view, &TimelineView::renameRequested, controls, &RangeControls::renameRange);
    connect(controls, &RangeControls::notice, this, &TimelinePanel::notice);
}

QWidget* TimelinePanel::makeModeSwitch(Engine& engine)
{
    auto* pair = new QWidget(this);
    QHBoxLayout* row = makeRow(pair);
    row->setSpacing(0);
    const auto add = [&](PlayMode mode, const QString& text, const QString& tip) {
        QToolButton* button = textButton(text, tip, pair);
        button->setCheckable(true);
        button->setMinimumWidth(button->sizeHint().width());
        // Recording counts as being on the timeline.
        const auto follow = [&engine, button, mode] {
            button->setChecked((engine.mode() == PlayMode::Free) == (mode == PlayMode::Free));
        };
        connect(button, &QToolButton::clicked, &engine, [&engine, mode] { engine.setMode(mode); });
        connect(button, &QToolButton::clicked, button, follow);
        connect(&engine, &Engine::transportChanged, button, follow);
        follow();
        row->addWidget(button);
    };
    add(PlayMode::Free, tr("Free Play"), tr("Let the scene run for ever. Throws are not kept."));
    add(PlayMode::Timeline, tr("Timeline"),
        tr("Play the chosen range with its takes, exactly as it is exported."));
    return pair;
}

} // namespace metablobs
