#include "ui/form/setting_editor.h"

#include "core/scene/scene.h"
#include "ui/document/scene_text.h"
#include "ui/form/color_editors.h"
#include "ui/form/setting_text.h"
#include "ui/form/type_editors.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/commit_line_edit.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/style.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace metablobs {
namespace {

class NumberEditor final : public SettingEditor {
public:
    NumberEditor(const Param& param, const QString& path) : SettingEditor(param, path)
    {
        addControl(m_field);
        connect(m_field, &NumberField::valueEdited, this, [this](double value) { emit changed({value}); });
    }

    void display(const Setting& setting, const Scene& /*scene*/) override
    {
        m_field->setScale({setting.param, setting.kind == SettingKind::Integer});
        m_field->setAffixes({}, settingText(setting.param.unit));
        m_field->setLowestText(settingLabel(setting.param.zero));
        m_field->setValue(std::get<double>(setting.value), setting.mixed[0]);
    }

private:
    NumberField* m_field = makeNumberField();
};

class VectorEditor final : public SettingEditor {
public:
    VectorEditor(const Param& param, const QString& path) : SettingEditor(param, path)
    {
        for (const int axis : {0, 1}) {
            addControl(m_fields[axis], 1, axisName(axis), partName(param, axis));
            connect(m_fields[axis], &NumberField::valueEdited, this,
                    [this, axis](double value) { emit changed({value}, axisName(axis)); });
        }
    }

    void display(const Setting& setting, const Scene& /*scene*/) override
    {
        const Vec2 value = std::get<Vec2>(setting.value);
        for (const int axis : {0, 1}) {
            m_fields[axis]->setScale({setting.param, false});
            m_fields[axis]->setAffixes(
                setting.param.role == Role::Range && axis == 0 ? "" : partName(setting.param, axis),
                settingText(setting.param.unit));
            m_fields[axis]->setValue(axis == 0 ? value.x : value.y, setting.mixed[axis]);
        }
    }

private:
    static QString axisName(int axis) { return axis == 0 ? "x" : "y"; }

    static QString partName(const Param& param, int axis)
    {
        if (param.role != Role::Range)
            return axisName(axis);
        return axis == 0 ? SettingEditor::tr("from") : SettingEditor::tr("to");
    }

    std::array<NumberField*, 2> m_fields{makeNumberField(), makeNumberField()};
};

class ToggleEditor final : public SettingEditor {
public:
    ToggleEditor(const Param& param, const QString& path) : SettingEditor(param, path)
    {
        addControl(m_box);
        connect(m_box, &QCheckBox::clicked, this, [this](bool checked) { emit changed({checked}); });
    }

    void display(const Setting& setting, const Scene& /*scene*/) override
    {
        const Qt::CheckState state = std::get<bool>(setting.value) ? Qt::Checked : Qt::Unchecked;
        m_box->setCheckState(setting.mixed[0] ? Qt::PartiallyChecked : state);
        m_box->setTristate(setting.mixed[0]);
    }

private:
    class Box final : public QCheckBox {
        bool hitButton(const QPoint& point) const override { return rect().contains(point); }
        bool event(QEvent* event) override
        {
            claimKeys(*event, {Qt::Key_Space});
            return QCheckBox::event(event);
        }
    };

    QCheckBox* m_box = new Box;
};

class TextEditor final : public SettingEditor {
public:
    TextEditor(const Param& param, const QString& path) : SettingEditor(param, path)
    {
        addControl(m_line);
        connect(m_line, &QLineEdit::editingFinished, this, [this] {
            if (m_line->isModified()) {
                m_line->setModified(false);
                emit changed({m_line->text().toStdString()});
            }
        });
    }

    void display(const Setting& setting, const Scene& /*scene*/) override
    {
        const QString text =
            setting.mixed[0] ? "" : QString::fromStdString(std::get<std::string>(setting.value));
        m_line->setPlaceholderText(setting.mixed[0] ? SettingEditor::tr("Mixed") : QString());
        if (!m_line->isModified() && text != m_line->text()) {
            m_line->setText(text);
            m_line->setCursorPosition(0);
        }
    }

private:
    QLineEdit* m_line = new CommitLineEdit;
};

bool isReference(const Param& param)
{
    return param.role == Role::BlobReference || param.role == Role::LiquidNumber;
}

/// An option, a falloff's name, a ring's id or a liquid.
class ChoiceEditor final : public SettingEditor {
public:
    ChoiceEditor(const Param& param, const QString& path) : SettingEditor(param, path)
    {
        m_box->setPlaceholderText(SettingEditor::tr("Mixed"));
        addControl(m_box);
        connect(m_box, &QComboBox::activated, this, [this](int index) {
            const auto* id = std::get_if<double>(&m_values[index]);
            emit changed(id ? Json{*id} : Json{std::get<std::string>(m_values[index])});
        });
    }

    void display(const Setting& setting, const Scene& scene) override
    {
        m_values.clear();
        m_labels.clear();
        for (const std::string_view word : setting.words)
            offer(std::string(word), settingLabel(word));
        if (setting.param.role == Role::CurveName)
            offer(std::string(), SettingEditor::tr("Constant"));
        if (setting.param.role == Role::FalloffName || setting.param.role == Role::CurveName)
            offerFalloffs(scene);
        if (isReference(setting.param) && setting.param.min < 0.0)
            offer(-1.0, SettingEditor::tr("Nothing"));
        if (setting.param.role == Role::BlobReference)
            offerRings(scene);
        for (int i = 0; setting.param.role == Role::LiquidNumber && i < std::ssize(scene.liquids); ++i)
            offer(1.0 * i, blobTitle(scene, liquidHandle(i)));
        m_box->setChoices(m_labels);
        const auto current = std::ranges::find(m_values, setting.value);
        m_box->setCurrentIndex(setting.mixed[0] ? -1 : static_cast<int>(current - m_values.begin()));
    }

private:
    template <typename Value>
    void offer(const Value& value, const QString& label)
    {
        m_values.emplace_back(value);
        m_labels << label;
    }

    void offerFalloffs(const Scene& scene)
    {
        for (const std::span<const Falloff> falloffs : {std::span(scene.falloffs), builtInFalloffs()}) {
            for (const Falloff& falloff : falloffs) {
                if (findFalloff(scene.falloffs, falloff.name) == &falloff)
                    offer(falloff.name, QString::fromStdString(falloff.name));
            }
        }
    }

    void offerRings(const Scene& scene)
    {
        for (const Blob& blob : scene.blobs) {
            if (blob.kind == BlobKind::Ring)
                offer(1.0 * blob.id, blobTitle(blob));
        }
    }

    ChoiceBox* m_box = new ChoiceBox;
    std::vector<SettingValue> m_values;
    QStringList m_labels;
};

} // namespace

SettingEditor::SettingEditor(const Param& param, QString path)
    : m_row(makeRow(this)), m_param(param), m_path(std::move(path))
{
}

void SettingEditor::addControl(QWidget* control, int stretch, const QString& part, const QString& partLabel)
{
    control->setObjectName(part.isEmpty() ? m_path : m_path + '.' + part);
    control->setAccessibleName((settingLabel(m_param) + ' ' + partLabel).trimmed());
    control->setAccessibleDescription(settingText(m_param.help));
    control->setToolTip(settingTip(m_param));
    m_row->addWidget(control, stretch);
}

NumberField* SettingEditor::makeNumberField()
{
    auto* field = new NumberField(this);
    connect(field, &NumberField::dragBegan, this, &SettingEditor::dragBegan);
    connect(field, &NumberField::dragEnded, this, &SettingEditor::dragEnded);
    connect(field, &NumberField::refused, this, &SettingEditor::refused);
    return field;
}

SettingEditor* makeSettingEditor(const Setting& setting, const QString& path)
{
    const Param& param = setting.param;
    if (setting.kind == SettingKind::Option || param.role == Role::FalloffName
        || param.role == Role::CurveName || isReference(param))
        return new ChoiceEditor(param, path);
    switch (setting.kind) {
    case SettingKind::Toggle:
        return new ToggleEditor(param, path);
    case SettingKind::Text:
        if (param.role == Role::FontFamily)
            return makeFontEditor(param, path);
        return param.role == Role::Lines ? makeLinesEditor(param, path) : new TextEditor(param, path);
    case SettingKind::Vector:
        return new VectorEditor(param, path);
    case SettingKind::Color:
        return makeColorEditor(param, path);
    default:
        break;
    }
    if (param.role == Role::PaletteIndex)
        return makeIndexEditor(param, path);
    return param.role == Role::Tint ? makeTintEditor(param, path) : new NumberEditor(param, path);
}

} // namespace metablobs
