#include "ui/panels/falloff/curve_row.h"

#include "core/base/error.h"
#include "core/edit/falloff_edits.h"
#include "core/geometry/falloff/falloff_text.h"
#include "ui/document/selection.h"
#include "ui/panels/falloff/falloff_model.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/commit_line_edit.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/labels.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QToolButton>

#include <map>

namespace metablobs {

CurveRow::CurveRow(FalloffModel& model, QWidget* panel)
    : m_model(model), m_curves(new ChoiceBox), m_name(new CommitLineEdit),
      m_new(localAction(panel, tr("&New Curve"), {}, [this] {
          add(tr("New Falloff"), {.name = "curve", .points = {{0.0, 1.0}, {0.5, 0.5}, {1.0, 0.0}}});
      }))
{
    nameControl(m_curves, "curves", tr("Falloff"),
                tr("Gives a curve to the selected blobs or, with none selected, to all."));
    m_curves->setMaxVisibleItems(20);
    m_curves->setPlaceholderText(tr("Choose a curve…"));
    nameControl(m_name, "name", tr("New name"), tr("Type the curve's new name, then press Enter."));
    m_name->hide();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_curves, 1);
    layout->addWidget(m_name, 1);

    layout->addWidget(actionButton(m_new, "add"));
    layout->addWidget(menuButton(makeMenu(panel), "menu", tr("More for this curve")));

    connect(m_curves, &QComboBox::activated, this, [this](int choice) {
        const std::string name = m_names[choice];
        endTrial();
        m_model.use(name);
    });
    connect(m_curves, &QComboBox::highlighted, this, &CurveRow::tryOn);
    connect(m_curves, &ChoiceBox::popupClosed, this, &CurveRow::endTrial);
    connect(m_name, &QLineEdit::editingFinished, this, [this] { endRename(true); });
    connect(&model, &FalloffModel::changed, this, &CurveRow::refresh);
    refresh();
}

QMenu* CurveRow::makeMenu(QWidget* panel)
{
    auto* menu = new QMenu(this);
    const auto addItem = [&](const QString& text, const QList<QKeySequence>& keys,
                             std::function<void()> run) {
        QAction* action = localAction(panel, text, keys, std::move(run));
        menu->addAction(action);
        return action;
    };
    menu->addAction(m_new);
    addItem(tr("&Duplicate Curve"), {}, [this] { add(tr("Duplicate Falloff"), m_model.falloff()); });
    addItem(tr("&Rename Curve"), {Qt::Key_F2}, [this] { beginRename(); });
    m_delete = addItem({}, {}, [this] { remove(); });
    menu->addSeparator();
    QMenu* shapes = menu->addMenu(tr("&Start From"));
    for (const Falloff& builtIn : builtInFalloffs())
        shapes->addAction(QString::fromStdString(builtIn.name), this,
                          [this, builtIn] { m_model.reshape(tr("Reshape Falloff"), builtIn); });
    QAction* convert = addItem(tr("Convert to P&oints"), {}, [this] {
        m_model.reshape(tr("Convert to Points"), asPoints(m_model.falloff()));
    });
    connect(menu, &QMenu::aboutToShow, this,
            [this, convert] { convert->setEnabled(!m_model.falloff().formula.empty()); });
    addItem(tr("&Copy Curve"), QKeySequence::keyBindings(QKeySequence::Copy), [this] { copy(); });
    addItem(tr("&Paste Curve"), QKeySequence::keyBindings(QKeySequence::Paste), [this] { paste(); });
    menu->addSeparator();
    m_selectUsers = addItem(tr("Select Its &Blobs"), {QKeySequence::SelectAll},
                            [this] { m_model.selection().set(m_model.users()); });
    return menu;
}

void CurveRow::refresh()
{
    if (m_trying) // the list must not change under the pointer
        return;
    listCurves();
    const std::string& name = m_model.falloff().name;
    m_curves->setEnabled(!m_model.targets().empty());
    m_new->setEnabled(m_curves->isEnabled());
    m_delete->setText(isBuiltInFalloff(name) ? tr("Res&tore Built-In Curve") : tr("Dele&te Curve"));
    m_delete->setEnabled(isOwnFalloff(m_model.document().scene(), name));
    m_selectUsers->setEnabled(!m_model.users().empty());
}

void CurveRow::listCurves()
{
    const Scene& scene = m_model.document().scene();
    std::map<std::string_view, int> uses;
    for (const Blob& blob : scene.blobs)
        uses[blob.emission.falloff] += usesFalloff(blob) ? 1 : 0;

    m_names.clear();
    QStringList labels;
    for (const std::span<const Falloff> falloffs : {std::span(scene.falloffs), builtInFalloffs()}) {
        for (const Falloff& falloff : falloffs) {
            if (findFalloff(scene.falloffs, falloff.name) != &falloff)
                continue;
            const QString name = QString::fromStdString(falloff.name);
            const int count = uses[falloff.name];
            labels << (count == 0   ? name
                       : count == 1 ? tr("%1 (1 blob)").arg(name)
                                    : tr("%1 (%2 blobs)").arg(name, QString::number(count)));
            m_names.push_back(falloff.name);
        }
    }
    m_curves->setChoices(labels);
    const auto shown = std::ranges::find(m_names, m_model.falloff().name);
    m_curves->setCurrentIndex(
        m_model.isInUse() && shown != m_names.end() ? static_cast<int>(shown - m_names.begin()) : -1);
}

void CurveRow::tryOn(int choice)
{
    if (!m_curves->view()->isVisible() || (!m_trying && choice == m_curves->currentIndex()))
        return;
    if (!std::exchange(m_trying, true))
        m_model.gesture().begin();
    m_model.use(m_names[choice]);
}

void CurveRow::endTrial()
{
    if (!std::exchange(m_trying, false))
        return;
    m_model.gesture().end(false);
    refresh();
}

void CurveRow::add(const QString& label, const Falloff& falloff)
{
    std::string name;
    if (m_model.document().edit(label, [&](Scene& scene) {
            name = addFalloff(scene, falloff);
            m_model.assign(scene, name);
        }))
        m_model.show(name);
}

void CurveRow::beginRename()
{
    m_name->setText(QString::fromStdString(m_model.falloff().name));
    m_renaming = true;
    m_name->show();
    m_name->setFocus();
    m_name->selectAll();
    m_curves->hide();
}

void CurveRow::endRename(bool kept)
{
    if (!std::exchange(m_renaming, false)) // hiding the field finishes its editing once more
        return;
    m_curves->show();
    if (m_name->hasFocus())
        m_curves->setFocus();
    m_name->hide();
    const std::string name = m_name->text().simplified().toStdString();
    if (kept && m_model.document().edit(tr("Rename Falloff"), [&](Scene& scene) {
            renameFalloff(scene, m_model.falloff().name, name);
        }))
        m_model.show(name);
}

bool CurveRow::event(QEvent* event)
{
    if (m_renaming) {
        claimKeys(*event, {Qt::Key_Escape});
        if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
            endRename(false);
            return true;
        }
    }
    return QWidget::event(event);
}

void CurveRow::remove()
{
    const std::string name = m_model.falloff().name;
    const bool used = !m_model.users().empty();
    std::string heir;
    if (m_model.document().edit(tr("Delete Falloff"),
                                [&](Scene& scene) { heir = deleteFalloff(scene, name); })
        && used && heir != name) {
        m_model.show(heir);
        emit m_model.notice(tr("The blobs that used “%1” now use “%2”.")
                                .arg(QString::fromStdString(name), QString::fromStdString(heir)));
    }
}

void CurveRow::copy()
{
    QGuiApplication::clipboard()->setText(QString::fromStdString(shapeToText(m_model.falloff())));
}

void CurveRow::paste()
{
    try {
        m_model.reshape(tr("Paste Falloff"),
                        shapeFromText(QGuiApplication::clipboard()->text().toStdString()));
    } catch (const Error& error) {
        emit m_model.notice(
            tr("The clipboard holds neither points nor a formula: %1").arg(QString::fromUtf8(error.what())));
    }
}

} // namespace metablobs
