#include "ui/panels/falloff/shape_row.h"

#include "core/base/error.h"
#include "core/edit/falloff_edits.h"
#include "core/geometry/falloff/curve.h"
#include "ui/panels/falloff/curve_editor.h"
#include "ui/panels/falloff/falloff_model.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/commit_line_edit.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/style.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QToolButton>

namespace metablobs {
namespace {

constexpr int formulaChoice = 3; ///< after the interpolations

} // namespace

ShapeRow::ShapeRow(FalloffModel& model, const CurveEditor& editor)
    : m_model(model), m_kind(new ChoiceBox), m_pointControls(new QWidget),
      m_t(captionedField("pointT", tr("t"),
                         tr("How far out the point is: 0 is a blob's middle, 1 its reach."),
                         {{.max = 1.0}, false})),
      m_value(captionedField(
          "pointValue", tr("v"), tr("The point's value, as a share of the blob's weight."),
          {{.min = -falloffValueLimit, .max = falloffValueLimit, .sliderMin = -0.5, .sliderMax = 1.5},
           false})),
      m_formula(new CommitLineEdit), m_typing(model.document())
{
    nameControl(m_kind, "kind", tr("Kind of curve"),
                tr("How the curve runs between its points, or a formula in their place."));
    m_kind->setChoices({tr("Linear"), tr("Smooth"), tr("Stepped"), tr("Formula")});
    m_kind->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_value->setAccessibleName(tr("Value"));
    QStringList functions;
    for (const std::string_view name : formulaFunctions())
        functions << QString::fromUtf8(name);
    nameControl(m_formula, "formula", tr("Formula"),
                plainTip(tr("A formula in t, from 0 to 1. It may use + - * / ^, a ? b : c, pi, and "
                            "%1.\nCompare with ==, since t=0.5 assigns.")
                             .arg(functions.join(", "))));
    m_formula->setPlaceholderText("(1 - t^2)^2");
    m_formula->setMaxLength(1000);

    auto* points = new QHBoxLayout(m_pointControls);
    auto* layout = new QHBoxLayout(this);
    for (QHBoxLayout* row : {points, layout}) {
        row->setContentsMargins({});
        row->setSpacing(2);
    }
    points->addWidget(m_t, 1);
    points->addWidget(m_value, 1);
    points->addWidget(actionButton(editor.snapAction(), "falloff-snap"));
    points->addWidget(actionButton(editor.removeAction(), "remove"));
    layout->addWidget(m_kind);
    layout->addWidget(m_pointControls, 1);
    layout->addWidget(m_formula, 1);
    connectControls();
    refresh();
}

void ShapeRow::connectControls()
{
    connect(&m_model, &FalloffModel::changed, this, &ShapeRow::refresh);
    connect(m_kind, &QComboBox::activated, this, &ShapeRow::chooseKind);
    m_model.gesture().follow(m_t);
    m_model.gesture().follow(m_value);
    connect(m_t, &NumberField::valueEdited, this, [this](double t) {
        m_model.movePoint({t, m_value->value()});
    });
    connect(m_value, &NumberField::valueEdited, this, [this](double value) {
        m_model.movePoint({m_t->value(), value});
    });
    connect(m_formula, &QLineEdit::textEdited, this, &ShapeRow::tryFormula);
    connect(m_formula, &QLineEdit::editingFinished, this, [this] {
        m_typing.end(true);
        m_formula->setModified(!m_error.isEmpty());
    });
}

void ShapeRow::refresh()
{
    if (m_model.falloff() != m_shown)
        dropTyping();
    const Vec2 point = m_model.points()[m_model.point()];
    m_t->setValue(point.x);
    m_value->setValue(point.y);
}

void ShapeRow::dropTyping()
{
    m_shown = m_model.falloff();
    m_wantsFormula = false;
    m_formula->setText(QString::fromStdString(m_shown.formula));
    m_formula->setCursorPosition(0);
    setError({});
    showControls();
}

void ShapeRow::showControls()
{
    const bool formula = m_wantsFormula || !m_shown.formula.empty();
    m_kind->setCurrentIndex(formula ? formulaChoice : static_cast<int>(m_shown.interpolation));
    m_pointControls->setVisible(!formula);
    m_formula->setVisible(formula);
}

void ShapeRow::chooseKind(int choice)
{
    if (choice != formulaChoice) {
        m_model.setInterpolation(static_cast<Interpolation>(choice));
        dropTyping();
        return;
    }
    m_wantsFormula = true;
    showControls();
    m_formula->setFocus();
}

void ShapeRow::tryFormula()
{
    const Falloff typed{.name = m_shown.name, .formula = m_formula->text().trimmed().toStdString()};
    if (typed.formula.empty()) {
        setError(tr("Type a formula in t, such as (1 - t^2)^2."));
        return;
    }
    try {
        checkRules(typed);
    } catch (const Error& error) {
        setError(QString::fromUtf8(error.what()));
        return;
    }
    setError({});
    if (!m_typing.isHeld() || !m_model.document().isDragging())
        m_typing.begin();
    m_shown = typed;
    m_typing.resume();
    m_typing.edit(tr("Edit Formula"), [&](Scene& scene) { storeFalloff(scene, typed); });
}

void ShapeRow::setError(const QString& error)
{
    QPalette colors;
    if (!error.isEmpty())
        colors.setColor(QPalette::Text, warningColor(palette()));
    m_formula->setPalette(colors);
    m_formula->setAccessibleDescription(error);
    if (std::exchange(m_error, error) != error)
        emit formulaErrorChanged();
}

/// Escape in the formula field takes back what was typed since Enter.
bool ShapeRow::event(QEvent* event)
{
    const bool key = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!key || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape || !m_formula->isModified())
        return QWidget::event(event);
    event->accept();
    if (event->type() == QEvent::KeyPress) {
        m_typing.end(false);
        dropTyping();
    }
    return true;
}

} // namespace metablobs
