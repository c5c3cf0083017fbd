#include "ui/form/color_editors.h"

#include "core/scene/scene.h"
#include "ui/document/scene_colors.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/style.h"
#include "ui/widgets/swatch_grid.h"

#include <QAbstractButton>
#include <QColorDialog>
#include <QMenu>
#include <QPainter>
#include <QWidgetAction>

namespace metablobs {
namespace {

/// A patch of one colour, struck through when there is none.
class SwatchButton final : public QAbstractButton {
public:
    SwatchButton()
    {
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::PointingHandCursor);
    }

    void setColor(std::optional<Rgb> color)
    {
        m_color = color;
        update();
    }

    QSize sizeHint() const override { return {3 * rowHeight(*this) / 2, rowHeight(*this)}; }

private:
    bool event(QEvent* event) override
    {
        claimKeys(*event, {Qt::Key_Space});
        return QAbstractButton::event(event);
    }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QRectF box = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
        const QColor fill = m_color ? toQColor(*m_color) : palette().base().color();
        painter.setBrush(fill);
        painter.setPen(hasFocus() ? QPen(palette().highlight(), 3.0) : QPen(ruleColor(palette())));
        painter.drawRoundedRect(box, cornerRadius, cornerRadius);
        painter.setPen(m_color ? inkOn(fill) : dimTextColor(palette()));
        painter.drawText(box, Qt::AlignCenter, text());
        if (!m_color && text().isEmpty())
            painter.drawLine(box.bottomLeft() + QPointF(3, -3), box.topRight() + QPointF(-3, 3));
    }

    std::optional<Rgb> m_color;
};

class ColorEditor final : public SettingEditor {
public:
    ColorEditor(const Param& param, const QString& path) : SettingEditor(param, path)
    {
        addControl(m_button);
        connect(m_button, &QAbstractButton::clicked, this, [this] { openDialog(); });
    }

    void display(const Setting& setting, const Scene& /*scene*/) override
    {
        m_color = std::get<Rgb>(setting.value);
        m_button->setColor(setting.mixed[0] ? std::nullopt : std::optional(m_color));
        m_button->setText(setting.mixed[0] ? SettingEditor::tr("Mixed")
                                           : QString::fromStdString(toHex(m_color)));
    }

private:
    void openDialog()
    {
        auto* dialog = new QColorDialog(toQColor(m_color), this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle(m_button->accessibleName());
        connect(dialog, &QColorDialog::currentColorChanged, this,
                [this](const QColor& color) { emit changed({color.name().toStdString()}); });
        connect(dialog, &QDialog::finished, this,
                [this](int result) { emit dragEnded(result == QDialog::Accepted); });
        emit dragBegan();
        dialog->open();
    }

    SwatchButton* m_button = new SwatchButton;
    Rgb m_color;
};

class IndexEditor final : public SettingEditor {
public:
    IndexEditor(const Param& param, const QString& path) : SettingEditor(param, path)
    {
        addControl(m_button, 0, "swatch", SettingEditor::tr("swatch"));
        addControl(m_field);
        m_field->setScale({param, true});
        connect(m_field, &NumberField::valueEdited, this, [this](double value) { emit changed({value}); });
        connect(m_button, &QAbstractButton::clicked, this, [this, param] { openPicker(param.min < 0.0); });
    }

    void display(const Setting& setting, const Scene& scene) override
    {
        m_colors = restColors(scene.palette);
        m_index = setting.mixed[0] ? -1 : static_cast<int>(std::get<double>(setting.value));
        m_button->setColor(m_index >= 0 && m_index < paletteSize ? std::optional(m_colors[m_index])
                                                                 : std::nullopt);
        m_field->setLowestText(setting.param.min < 0.0 ? SettingEditor::tr("None") : QString());
        m_field->setValue(std::get<double>(setting.value), setting.mixed[0]);
    }

private:
    void openPicker(bool offerNone)
    {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        auto* grid = new SwatchGrid(16);
        grid->setAccessibleName(SettingEditor::tr("Palette entries"));
        grid->setColors({m_colors.begin(), m_colors.end()});
        grid->setFixedSize(grid->sizeHint());
        grid->setCurrent(m_index);
        auto* holder = new QWidgetAction(menu);
        holder->setDefaultWidget(grid);
        menu->addAction(holder);
        if (offerNone)
            menu->addAction(SettingEditor::tr("&None"), this, [this] { emit changed({-1.0}); });
        connect(grid, &SwatchGrid::chosen, this, [this, menu](int index) {
            menu->close();
            emit changed({1.0 * index});
        });
        menu->popup(m_button->mapToGlobal(m_button->rect().bottomLeft()));
        grid->setFocus();
    }

    SwatchButton* m_button = new SwatchButton;
    NumberField* m_field = makeNumberField();
    ColorTable m_colors;
    int m_index = -1;
};

class TintEditor final : public SettingEditor {
public:
    TintEditor(const Param& param, const QString& path) : SettingEditor(param, path)
    {
        m_swatches->showNumbers();
        addControl(m_swatches, 3, "swatch", SettingEditor::tr("swatch"));
        addControl(m_field);
        connect(m_field, &NumberField::valueEdited, this, [this](double value) { emit changed({value}); });
        connect(m_swatches, &SwatchGrid::chosen, this, [this](int tint) { emit changed({1.0 * tint}); });
    }

    void display(const Setting& setting, const Scene& scene) override
    {
        std::vector<Rgb> colors = tintColors(scene);
        const double tint = std::get<double>(setting.value);
        Param param = setting.param;
        param.sliderMax = static_cast<double>(colors.size()) - 1.0;
        m_field->setScale({param, setting.kind == SettingKind::Integer});
        m_field->setValue(tint, setting.mixed[0]);
        m_swatches->setHidden(colors.size() < 2);
        m_swatches->setColors(std::move(colors));
        m_swatches->setCurrent(setting.mixed[0] ? -1 : static_cast<int>(std::round(tint)));
    }

private:
    SwatchGrid* m_swatches = new SwatchGrid(8);
    NumberField* m_field = makeNumberField();
};

} // namespace

SettingEditor* makeColorEditor(const Param& param, const QString& path)
{
    return new ColorEditor(param, path);
}

SettingEditor* makeIndexEditor(const Param& param, const QString& path)
{
    return new IndexEditor(param, path);
}

SettingEditor* makeTintEditor(const Param& param, const QString& path)
{
    return new TintEditor(param, path);
}

} // namespace metablobs
