#include "ui/form/settings_form.h"

#include "core/edit/key_edits.h"
#include "ui/document/key_commands.h"
#include "ui/form/form_row.h"
#include "ui/form/setting_editor.h"
#include "ui/form/setting_text.h"
#include "ui/widgets/style.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QTimer>

namespace metablobs {
namespace {

/// A refusal starts with a key path, which says nothing new under the row of that very key.
QString withoutOwnPath(const QString& reason, const QString& path)
{
    const QString place = reason.section(": ", 0, 0);
    const bool own = !place.contains(' ') && (place == path || place.endsWith('.' + path));
    const QString cause = reason.section(": ", 1);
    return own ? cause.left(1).toUpper() + cause.mid(1) : reason;
}

void scrollToWidget(QWidget* widget)
{
    for (QWidget* above = widget; above; above = above->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(above))
            return area->ensureWidgetVisible(widget, 0, 0);
    }
}

} // namespace

SettingsForm::SettingsForm(Document& document, Walk walk, QWidget* parent)
    : QWidget(parent), m_document(document), m_gesture(document), m_walk(std::move(walk)),
      m_layout(makeColumn(this))
{
    m_layout->setAlignment(Qt::AlignTop);
    connect(&document, &Document::changed, this, &SettingsForm::refresh);
    m_following.setSingleShot(true);
    m_following.setInterval(std::chrono::milliseconds(80));
    connect(&m_following, &QTimer::timeout, this, &SettingsForm::refresh);
    connect(&document, &Document::playheadMoved, this, [this] {
        if (m_keyScope && !m_following.isActive())
            m_following.start();
    });
}

void SettingsForm::setFilter(KeyFilter filter)
{
    m_filter = std::move(filter);
    refresh();
}

void SettingsForm::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void SettingsForm::refresh()
{
    if (!isVisible())
        return;
    ++m_refreshes;
    explain(nullptr, {});
    // A `describe` may write back what it read, and the document's scene is shared with other threads.
    Scene scene = m_document.shown();
    const Setting root = readSettings([&](ParamVisitor& visitor) { m_walk(visitor, scene); }, m_filter);

    QHash<QString, FormRow*> unused = std::exchange(m_rows, {});
    std::vector<FormRow*> order;
    for (const PlannedRow& plan : planRows(root, m_folds)) {
        FormRow* row = unused.take(plan.identity());
        order.push_back(row ? row : buildRow(plan));
        order.back()->display(plan, scene);
        m_rows.insert(plan.identity(), order.back());
    }
    if (order != m_order)
        arrange(order);
    if (m_keyScope)
        showKeys();
    // A row may be in the middle of one of its own signals, so it only leaves the form for now.
    for (FormRow* row : unused) {
        if (row->editor())
            disconnect(row->editor(), &SettingEditor::changed, this, nullptr);
        row->hide();
        row->setParent(nullptr);
        row->deleteLater();
    }
}

std::vector<SettingAddress> SettingsForm::settingsOf(const FormRow& row) const
{
    return row.keyButton() ? settingsIn(m_keyScope(), row.path().toStdString())
                           : std::vector<SettingAddress>();
}

bool SettingsForm::wasEditedLast(const FormRow& row) const
{
    return m_lastEdits.settings == settingsOf(row) && m_lastEdits.frame == m_document.playhead()
           && m_lastEdits.after == m_document.snapshot();
}

void SettingsForm::key(const FormRow& row)
{
    m_document.settle();
    const std::vector<SettingAddress> settings = settingsOf(row);

    if (!wasEditedLast(row) || !keyLastChange(m_document, *m_lastEdits.before, settings))
        toggleKeys(m_document, settings);
}

void SettingsForm::showKeys()
{
    const auto states = keyStates(m_document.scene(), m_keyScope(), m_document.playhead());
    for (const FormRow* row : m_order) {
        const auto state = states.find(row->path().toStdString());
        if (row->keyButton())
            row->keyButton()->setState(state == states.end() ? KeyButton::State::Unkeyed : state->second);
    }
}

void SettingsForm::arrange(const std::vector<FormRow*>& rows)
{
    m_order = rows;
    while (m_layout->count() > 0)
        delete m_layout->takeAt(0);
    // New widgets join the end of the window's tab order. The form marks where they belong, and for that
    // it must be able to take the focus.
    setFocusPolicy(Qt::TabFocus);
    QWidget* previous = this;
    for (FormRow* row : rows) {
        m_layout->addWidget(row);
        row->show();
        for (QWidget* control : row->findChildren<QWidget*>()) {
            if (control->focusPolicy() & Qt::TabFocus && control->window() == window())
                setTabOrder(std::exchange(previous, control), control);
        }
    }
    setFocusPolicy(Qt::NoFocus);
}

void SettingsForm::reveal(const QString& path)
{
    const QString list = path.section('.', 0, -2) + '.';
    for (auto fold = m_folds.begin(); fold != m_folds.end(); ++fold) {
        if (fold.key().startsWith(list) && fold.key().count('.') == path.count('.'))
            fold.value() = false;
    }
    for (qsizetype last = 0; last <= path.count('.'); ++last)
        m_folds[path.section('.', 0, last)] = true;
    refresh();
    // Once layouts have settled. From the last row up, so that as much of the item shows as fits.
    QTimer::singleShot(50, this, [this, path] {
        std::for_each(m_order.crbegin(), m_order.crend(), [&](auto* row) {
            if (row->path() == path || row->path().startsWith(path + '.'))
                scrollToWidget(row);
        });
    });
}

FormRow* SettingsForm::buildRow(const PlannedRow& plan)
{
    auto* row = new FormRow(plan, m_keyScope != nullptr, this);
    if (row->keyButton())
        connect(row->keyButton(), &KeyButton::clicked, this, [this, row] { key(*row); });
    if (row->editor())
        connectEditor(row, tr("Change %1").arg(settingLabel(plan.setting->param)));
    connectButton(row, plan);
    connect(row, &FormRow::foldToggled, this, [this, row](bool open) {
        m_folds[row->path()] = open;
        refresh();
    });
    return row;
}

void SettingsForm::connectEditor(FormRow* row, const QString& undoLabel)
{
    const SettingEditor* editor = row->editor();
    connect(editor, &SettingEditor::changed, this,
            [this, row, undoLabel](const Json& value, const QString& part) {
                apply(row, undoLabel, part.isEmpty() ? row->path() : row->path() + '.' + part,
                      NewValue{value});
            });
    connect(editor, &SettingEditor::refused, this,
            [this, row](const QString& reason) { explain(row, reason); });
    connect(editor, &SettingEditor::dragBegan, &m_gesture, &EditGesture::begin);
    connect(editor, &SettingEditor::dragEnded, &m_gesture, &EditGesture::end);
}

void SettingsForm::connectButton(FormRow* row, const PlannedRow& plan)
{
    const QString list = settingLabel(plan.setting->param);
    if (plan.type == PlannedRow::Type::List) {
        connect(row, &FormRow::buttonClicked, this, [this, row, list] {
            m_folds[row->path()] = true;
            if (!apply(row, tr("Add to %1").arg(list), row->path(), AppendItem{}))
                return;
            const auto isItem = [row](const FormRow* other) {
                return other->path().section('.', 0, -2) == row->path();
            };
            reveal(row->path() + '.' + QString::number(std::ranges::count_if(m_order, isItem) - 1));
        });
    } else if (plan.type == PlannedRow::Type::Item) {
        connect(row, &FormRow::buttonClicked, this, [this, row, list] {
            const EraseItem erase{row->path().section('.', -1).toUInt()};
            apply(row, tr("Remove from %1").arg(list), row->path().section('.', 0, -2), erase);
        });
    }
}

bool SettingsForm::apply(FormRow* row, const QString& undoLabel, const QString& path,
                         const SettingChange& change)
{
    const auto edit = [&](Scene& scene) {
        const Scene before = m_followUp ? scene : Scene();
        changeSetting([&](ParamVisitor& visitor) { m_walk(visitor, scene); }, path.toStdString(), change,
                      Targets::Several);
        if (const auto* erase = std::get_if<EraseItem>(&change); erase && m_keyScope) {
            for (const SettingAddress& list : settingsIn(m_keyScope(), path.toStdString()))
                forgetItem(scene, list.path, erase->index);
        }
        if (m_followUp)
            m_followUp(before, scene);
    };
    const RefusalListener listener(m_document);
    const int refreshes = m_refreshes;
    if (!wasEditedLast(*row))
        m_lastEdits = {settingsOf(*row), m_document.playhead(), m_document.snapshot()};
    m_gesture.resume();
    const bool accepted = m_gesture.edit(undoLabel, edit);
    m_lastEdits.after = m_document.snapshot();

    if (m_refreshes == refreshes)
        refresh();
    if (accepted)
        emit edited();
    else
        explain(row, withoutOwnPath(withoutOwnPath(listener.reason(), path), row->path()));
    return accepted;
}

void SettingsForm::explain(FormRow* row, const QString& reason)
{
    if (m_explained)
        m_explained->explain({});
    m_explained = row;
    if (row)
        row->explain(reason);
}

} // namespace metablobs
