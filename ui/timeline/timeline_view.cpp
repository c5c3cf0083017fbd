#include "ui/timeline/timeline_view.h"

#include "core/scene/owners.h"
#include "ui/document/document.h"
#include "ui/document/key_commands.h"
#include "ui/document/selection.h"
#include "ui/engine/engine.h"
#include "ui/timeline/item_text.h"
#include "ui/timeline/take_commands.h"
#include "ui/widgets/keys.h"

#include <QAction>
#include <QMouseEvent>
#include <QPainter>

namespace metablobs {

TimelineView::TimelineView(Document& document, Selection& selection, Engine& engine, QWidget* parent)
    : TimelineViewport(parent), m_document(document), m_selection(selection), m_engine(engine),
      m_keys(document, selection, nullptr)
{
    setAccessibleName(tr("Timeline"));
    setToolTip(
        tr("Drag the ruler to scrub, a bar to move it, or its ends to trim it. Ctrl and the wheel zoom.\n"
           "Up and Down choose a bar. Left and Right move it: with Ctrl its start, with Shift its end.\n"
           "Drag round keys to select them, and drag one to move them: with Ctrl, copies.\n"
           "With nothing chosen Left and Right move the playhead. Right-click for more."));
    viewport()->setMouseTracking(true);
    addCommands();
    m_seeking.setSingleShot(true);
    m_seeking.setInterval(std::chrono::seconds(2));
    connect(&m_seeking, &QTimer::timeout, this, &TimelineView::followEngine);

    connect(&document, &Document::loaded, this, [this] {
        endDrag(false);
        m_marks.selected.reset();
        zoomToFit();
    });
    connect(&document, &Document::changed, this, &TimelineView::followScene);
    connect(&m_work, &BackgroundWork::failed, &document, &Document::refused);
    connect(&m_keys, &KeySelection::keySet, this, [this](std::size_t track) {
        select(std::nullopt);
        revealItem({TimelineItem::Type::Track, track});
    });
    connect(&m_keys, &KeySelection::changed, viewport(), qOverload<>(&QWidget::update));
    connect(&engine, &Engine::frameReady, this, &TimelineView::followEngine);
    connect(&engine, &Engine::transportChanged, this, &TimelineView::followEngine);
    connect(&engine, &Engine::transportChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&engine, &Engine::bakeProgressed, this, [this](int baked, int wanted) {
        m_marks.baked = baked;
        m_marks.wanted = wanted;
        m_marks.loop = m_engine.loopReport();
        viewport()->update();
    });
    followScene();
}

void TimelineView::addCommands()
{
    const auto onKeys = [this] { return !m_keys.ids().empty(); };
    const auto onTake = [this] {
        return m_marks.selected && m_marks.selected->type == TimelineItem::Type::Take;
    };
    m_commands.add(
        tr("&Delete"), {Qt::Key_Delete, Qt::Key_Backspace}, [this] { removeSelected(); },
        [this, onKeys] {
            return onKeys() || (m_marks.selected && m_marks.selected->type != TimelineItem::Type::InOut);
        });
    m_commands.add(
        tr("&Rename Range…"), {Qt::Key_F2}, [this] { emit renameRequested(); },
        [this] { return played().type == TimelineItem::Type::Range; });
    m_commands.add(
        tr("&Copy Keys"), {Qt::CTRL | Qt::Key_C}, [this] { m_keys.copy(); }, onKeys);
    m_commands.add(
        tr("&Paste Keys at Playhead"), {Qt::CTRL | Qt::Key_V}, [this] { m_keys.paste(); },
        [this] { return m_keys.canPaste(); });
    m_commands.add(
        tr("Select &All Keys"), {Qt::CTRL | Qt::Key_A}, [this] { m_keys.selectAll(); },
        [this] { return !m_document.scene().tracks.empty(); });
    m_commands.add(
        tr("&Smooth Take"), {}, [this] { smoothTake(m_document, m_marks.selected->index); }, onTake);
    m_commands.add(
        tr("&Turn Take into Keys"), {},
        [this] { turnTakeIntoKeys(m_document, m_marks.selected->index, m_work); },
        [this, onTake] {
            return onTake()
                   && findBlob(m_document.scene(),
                               m_document.scene().takes[m_marks.selected->index].subject());
        });
    m_commands.add(
        tr("C&lear Animation"), {},
        [this] { m_document.edit(tr("Clear Animation"), [](Scene& scene) { clearAnimation(scene); }); },
        [this] { return isScripted(m_document.scene()) || !m_document.scene().timeline.ranges.empty(); });
    m_commands.add(tr("Set &In at Playhead"), {Qt::Key_I}, [this] { markEnd(ItemPart::Start); });
    m_commands.add(tr("Set &Out at Playhead"), {Qt::Key_O}, [this] { markEnd(ItemPart::End); });
    m_commands.add(tr("Go to In"), {Qt::Key_Home},
                   [this] { scrubTo(framesOf(m_document.scene(), played()).first); });
    m_commands.add(tr("Go to Out"), {Qt::Key_End},
                   [this] { scrubTo(framesOf(m_document.scene(), played()).last); });
    m_commands.add(tr("Zoom In"), {Qt::Key_Plus, Qt::Key_Equal}, [this] { zoom(1.5, m_marks.playhead); });
    m_commands.add(tr("Zoom Out"), {Qt::Key_Minus}, [this] { zoom(1.0 / 1.5, m_marks.playhead); });
    m_commands.add(tr("Zoom to &Fit"), {Qt::Key_0}, [this] { zoomToFit(); });
}

TimelineItem TimelineView::played() const
{
    return stretchCalled(m_document.scene(), m_engine.playedRange());
}

void TimelineView::followScene()
{
    // An item goes by its place, which another takes when it is removed.
    if (const std::optional<TimelineItem> item = m_marks.selected;
        item
        && (!exists(m_document.scene(), *item) || !exists(*m_shown, *item)
            || blobOf(m_document.scene(), *item) != blobOf(*m_shown, *item)))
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
    if (item) {
        m_keys.set({});
        selectBlobOf(*item);
    }
    m_commands.refresh();
    setAccessibleDescription(!item ? QString()
                                   : tr("%1, frames %2 to %3")
                                         .arg(itemTitle(scene, *item),
                                              QString::number(framesOf(scene, *item).first),
                                              QString::number(framesOf(scene, *item).last)));
    if (item && item->isStretch() && *item != played())
        m_engine.setPlayedRange(rangeName(scene, *item));
    viewport()->update();
}

void TimelineView::selectBlobOf(TimelineItem item)
{
    const std::optional<BlobId> blob = blobOf(m_document.scene(), item);
    if (blob && savedAddress(m_document.scene(), {*blob}) && !m_selection.contains(*blob))
        m_selection.set({*blob});
}

/// Its title stands for all its keys.
void TimelineView::pressTrack(const QMouseEvent& event, TimelineItem track)
{
    select(std::nullopt);
    if (event.position().x() < arrangement().gutter - 6.0) {
        m_keys.selectTrack(track.index, event.modifiers().testFlag(Qt::ShiftModifier));
        return selectBlobOf(track);
    }
    m_keyDrag.emplace(m_keys, arrangement(), event.position(), event.modifiers());
    if (m_keyDrag->key())
        selectBlobOf(track);
    if (event.button() == Qt::LeftButton)
        holdScale(true);
    else
        m_keyDrag.reset();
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
    if (!m_keys.ids().empty())
        return m_keys.move(direction * (shift ? 10 : 1));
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
    if (!m_keys.ids().empty())
        m_keys.remove();
    else if (const std::optional<TimelineItem> item = std::exchange(m_marks.selected, std::nullopt))
        m_document.edit(removalLabel(*item), [&](Scene& scene) { removeItem(scene, *item); });
}

bool TimelineView::event(QEvent* event)
{
    claimKeys(*event, {Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down});
    if (m_drag || m_keyDrag || m_marks.selected || !m_keys.ids().empty())
        claimKeys(*event, {Qt::Key_Escape});

    if (event->type() == QEvent::ShortcutOverride && m_commands.commandFor(*static_cast<QKeyEvent*>(event)))
        event->accept();
    if (event->type() == QEvent::WindowBlocked)
        endDrag(false);
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        viewport()->update();
    return TimelineViewport::event(event);
}

void TimelineView::paintEvent(QPaintEvent* /*event*/)
{
    m_marks.played = played();
    m_marks.baked = m_engine.bakedFrames();
    m_marks.focused = hasFocus();
    m_marks.keys = m_keys.ids();
    m_marks.band = m_keyDrag ? m_keyDrag->band() : QRectF();
    QPainter painter(viewport());
    paintTimeline(painter, palette(), *m_shown, arrangement(), m_marks);
}

void TimelineView::mousePressEvent(QMouseEvent* event)
{
    if (m_drag || m_keyDrag)
        return;
    // Stopping adds takes, which moves the lanes, so that is all that this press does.
    if (m_engine.mode() == PlayMode::Recording)
        return m_engine.setMode(PlayMode::Timeline);
    const std::optional<TimelineLayout::Hit> hit = arrangement().hitAt(event->position());
    if (hit && hit->item.type == TimelineItem::Type::Track)
        return pressTrack(*event, hit->item);
    const bool belowRows =
        event->position().y() > arrangement().laneRect(static_cast<int>(arrangement().lanes.size())).top();
    if (belowRows && !m_document.scene().tracks.empty() && event->button() == Qt::LeftButton) {
        select(std::nullopt);
        m_keyDrag.emplace(m_keys, arrangement(), event->position(), event->modifiers());
        return;
    }
    select(hit ? std::optional(hit->item) : std::nullopt);
    if (const std::optional<TimelineItem> titled = arrangement().titleAt(event->position()))
        selectBlobOf(*titled);
    m_keys.set({});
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
    if (m_keyDrag) {
        m_keyDrag->move(event->position(), event->modifiers());
    } else if (!m_drag) {
        const std::optional<TimelineLayout::Hit> hit = arrangement().hitAt(event->position());
        if (hit
            && (hit->item.type != TimelineItem::Type::Track
                || keyAt(*m_shown, arrangement(), event->position())))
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
    if (m_keyDrag) {
        m_keyDrag->end(kept);
        if (const std::optional<int> frame = m_keyDrag->clickedFrame(); frame && kept)
            scrubTo(*frame);
        m_keyDrag.reset();
    }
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
    else if (hit && hit->item.type == TimelineItem::Type::Track && m_keys.ids().empty())
        toggleKeys(m_document, std::vector{m_document.scene().tracks[hit->item.index].setting});
    else
        mousePressEvent(event);
}

void TimelineView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (m_drag || m_keyDrag) {
        if (key == Qt::Key_Escape)
            endDrag(false);
    } else if (QAction* command = m_commands.commandFor(*event)) {
        command->trigger();
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        nudge(key == Qt::Key_Left ? -1 : 1, event->modifiers());
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        select(arrangement().neighbour(m_marks.selected, key == Qt::Key_Up ? -1 : 1));
        revealItem(m_marks.selected.value_or(TimelineItem{}));
    } else if (key == Qt::Key_Escape) {
        select(std::nullopt);
        m_keys.set({});
    } else {
        TimelineViewport::keyPressEvent(event);
    }
}

void TimelineView::contextMenuEvent(QContextMenuEvent* event)
{
    if (!m_drag && !m_keyDrag)
        m_commands.showMenu(event->globalPos());
}

} // namespace metablobs
