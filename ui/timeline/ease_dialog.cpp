#include "ui/timeline/ease_dialog.h"

#include "core/base/rounding.h"
#include "ui/panels/falloff/curve_editor.h"
#include "ui/panels/falloff/curve_model.h"
#include "ui/timeline/key_selection.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QDialogButtonBox>

namespace metablobs {
namespace {

class EaseModel final : public CurveModel {
public:
    EaseModel(const KeySelection& keys, QObject* parent) : CurveModel(keys.document(), parent), m_keys(keys)
    {
        connect(&keys, &KeySelection::changed, this, &EaseModel::follow);
        follow();
    }

    bool reshape(const QString& label, Falloff shape) override
    {
        return gesture().edit(label, [&](Scene& scene) {
            changeKeys(scene, m_keys.ids(), [&](Key& key) { key.ease = {EaseType::Curve, shape.points}; });
        });
    }

private:
    void follow()
    {
        const Key* key = m_keys.first();
        showCurve({.points = asCurve(key ? key->ease : Ease{}).points});
    }

    const KeySelection& m_keys;
};

} // namespace

Ease asCurve(const Ease& ease)
{
    if (ease.type == EaseType::Curve)
        return ease;
    const bool swings = ease.type == EaseType::Bounce || ease.type == EaseType::Elastic;
    const int parts = swings ? 22 : ease.type == EaseType::Smooth ? 1 : 4;
    Ease curve{EaseType::Curve};
    for (int i = 0; i < parts; ++i)
        curve.points.push_back(
            {toThousandths(1.0 * i / parts), toThousandths(progressOf(ease, 1.0 * i / parts))});
    curve.points.push_back({1.0, 1.0});
    return curve;
}

EaseDialog::EaseDialog(const KeySelection& keys, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Ease Curve"));
    auto* editor = new CurveEditor(*new EaseModel(keys, this));
    nameControl(editor, "easeCurve", tr("Ease curve"),
                tr("Time runs from this key, on the left, to the next."));
    editor->setMinimumSize(16 * fontMetrics().height(), 12 * fontMetrics().height());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&keys, &KeySelection::changed, this, [this, &keys] {
        if (keys.ids().empty())
            reject();
    });

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(editor, 1);
    layout->addWidget(hintLabel(tr("Time runs from this key to the next. 0 is this key's value, and 1 the "
                                   "next one's. Click to add a point, and drag to move it."),
                                this));
    layout->addWidget(buttons);
}

} // namespace metablobs
