#include "ui/panels/inspector/liquid_page.h"

#include "core/edit/liquid_edits.h"
#include "core/edit/tint_edits.h"
#include "core/scene/owners.h"
#include "ui/document/document.h"
#include "ui/document/scene_text.h"
#include "ui/document/selection.h"
#include "ui/form/setting_text.h"
#include "ui/form/settings_form.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/style.h"

#include <QBoxLayout>
#include <QToolButton>

namespace metablobs {

LiquidPage::LiquidPage(Document& document, Selection& selection, QWidget* parent)
    : QWidget(parent), m_document(document), m_selection(selection), m_title(titleLabel(this))
{
    m_title->setObjectName("liquidTitle");
    auto* form = new SettingsForm(document, [this](ParamVisitor& visitor, Scene& scene) {
        for (const int liquid : selectedLiquids(scene))
            describe(visitor, scene.liquids[liquid]);
    });
    form->setFilter(
        [&document](std::string_view key) { return key != "tint" || showsTints(document.scene().look); });
    form->setKeyScope([this] {
        std::vector<SettingAddress> liquids;
        for (const int liquid : selectedLiquids(m_document.scene()))
            liquids.push_back(savedAddress(m_document.scene(), {liquidHandle(liquid)}).value());
        return liquids;
    });

    QVBoxLayout* layout = makeColumn(this);
    for (QWidget* part : std::initializer_list<QWidget*>{m_title, makeStocks(), form})
        layout->addWidget(part);

    connect(&document, &Document::changed, this, &LiquidPage::summarize);
    connect(&selection, &Selection::changed, this, &LiquidPage::summarize);
    connect(&selection, &Selection::changed, form, &SettingsForm::refresh);
    summarize();
}

std::vector<int> LiquidPage::selectedLiquids(const Scene& scene) const
{
    std::vector<int> places;
    for (int liquid = 0; liquid < std::ssize(scene.liquids); ++liquid) {
        if (m_selection.contains(liquidHandle(liquid)))
            places.push_back(liquid);
    }
    return places;
}

QWidget* LiquidPage::makeStocks()
{
    auto* stocks = new QWidget;
    QHBoxLayout* row = makeRow(stocks);
    for (const StockLiquid& stock : stockLiquids()) {
        QToolButton* button = textButton(settingLabel(stock.name),
                                         tr("Turn this liquid into %1").arg(settingText(stock.name)), stocks);
        button->setObjectName("liquid." + QString::fromUtf8(stock.name.data(), std::ssize(stock.name)));
        connect(button, &QToolButton::clicked, this, [this, &stock] {
            m_document.edit(tr("Change Liquid"), [&](Scene& scene) {
                for (const int liquid : selectedLiquids(scene))
                    restock(scene, liquid, stock);
            });
        });
        row->addWidget(button);
    }
    return stocks;
}

void LiquidPage::summarize()
{
    const std::vector<int> places = selectedLiquids(m_document.scene());
    setVisible(!places.empty());
    m_title->setText(places.size() == 1 ? blobTitle(m_document.scene(), liquidHandle(places.front()))
                                        : tr("%n liquids", nullptr, static_cast<int>(places.size())));
}

} // namespace metablobs
