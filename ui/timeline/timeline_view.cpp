#include "ui/timeline/timeline_view.h"

#include "ui/document/document.h"
#include "ui/engine/engine.h"
#include "ui/widgets/keys.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>

namespace metablobs {
namespace {

/// The command that a key stands for. Each keeps its keys as data rather than as shortcuts, which would
/// be ambiguous with the window's.
QAction* commandFor(const QWidget& view, const QKeyEvent& key)
{
    if (key.modifiers() & (Qt::ControlModifier | Qt::AltModifier))
        return nullptr;
    for (QAction* action : view.actions()) {
        if (action->data().toList().contains(key.key()))
            return action;
    }
    return nullptr;
}

} // namespace

TimelineView::TimelineView(Document& document, Engine& engine, QWidget* parent)
    : TimelineViewport(parent), m_document(document), m_engine(engine)
{
    setAccessibleName(tr("Timeline"));
    setToolTip(
        tr("Drag the ruler to scrub, a bar to move it, or its ends to trim it. Ctrl and the wheel zoom.\n"
           "Up and Down choose a bar. Left and Right move it: with Ctrl its start, with Shift its end.\n"
           "With no bar chosen they move the playhead. Right-click for more."));
    viewport()->setMouseTracking(true);
    addCommands();
    m_seeking.setSingleShot(true);
    m_seeking.setInterval(std::chrono::seconds(2));
    connect(&m_seeking, &QTimer::timeout, this, &TimelineView::followEngine);

    connect(&document, &Document::loaded, this, [this] {
        m_marks.selected.reset();
        zoomToFit();
    });
    connect(&document, &Document::changed, this, &TimelineView::followScene);
    connect(&engine, &Engine::frameReady, this, &TimelineView::followEngine);
    connect(&engine, &Engine::transportChanged, this, &TimelineView::followEngine);
    connect(&engine, &Engine::transportChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&engine, &Engine::bakeProgressed, this, [this](int baked, int wanted) {
        m_marks.baked = baked;
        m_marks.wanted = wanted;
        viewport()->update();
    });
    followScene();
}

void TimelineView::addCommands()
{
    const auto add = [this](const QString& text, const QVariantList& keys, const auto& run) {
        QAction* action =
            addAction(text + '\t' + QKeySequence(keys.front().toInt()).toString(QKeySequence::NativeText));
        action->setData(keys);
        connect(action, &QAction::triggered, this, run);
        return action;
    };
    const auto keys = [](auto... key) { return QVariantList{static_cast<int>(key)...}; };
    m_delete = add(tr("&Delete"), keys(Qt::Key_Delete, Qt::Key_Backspace), [this] { removeSelected(); });
    m_rename = add(tr("&Rename Range…"), keys(Qt::Key_F2), [this] { emit renameRequested(); });
    add(tr("Set &In at Playhead"), keys(Qt::Key_I), [this] { markEnd(ItemPart::Start); });
    add(tr("Set &Out at Playhead"), keys(Qt::Key_O), [this] { markEnd(ItemPart::End); });
    add(tr("Go to In"), keys(Qt::Key_Home),
        [this] { scrubTo(framesOf(m_document.scene(), played()).first); });
    add(tr("Go to Out"), keys(Qt::Key_End), [this] { scrubTo(framesOf(m_document.scene(), played()).last); });
    add(tr("Zoom In"), keys(Qt::Key_Plus, Qt::Key_Equal), [this] { zoom(1.5, m_marks.playhead); });
    add(tr("Zoom Out"), keys(Qt::Key_Minus), [this] { zoom(1.0 / 1.5, m_marks.playhead); });
    add(tr("Zoom to &Fit"), keys(Qt::Key_0), [this] { zoomToFit(); });
}

TimelineItem TimelineView::played() const
{
    return stretchCalled(m_document.scene(), m_engine.playedRange());
}

void TimelineView::enableCommands()
{
    m_delete->setEnabled(m_marks.selected && m_marks.selected->type != TimelineItem::Type::InOut);
    m_rename->setEnabled(played().type == TimelineItem::Type::Range);
}

void TimelineView::followScene()
{
    if (m_marks.selected && !exists(m_document.scene(), *m_marks.selected))
        m_marks.selected.reset();
    m_shown = m_engine.sceneWithRecording();
    setLanes(arrangeLanes(*m_shown));
}

void TimelineView::followEngine()
{
    // Takes grow as they are recorded. Showing them copies the scene, so it is done a few times a second.
    constexpr int framesBetweenCopies = 6;
    if (std::exchange(m_marks.mode, m_engine.mode()) == PlayMode::Recording
        && (m_marks.mode != PlayMode::Recording || ++m_recordedFrames % framesBetweenCopies == 0))
        followScene();
    const std::shared_ptr<const Frame> frame = m_engine.frame();
    if (!frame || m_marks.mode == PlayMode::Free)
        return;
    if (frame->playhead == m_marks.playhead || m_engine.isPlaying())
        m_seeking.stop();
    if (frame->playhead == m_marks.playhead || m_seeking.isActive() || (m_drag && !m_drag->hit))
        return;
    m_marks.playhead = frame->playhead;
    if (!m_drag)
        revealFrame(m_marks.playhead);
    viewport()->update();
}

void TimelineView::select(std::optional<TimelineItem> item)
{
    const Scene& scene = m_document.scene();
    if (item && !exists(scene, *item))
        return; // it is still being recorded
    m_marks.selected = item;
    setAccessibleDescription(!item ? QString()
                                   : tr("%1, frames %2 to %3")
                                         .arg(itemTitle(scene, *item),
                                              QString::number(framesOf(scene, *item).first),
                                              QString::number(framesOf(scene, *item).last)));
    if (item && item->isStretch() && *item != played())
        m_engine.setPlayedRange(rangeName(scene, *item));
    viewport()->update();
}

void TimelineView::scrubTo(int frame)
{
    m_engine.setMode(PlayMode::Timeline);
    m_engine.setPlaying(false);
    m_marks.playhead = std::clamp(frame, 0, extent() - 1);
    m_engine.seek(m_marks.playhead);
    m_seeking.start();
    if (!m_drag)
        revealFrame(m_marks.playhead);
    viewport()->update();
}

void TimelineView::nudge(int direction, Qt::KeyboardModifiers modifiers)
{
    const bool shift = modifiers.testFlag(Qt::ShiftModifier);
    if (!m_marks.selected)
        return scrubTo(m_marks.playhead + direction * (shift ? 10 : 1));
    const TimelineItem item = *m_marks.selected;
    ItemPart part = shift ? ItemPart::End : ItemPart::Whole;
    if (modifiers & Qt::ControlModifier)
        part = ItemPart::Start;
    m_document.edit(shiftLabel(item, part), [&](Scene& scene) { shiftItem(scene, item, part, direction); });
    select(m_marks.selected);
}

void TimelineView::markEnd(ItemPart end)
{
    m_document.edit(shiftLabel(played(), end),
                    [&](Scene& scene) { setEnd(scene, played(), end, m_marks.playhead); });
}

void TimelineView::removeSelected()
{
    if (const std::optional<TimelineItem> item = std::exchange(m_marks.selected, std::nullopt))
        m_document.edit(removalLabel(*item), [&](Scene& scene) { removeItem(scene, *item); });
}

bool TimelineView::event(QEvent* event)
{
    claimKeys(*event, {Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down});
    if (m_drag || m_marks.selected)
        claimKeys(*event, {Qt::Key_Escape});
    if (event->type() == QEvent::ShortcutOverride && commandFor(*this, *static_cast<QKeyEvent*>(event)))
        event->accept();
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        viewport()->update();
    return TimelineViewport::event(event);
}

void TimelineView::paintEvent(QPaintEvent* /*event*/)
{
    m_marks.played = played();
    m_marks.baked = m_engine.bakedFrames();
    m_marks.focused = hasFocus();
    QPainter painter(viewport());
    paintTimeline(painter, palette(), *m_shown, arrangement(), m_marks);
}

void TimelineView::mousePressEvent(QMouseEvent* event)
{
    if (m_drag)
        return;
    // Stopping adds takes, which moves the lanes, so that is all that this press does.
    if (m_engine.mode() == PlayMode::Recording)
        return m_engine.setMode(PlayMode::Timeline);
    const std::optional<TimelineLayout::Hit> hit = arrangement().hitAt(event->position());
    select(hit ? std::optional(hit->item) : std::nullopt);
    if (event->button() != Qt::LeftButton || (!hit && event->position().x() < arrangement().gutter - 4.0))
        return;
    m_drag = Drag{hit, event->position().x()};
    holdScale(true);
    if (!hit)
        scrubTo(arrangement().frameAt(event->position().x()));
}

void TimelineView::mouseMoveEvent(QMouseEvent* event)
{
    const double x = event->position().x();
    if (!m_drag) {
        const std::optional<TimelineLayout::Hit> hit = arrangement().hitAt(event->position());
        if (hit)
            viewport()->setCursor(hit->part == ItemPart::Whole ? Qt::OpenHandCursor : Qt::SplitHCursor);
        else
            viewport()->unsetCursor();
    } else if (!m_drag->hit) {
        scrubTo(arrangement().frameAt(x));
    } else if (m_drag->moved || std::abs(x - m_drag->startX) >= 3.0) {
        const TimelineLayout::Hit hit = *m_drag->hit;
        if (!std::exchange(m_drag->moved, true))
            m_document.begin(shiftLabel(hit.item, hit.part));
        const int frames = qRound(std::clamp((x - m_drag->startX) / arrangement().frameWidth, -1e8, 1e8));
        m_document.preview([&](Scene& scene) {
            if (exists(scene, hit.item))
                shiftItem(scene, hit.item, hit.part, frames);
        });
    }
}

void TimelineView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        endDrag(true);
}

void TimelineView::endDrag(bool kept)
{
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (drag && drag->moved && kept)
        m_document.commit();
    else if (drag && drag->moved)
        m_document.cancel();
    holdScale(false);
}

void TimelineView::mouseDoubleClickEvent(QMouseEvent* event)
{
    const std::optional<TimelineLayout::Hit> hit = arrangement().hitAt(event->position());
    if (hit && hit->item.type == TimelineItem::Type::Range && hit->item == played())
        emit renameRequested();
    else
        mousePressEvent(event);
}

void TimelineView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    enableCommands();
    if (m_drag) {
        if (key == Qt::Key_Escape)
            endDrag(false);
    } else if (QAction* command = commandFor(*this, *event)) {
        command->trigger();
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        nudge(key == Qt::Key_Left ? -1 : 1, event->modifiers());
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        select(arrangement().neighbour(m_marks.selected, key == Qt::Key_Up ? -1 : 1));
        revealItem(m_marks.selected.value_or(TimelineItem{}));
    } else if (key == Qt::Key_Escape) {
        select(std::nullopt);
    } else {
        TimelineViewport::keyPressEvent(event);
    }
}

void TimelineView::contextMenuEvent(QContextMenuEvent* event)
{
    enableCommands();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(actions());
    menu->popup(event->globalPos());
}

} // namespace metablobs
