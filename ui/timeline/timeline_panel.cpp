#include "ui/timeline/timeline_panel.h"

#include "ui/engine/engine.h"
#include "ui/timeline/key_controls.h"
#include "ui/timeline/loop_marks.h"
#include "ui/timeline/range_controls.h"
#include "ui/timeline/timeline_view.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/fold_button.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/style.h"

#include <QBoxLayout>
#include <QToolButton>

namespace metablobs {

TimelinePanel::TimelinePanel(Document& document, Selection& selection, Engine& engine, QWidget* parent)
    : QWidget(parent), m_header(new QWidget), m_fold(new FoldButton(FoldButton::Weight::Aside)),
      m_body(new QWidget), m_view(new TimelineView(document, selection, engine))
{
    m_fold->setText(tr("Keys, takes and loops"));
    nameControl(m_fold, "fold", m_fold->text(), tr("Show or hide the timeline's lanes"));
    m_header->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    QHBoxLayout* row = makeRow(m_header);
    QWidget* modes = makeModeSwitch(engine);
    m_fold->setMinimumWidth(rowHeight(*this));
    m_header->setMinimumWidth(modes->sizeHint().width()
                              + rowHeight(*this)); // so that selecting keys never widens the window
    row->addWidget(modes);
    m_fold->setMaximumWidth(fontMetrics().horizontalAdvance(m_fold->text()) + rowHeight(*this) + panelMargin);
    row->addWidget(m_fold, 1);
    row->addWidget(makeLoopNote(engine), 1);

    auto* controls = new RangeControls(document, engine);

    row->addWidget(new KeyControls(m_view->keys()));
    QVBoxLayout* body = makeColumn(m_body);
    body->setContentsMargins(rowSpacing, 0, rowSpacing, 0);
    body->addWidget(controls);
    body->addWidget(m_view, 1);
    QVBoxLayout* layout = makeColumn(this);
    layout->addWidget(m_header);
    layout->addWidget(m_body, 1);

    connect(m_view, &TimelineView::renameRequested, controls, &RangeControls::renameRange);
    connect(m_view, &TimelineView::lanesAdded, this, [this] {
        if (m_view->heightForLanes() > m_view->height())
            emit roomWanted();
    });
    connect(controls, &RangeControls::notice, this, &TimelinePanel::notice);
    connect(m_fold, &QAbstractButton::clicked, this, &TimelinePanel::setUnfolded);
    connect(&engine, &Engine::transportChanged, this, [this, &engine, mode = engine.mode()]() mutable {
        if (std::exchange(mode, engine.mode()) != engine.mode() && mode != PlayMode::Free)
            setUnfolded(true);
    });
    connect(&document, &Document::loaded, this, [this, &document] {
        const Scene& scene = document.scene();
        setUnfolded(isScripted(scene) || !scene.timeline.ranges.empty());
    });
    m_fold->setChecked(true);
}

void TimelinePanel::setUnfolded(bool unfold)
{
    m_fold->setChecked(unfold);
    if (m_body->isHidden() != unfold)
        return;
    m_body->setVisible(unfold);
    setMaximumHeight(unfold ? QWIDGETSIZE_MAX : layout()->sizeHint().height());
    if (unfold)
        emit roomWanted();
}

int TimelinePanel::heightForLanes() const
{
    return m_body->isHidden()
               ? 0
               : m_body->sizeHint().height() - m_view->sizeHint().height() + m_view->heightForLanes();
}

QWidget* TimelinePanel::makeLoopNote(Engine& engine)
{
    auto* note = new OneLineLabel;
    note->setObjectName("loopNote");
    connect(&engine, &Engine::bakeProgressed, note, [&engine, note] {
        const LoopReport& report = engine.loopReport();
        note->say(loopSummary(report), report.flaw == LoopReport::Flaw::None ? OneLineLabel::Tone::Quiet
                                                                             : OneLineLabel::Tone::Warning);
    });
    return note;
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
    add(PlayMode::Timeline, tr("Replay"),
        tr("Play the chosen range with its takes, exactly as it is exported."));
    return pair;
}

} // namespace metablobs
