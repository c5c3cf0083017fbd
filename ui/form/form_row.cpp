#include "ui/form/form_row.h"

#include "ui/document/scene_colors.h"
#include "ui/form/setting_editor.h"
#include "ui/form/setting_text.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/fold_button.h"
#include "ui/widgets/key_button.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/style.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace metablobs {
namespace {

QString foldTitle(const PlannedRow& plan)
{
    const Setting& setting = *plan.setting;
    if (plan.type == PlannedRow::Type::More)
        return FormRow::tr("More");
    if (plan.type == PlannedRow::Type::List && !setting.members.empty())
        return FormRow::tr("%1 (%2)").arg(settingLabel(setting.param)).arg(setting.members.size());
    if (plan.type != PlannedRow::Type::Item)
        return settingLabel(setting.param);
    // An item goes by its place, from 0 as in a preset, and by its first choice, which is its type.
    const int number = QString::fromStdString(setting.key).toInt();
    const auto type = std::ranges::find(setting.members, SettingKind::Option, &Setting::kind);
    if (type == setting.members.end())
        return QString::number(number);
    return FormRow::tr("%1. %2").arg(number).arg(settingLabel(std::get<std::string>(type->value)));
}

FoldButton::Weight foldWeight(PlannedRow::Type type)
{
    if (type == PlannedRow::Type::More)
        return FoldButton::Weight::Aside;
    return type == PlannedRow::Type::Item ? FoldButton::Weight::Item : FoldButton::Weight::Heading;
}

} // namespace

QLayout* labelledRow(const QString& label, QWidget* control, KeyButton* key)
{
    auto* caption = new QLabel(label);
    caption->setTextFormat(Qt::PlainText);
    caption->setWordWrap(true);
    caption->setIndent(2);
    caption->setToolTip(control->toolTip());
    // The columns keep their shares whatever they hold, so that rows line up.
    QWidget* left = caption;
    if (key) {
        left = new QWidget;
        QHBoxLayout* both = makeRow(left);
        both->setSpacing(0);
        both->addWidget(caption, 1);
        both->addWidget(key);
    }
    for (QWidget* widget : {static_cast<QWidget*>(caption), left, control}) {
        QSizePolicy policy = widget->sizePolicy();
        policy.setHorizontalPolicy(QSizePolicy::Ignored);
        widget->setSizePolicy(policy);
    }
    auto* row = new QHBoxLayout;
    row->setSpacing(rowSpacing);
    row->addWidget(left, 3);
    row->addWidget(control, 5);
    return row;
}

FormRow::FormRow(const PlannedRow& plan, bool keyable, QWidget* parent)
    : QWidget(parent), m_path(plan.path), m_layout(makeColumn(this))
{
    if (plan.type == PlannedRow::Type::Value)
        buildValue(plan, keyable);
    else
        buildFold(plan);
}

void FormRow::buildValue(const PlannedRow& plan, bool keyable)
{
    m_editor = makeSettingEditor(*plan.setting, m_path);
    m_editor->setToolTip(settingTip(plan.setting->param));
    const QString label = settingLabel(plan.setting->param);
    if (keyable && plan.setting->param.keying != Keying::None) {
        m_key = new KeyButton(label);
        m_key->setObjectName(m_path + ".key");
    }
    m_layout->addLayout(labelledRow(label, m_editor, m_key));
}

void FormRow::buildFold(const PlannedRow& plan)
{
    const FoldButton::Weight weight = foldWeight(plan.type);
    m_fold = new FoldButton(weight, this);
    m_fold->setObjectName(m_path);
    m_fold->setToolTip(plan.type == PlannedRow::Type::More ? tr("Settings that are needed less often")
                                                           : settingTip(plan.setting->param));
    connect(m_fold, &FoldButton::clicked, this, &FormRow::foldToggled);

    auto* row = new QHBoxLayout;
    row->setContentsMargins(0, weight == FoldButton::Weight::Heading ? rowSpacing : 0, 0, 0);
    row->setSpacing(rowSpacing);
    row->addWidget(m_fold, 1);
    m_layout->addLayout(row);
    if (plan.type == PlannedRow::Type::List || plan.type == PlannedRow::Type::Item) {
        const QString list = settingLabel(plan.setting->param);
        const bool adds = plan.type == PlannedRow::Type::List;
        m_button = adds ? iconButton("add", tr("Add to %1").arg(list), this)
                        : iconButton("delete", tr("Remove from %1").arg(list), this);
        m_button->setObjectName(m_path + (adds ? ".add" : ".remove"));
        connect(m_button, &QToolButton::clicked, this, &FormRow::buttonClicked);
        row->addWidget(m_button);
    }
}

void FormRow::display(const PlannedRow& plan, const Scene& scene)
{
    if (m_editor) {
        m_editor->display(*plan.setting, scene);
        return;
    }
    m_fold->setText(foldTitle(plan));
    m_fold->setAccessibleName(m_fold->text());
    m_fold->setChecked(plan.open);
    if (plan.type == PlannedRow::Type::Item && plan.setting->param.role == Role::Tint) {
        const std::vector<Rgb> colors = tintColors(scene);
        m_fold->setSwatch(colors.empty() ? QColor()
                                         : toQColor(colorOfTint(colors, std::stoi(plan.setting->key))));
    }
    if (plan.type == PlannedRow::Type::List)
        m_button->setEnabled(plan.setting->members.size() < plan.setting->param.most);
}

void FormRow::explain(const QString& reason)
{
    if (!m_refusal) {
        m_refusal = new RefusalLabel(this);
        m_layout->addWidget(m_refusal);
    }
    m_refusal->explain(reason);
}

} // namespace metablobs
