#include "ui/timeline/range_controls.h"

#include "core/base/limits.h"
#include "core/clip/loop.h"
#include "physics/replay.h"
#include "ui/document/document.h"
#include "ui/engine/engine.h"
#include "ui/timeline/item_text.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/style.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QInputDialog>
#include <QMenu>
#include <QToolButton>

namespace metablobs {

RangeControls::RangeControls(Document& document, Engine& engine, QWidget* parent)
    : QWidget(parent), m_document(document), m_engine(engine), m_gesture(document),
      m_ranges(new ChoiceBox(this)), m_add(iconButton("add", tr("Add a named range"), this)),
      m_rename(iconButton("rename", tr("Rename the range"), this)),
      m_delete(iconButton("delete", tr("Delete the range"), this)),
      m_in(makeEndField(ItemPart::Start, tr("In"), tr("The first frame of the range"))),
      m_out(makeEndField(ItemPart::End, tr("Out"), tr("The last frame of the range"))),
      m_fresh(new QCheckBox(tr("Start Afresh"), this)), m_loop(new ChoiceBox(this)),
      m_find(textButton(tr("Find Loop Points"), tr("Move the range's ends to nearby frames that match best"),
                        this))
{
    m_ranges->setAccessibleName(tr("Range"));
    m_ranges->setToolTip(tr("The range that the timeline plays"));

    nameControl(m_fresh, "fresh", m_fresh->text(),
                tr("Put the blobs back as at the scene's start when this named range begins"));
    nameControl(m_loop, "loop", tr("Loop"),
                tr("Whether the range repeats as it is, is closed so that it has no seam, plays there and "
                   "back, or plays once"));
    m_loop->setChoices(
        {tr("Open Loop"), tr("Closed Loop"), tr("Ping-pong"), tr("Play Once")}); // as in LoopMode
    m_loop->setSizeAdjustPolicy(QComboBox::AdjustToContents);

    auto* findMenu = new QMenu(m_find);
    m_keepLength = findMenu->addAction(tr("Keep the Length"));
    m_keepLength->setCheckable(true);
    m_keepLength->setStatusTip(tr("Make Find Loop Points move both ends together"));
    m_find->setMenu(findMenu);
    m_find->setPopupMode(QToolButton::MenuButtonPopup);
    m_ranges->setMaximumWidth(7 * rowHeight(*this));

    // In a narrow window the loop's controls go on a line of their own.
    auto* ends = new QWidget;
    auto* loop = new QWidget;
    m_lines = makeRow(this);
    m_lines->setSizeConstraint(QLayout::SetNoConstraint);
    m_lines->addWidget(ends, 1);
    m_lines->addWidget(loop);
    QHBoxLayout* row = makeRow(ends);
    row->addWidget(m_ranges, 4);
    for (QWidget* control : std::initializer_list<QWidget*>{m_add, m_rename, m_delete, m_in, m_out})
        row->addWidget(control);
    row->addStretch(1);
    row = makeRow(loop);
    for (QWidget* control : std::initializer_list<QWidget*>{m_fresh, m_loop, m_find})
        row->addWidget(control);

    connect(m_ranges, &QComboBox::activated, this,
            [this](int index) { play(index == 0 ? QString() : m_ranges->itemText(index)); });
    connect(m_add, &QToolButton::clicked, this, &RangeControls::addRange);
    connect(m_rename, &QToolButton::clicked, this, &RangeControls::renameRange);
    connect(m_delete, &QToolButton::clicked, this, &RangeControls::deleteRange);
    connect(m_loop, &QComboBox::activated, this, &RangeControls::chooseLoop);
    connect(m_fresh, &QCheckBox::clicked, this, &RangeControls::setFresh);
    connect(m_find, &QToolButton::clicked, this, &RangeControls::findLoop);
    connect(&m_gesture, &EditGesture::refused, this, &RangeControls::notice);
    connect(&m_search, &BackgroundWork::failed, this, &RangeControls::notice);
    connect(&m_search, &BackgroundWork::failed, this, &RangeControls::refresh);
    connect(&document, &Document::changed, &m_search, &BackgroundWork::cancel);
    connect(&document, &Document::changed, this, &RangeControls::refresh);
    connect(&engine, &Engine::transportChanged, this, &RangeControls::refresh);
    refresh();
}

QSize RangeControls::minimumSizeHint() const
{
    return {std::max(m_lines->itemAt(0)->minimumSize().width(), m_lines->itemAt(1)->minimumSize().width()),
            m_lines->minimumSize().height()};
}

void RangeControls::resizeEvent(QResizeEvent* /*event*/)
{
    const bool fits =
        width() > m_lines->itemAt(0)->minimumSize().width() + m_lines->itemAt(1)->sizeHint().width();
    m_lines->setDirection(fits ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    updateGeometry();
}

NumberField* RangeControls::makeEndField(ItemPart end, const QString& label, const QString& tip)
{
    auto* field = new NumberField(this);
    field->setScale({{.max = limits::frame}, true});
    field->setAffixes(label, {});
    field->setAccessibleName(label);
    field->setToolTip(tip);
    field->setFixedWidth(fontMetrics().horizontalAdvance(label + " 0000") + 14);
    m_gesture.follow(field);
    connect(field, &NumberField::valueEdited, this, [this, end](double frame) {
        m_gesture.edit(shiftLabel(chosen(), end),
                       [&](Scene& scene) { setEnd(scene, chosen(), end, qRound(frame)); });
    });
    return field;
}

TimelineItem RangeControls::chosen() const
{
    return stretchCalled(m_document.scene(), m_engine.playedRange());
}

void RangeControls::play(const QString& name)
{
    m_engine.setPlayedRange(name);
    m_engine.setMode(PlayMode::Timeline);
    refresh();
}

void RangeControls::askName(const QString& title, const QString& current,
                            const std::function<void(const QString&)>& use)
{
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(tr("Name, such as idle or jump:"));
    dialog->setTextValue(current);
    connect(dialog, &QInputDialog::textValueSelected, this,
            [use](const QString& name) { use(name.trimmed()); });
    dialog->open();
}

void RangeControls::addRange()
{
    int number = 1;
    while (stretchCalled(m_document.scene(), tr("range %1").arg(number)) != TimelineItem{})
        ++number;
    askName(tr("Add Range"), tr("range %1").arg(number), [this](const QString& name) {
        const Timeline& timeline = m_document.scene().timeline;
        NamedRange range{name.toStdString(), timeline.frames};
        if (chosen().type == TimelineItem::Type::Range) { // the next clip of a set
            const int start = std::ranges::max(timeline.ranges, {},
                                               [](const NamedRange& other) { return other.frames.last; })
                                  .frames.last
                              + 1;
            range.frames = {
                std::min(start, limits::frame),
                std::min(start + framesOf(m_document.scene(), chosen()).count() - 1, limits::frame)};
            range.fresh = true;
        }
        if (m_document.edit(tr("Add Range"), [&](Scene& scene) { scene.timeline.ranges.push_back(range); }))
            play(name);
    });
}

void RangeControls::renameRange()
{
    const QString old = rangeName(m_document.scene(), chosen());
    askName(tr("Rename Range"), old, [this, old](const QString& name) {
        const TimelineItem range = stretchCalled(m_document.scene(), old);
        const auto rename = [&](Scene& scene) {
            scene.timeline.ranges[range.index].name = name.toStdString();
        };
        if (range.type == TimelineItem::Type::Range && m_document.edit(tr("Rename Range"), rename))
            m_engine.setPlayedRange(name);
    });
}

void RangeControls::deleteRange()
{
    m_document.edit(removalLabel(chosen()), [range = chosen()](Scene& scene) { removeItem(scene, range); });
}

void RangeControls::chooseLoop(int index)
{
    m_document.edit(tr("Change Loop"), [&](Scene& scene) {
        setLoop(scene, chosen(), static_cast<LoopMode>(index));
        scene.timeline.solidLoops |= loopOf(scene, chosen()) == LoopMode::Closed;
    });
    m_engine.setMode(PlayMode::Timeline); // the only mode in which a loop shows
}

void RangeControls::setFresh(bool fresh)
{
    m_document.edit(tr("Start Afresh"), [fresh, range = chosen()](Scene& scene) {
        scene.timeline.ranges[range.index].fresh = fresh;
    });
    m_engine.setMode(PlayMode::Timeline);
}

void RangeControls::findLoop()
{
    if (m_search.isBusy()) {
        m_search.cancel();
    } else {
        // Any change to the scene cancels the search, so the item is still the same when it ends.
        m_search.add([this, scene = m_document.snapshot(), stretch = chosen(),
                      keepLength = m_keepLength->isChecked()](const std::stop_token& stop) {
            const FrameRange around = framesOf(*scene, stretch);
            const int lastFrame = std::min(around.last + around.count(), limits::frame);
            const LoopPointRules rules = loopPointRules(*scene, around, keepLength);
            return [this, stretch, found = findLoopPoints(replay(scene, stop), around, lastFrame, rules)] {
                takeLoop(stretch, found);
            };
        });
    }
    refresh();
}

void RangeControls::takeLoop(TimelineItem stretch, FrameRange found)
{
    const bool same = found == framesOf(m_document.scene(), stretch);
    m_document.edit(tr("Find Loop Points"), [&](Scene& scene) {
        setEnd(scene, stretch, ItemPart::Start, found.first);
        setEnd(scene, stretch, ItemPart::End, found.last);
    });
    refresh();
    emit notice(same ? tr("No frames nearby loop better than these.")
                     : tr("Frames %1 to %2 loop best.").arg(found.first).arg(found.last));
}

void RangeControls::refresh()
{
    const Scene& scene = m_document.scene();
    const TimelineItem stretch = chosen();
    const bool named = stretch.type == TimelineItem::Type::Range;
    QStringList names{itemTitle(scene, {})};
    for (const NamedRange& range : scene.timeline.ranges)
        names << QString::fromStdString(range.name);
    m_ranges->setChoices(names);
    m_ranges->setCurrentIndex(named ? static_cast<int>(stretch.index) + 1 : 0);
    m_rename->setEnabled(named);
    m_delete->setEnabled(named);
    m_in->setValue(framesOf(scene, stretch).first);
    m_out->setValue(framesOf(scene, stretch).last);
    m_loop->setCurrentIndex(static_cast<int>(loopOf(scene, stretch)));
    m_fresh->setEnabled(named);
    m_fresh->setChecked(startsAfresh(scene, stretch));
    m_find->setText(m_search.isBusy() ? tr("Stop Searching") : tr("Find Loop Points"));
    setEnabled(m_engine.mode() != PlayMode::Recording);
}

} // namespace metablobs
