#include "ui/panels/falloff/falloff_panel.h"

#include "core/geometry/falloff/falloff_flaw.h"
#include "ui/panels/falloff/curve_editor.h"
#include "ui/panels/falloff/curve_row.h"
#include "ui/panels/falloff/falloff_model.h"
#include "ui/panels/falloff/falloff_previews.h"
#include "ui/panels/falloff/shape_row.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/style.h"

#include <QBoxLayout>
#include <QToolButton>

namespace metablobs {
namespace {

/// Chooses between an emitter's two curves, and is hidden for blobs.
QWidget* makeEmitterCurveRow(FalloffModel& model)
{
    using enum FalloffModel::EmitterCurve;
    auto* row = new QWidget;
    QHBoxLayout* layout = makeRow(row);
    const auto add = [&](FalloffModel::EmitterCurve curve, const QString& text, const QString& tip) {
        QToolButton* button = textButton(text, tip, row);
        button->setCheckable(true);
        layout->addWidget(button);
        QObject::connect(button, &QToolButton::clicked, &model,
                         [&model, curve] { model.chooseEmitterCurve(curve); });
        QObject::connect(&model, &FalloffModel::changed, button, [&model, curve, button, row] {
            button->setChecked(model.emitterCurve() == curve);
            row->setVisible(model.emitterCurve().has_value());
        });
    };
    add(Size, FalloffPanel::tr("Size over Life"),
        FalloffPanel::tr("How large a particle is, from its birth to its death"));
    add(Field, FalloffPanel::tr("Falloff"), FalloffPanel::tr("How a particle fades from its middle outward"));
    row->hide();
    return row;
}

} // namespace

FalloffPanel::FalloffPanel(Document& document, Selection& selection, QWidget* parent)
    : QWidget(parent), m_model(new FalloffModel(document, selection, this)),
      m_editor(new CurveEditor(*m_model)), m_previews(new FalloffPreviews(*m_model)),
      m_shape(new ShapeRow(*m_model, *m_editor)), m_advice(new OneLineLabel), m_reason(hintLabel({}, this))
{
    m_advice->setObjectName("advice");
    m_reason->setObjectName("reason");
    m_reason->setAlignment(Qt::AlignCenter);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 2, 4, 2);
    layout->setSpacing(2);
    layout->addWidget(makeEmitterCurveRow(*m_model));
    layout->addWidget(new CurveRow(*m_model, this));
    auto* pictures = new QHBoxLayout;
    layout->addLayout(pictures, 1);
    pictures->addWidget(m_editor, 1);
    pictures->addWidget(m_previews);
    pictures->addWidget(m_reason, 1);
    layout->addWidget(m_shape);
    layout->addWidget(m_advice);
    setFocusProxy(m_editor);
    addAction(m_editor->removeAction()); // so that Delete on any control here removes a point, not a blob
    keepKeys(this);

    connect(m_model, &FalloffModel::notice, this, &FalloffPanel::notice);
    connect(m_model, &FalloffModel::changed, this, &FalloffPanel::advise);
    connect(m_shape, &ShapeRow::formulaErrorChanged, this, &FalloffPanel::advise);
    advise();
}

QSize FalloffPanel::sizeHint() const
{
    return {320, 230};
}

void FalloffPanel::resizeEvent(QResizeEvent* /*event*/)
{
    m_previews->setFixedWidth(
        FalloffPreviews::widthFor(std::min(height() - 3 * rowHeight(*this), width() / 2)));
}

void FalloffPanel::advise()
{
    for (QWidget* part : std::initializer_list<QWidget*>{m_editor, m_shape, m_advice})
        part->setVisible(m_model->isInUse());
    m_previews->setVisible(m_model->isInUse() && !m_model->showsSize());
    m_reason->setVisible(!m_model->isInUse());
    m_reason->setText(
        m_model->targets().empty()
            ? tr("A falloff is how a blob fades from its middle outward. Add a blob to shape one.")
            : tr("These points are unbounded: they fade as 1 / distance for ever, with no curve to "
                 "shape.\n\nChoose a curve above to give them one."));
    if (m_shape->formulaError().isEmpty())
        m_advice->say(quietAdvice());
    else
        m_advice->say(m_shape->formulaError(), OneLineLabel::Tone::Warning);
}

QString FalloffPanel::quietAdvice() const
{
    if (m_model->showsSize())
        return tr("Birth is on the left, and death on the right.");
    const std::optional<FalloffFlaw> flaw = findFlaw(Curve(m_model->falloff()));
    if (!flaw)
        return tr("Click to add a point; drag to move one.");
    const QString t = QString::number(flaw->t, 'f', 2);
    if (flaw->kind == FalloffFlaw::Kind::EndsAboveZero)
        return tr("Does not reach zero: blobs get a hard rim.");
    if (flaw->kind == FalloffFlaw::Kind::Jump)
        return tr("A jump at t = %1 shows as a ring.").arg(t);
    return tr("A crease at t = %1 shows where blobs meet.").arg(t);
}

} // namespace metablobs
