#include "ui/panels/palette/entry_commands.h"

#include "core/color/entry_edits.h"
#include "core/color/ramp_edits.h"
#include "core/edit/apply_palette.h"
#include "core/io/palette/palette_file.h"
#include "ui/panels/palette/palette_model.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/style.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace metablobs {

EntryCommands::EntryCommands(PaletteModel& model, QWidget* panel)
    : QObject(panel), m_model(model), m_menu(new QMenu(panel))
{
    const auto add = [&](const QString& text, const QList<QKeySequence>& keys, std::function<void()> run) {
        QAction* action = localAction(panel, text, keys, std::move(run));
        m_menu->addAction(action);
        return action;
    };
    const auto addEdit = [&](const QString& text, const QList<QKeySequence>& keys, auto change) {
        return add(text, keys, [this, label = QString(text).remove('&'), change] {
            m_model.edit(label, [&](Palette& palette) { change(palette, m_model.selection()); });
        });
    };
    const auto rotation = [](int places) {
        return
            [places](Palette& palette, const EntrySet& entries) { rotateEntries(palette, entries, places); };
    };

    add(tr("&Copy Colours"), QKeySequence::keyBindings(QKeySequence::Copy), [this] { copy(); });
    add(tr("&Paste Colours"), QKeySequence::keyBindings(QKeySequence::Paste), [this] { paste(); });
    add(tr("Select &All Entries"), {QKeySequence::SelectAll},
        [this] { m_model.select(~EntrySet(), m_model.current()); });
    m_selectRamp = add(tr("&Select Whole Ramp"), {Qt::SHIFT | Qt::Key_A}, [this] { selectRamp(); });
    m_menu->addSeparator();
    m_ramp = add(tr("Add Ra&mp over Selection"), {Qt::SHIFT | Qt::Key_G}, [this] { addRamp(); });
    m_cycle = add(tr("C&ycle Selected Entries"), {Qt::SHIFT | Qt::Key_Y}, [this] { addCycle(); });
    m_reorderings = {addEdit(tr("&Reverse Colours"), {Qt::SHIFT | Qt::Key_R}, reverseEntries),
                     addEdit(tr("Rotate Colours &Down"), {Qt::CTRL | Qt::Key_Left}, rotation(-1)),
                     addEdit(tr("Rotate Colours &Up"), {Qt::CTRL | Qt::Key_Right}, rotation(1))};
    m_menu->addSeparator();
    m_lock = add(tr("&Lock Entries"), {Qt::SHIFT | Qt::Key_L}, [this] { toggleLock(); });
    m_lock->setCheckable(true);
    m_revert = addEdit(tr("Re&vert Edited Entries"), {Qt::Key_Delete, Qt::Key_Backspace}, revertEntries);
    addEdit(tr("&Flatten to Plain Colours"), {}, [](Palette& palette, const EntrySet&) { flatten(palette); });

    connect(&model, &PaletteModel::changed, this, &EntryCommands::refresh);
    refresh();
}

void EntryCommands::refresh()
{
    const EntrySet unlocked = m_model.selection() & ~entriesOf(m_model.palette().locks);
    m_lock->setChecked(unlocked.none());
    m_revert->setEnabled((unlocked & entriesOf(shownScheme(m_model.palette()).entries)).any());
    m_selectRamp->setEnabled(m_model.ramp() != nullptr);
    for (QAction* action : std::as_const(m_reorderings))
        action->setEnabled(unlocked.count() > 1);
}

void EntryCommands::copy()
{
    QStringList codes;
    for (const int index : indicesOf(m_model.selection()))
        codes << toQColor(m_model.colors()[index]).name();
    QGuiApplication::clipboard()->setText(codes.join('\n'));
}

/// One colour fills the selection; more go in from its first entry on.
void EntryCommands::paste()
{
    const std::vector<Rgb> colors = colorsInText(QGuiApplication::clipboard()->text());
    if (colors.empty()) {
        emit m_model.notice(tr("The clipboard holds no colours. Copy hex codes, such as #ff8800."));
        return;
    }
    if (colors.size() == 1) {
        m_model.fill(colors.front());
        return;
    }
    const int first = indicesOf(m_model.selection()).front();
    std::vector<std::string> notices;
    m_model.gesture().edit(tr("Paste Colours"), [&](Scene& scene) {
        notices = applyPalette(scene, colors, {Spread::AtIndex, first});
    });
    m_model.select(entryRange(first, std::min(first + static_cast<int>(colors.size()), paletteSize) - 1),
                   first);
    m_model.report(tr("Pasted %1 colours").arg(colors.size()), notices);
}

void EntryCommands::selectRamp()
{
    if (const Ramp* ramp = m_model.ramp())
        m_model.select(entryRange(ramp->from, ramp->to), ramp->from);
}

void EntryCommands::addRamp()
{
    const std::vector<int> indices = indicesOf(m_model.selection());
    if (indices.size() < 2) {
        emit m_model.notice(tr("Select a range of entries first: the ramp runs from its first to its last."));
        return;
    }
    int place = 0;
    if (!m_model.edit(tr("Add Ramp"), [&](Palette& palette) {
            place = metablobs::addRamp(palette, indices.front(), indices.back());
        }))
        return;
    const EntrySet covering =
        entriesOf(shownScheme(m_model.palette()).entries) & entryRange(indices.front(), indices.back());
    if (covering.any())
        emit m_model.notice(tr("Edited entries stay on top of the new ramp. Delete reverts them."));
    else
        m_model.selectInRamp(place, indices.back());
}

void EntryCommands::addCycle()
{
    const std::vector<int> indices = indicesOf(m_model.selection());
    if (indices.size() < 2) {
        emit m_model.notice(tr("Select the range of entries to cycle first."));
        return;
    }
    const Cycle cycle{.from = indices.front(), .to = indices.back()};
    if (m_model.edit(tr("Add Cycle"), [&](Palette& palette) { palette.cycles.push_back(cycle); }))
        emit cycleAdded();
}

void EntryCommands::toggleLock()
{
    const bool lock = m_lock->isChecked();
    m_model.edit(lock ? tr("Lock Entries") : tr("Unlock Entries"), [&](Palette& palette) {
        (lock ? lockEntries : unlockEntries)(palette, m_model.selection());
    });
}

} // namespace metablobs
