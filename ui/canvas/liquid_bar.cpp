#include "ui/canvas/liquid_bar.h"

#include "core/base/limits.h"
#include "core/edit/liquid_edits.h"
#include "ui/document/document.h"
#include "ui/document/scene_text.h"
#include "ui/form/setting_text.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/style.h"

#include <QBoxLayout>
#include <QEvent>
#include <QToolButton>

namespace metablobs {
namespace {

bool isStockLiquid(const Scene& scene, int liquid)
{
    const std::string& name = scene.liquids[liquid].name;
    return std::ranges::count(stockLiquids(), name, &StockLiquid::name) > 0
           && findLiquidNamed(scene, name) == liquid;
}

} // namespace

LiquidBar::LiquidBar(Document& document, LiquidChoice& choice, QWidget* parent)
    : QFrame(parent), m_document(document), m_choice(choice)
{
    setObjectName("liquidBar");
    setFrameShape(QFrame::StyledPanel);
    setAutoFillBackground(true);
    setCursor(Qt::ArrowCursor);
    setAttribute(Qt::WA_NoMousePropagation);
    QHBoxLayout* row = makeRow(this);
    row->setContentsMargins(rowSpacing, rowSpacing, rowSpacing, rowSpacing);

    using enum LiquidChoice::Mode;
    m_modes = {addButton("pour", tr("Pour"), tr("Pour from the pointer"), [this] { m_choice.mode = Pour; }),
               addButton("fill", tr("Fill"), tr("Fill an area"), [this] { m_choice.mode = Fill; }),
               addButton("erase", tr("Erase"), tr("Empty an area of every liquid"),
                         [this] { m_choice.mode = Erase; })};
    row->addSpacing(3 * panelMargin);
    const auto choose = [this](std::size_t stock, int liquid) {
        m_choice = {m_choice.mode == Erase ? Pour : m_choice.mode, stock, liquid};
    };
    for (std::size_t i = 0; i < stockLiquids().size(); ++i) {
        const std::string_view name = stockLiquids()[i].name;
        m_stocks.push_back(addButton(QString::fromUtf8(name.data(), std::ssize(name)), settingLabel(name),
                                     tr("Pour or fill with %1").arg(settingText(name)),
                                     [=] { choose(i, Liquid::none); }));
        QPixmap swatch(10, 10);
        swatch.fill(toQColor(stockLiquids()[i].color));
        m_stocks.back()->setIcon(swatch);
        m_stocks.back()->setIconSize(swatch.size());
        m_stocks.back()->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    for (int i = 0; i < limits::liquids; ++i)
        m_own.push_back(addButton(QString::number(i), tr("Liquid %1").arg(i),
                                  tr("Pour or fill with this liquid of the scene"), [=] { choose(0, i); }));

    connect(&document, &Document::loaded, this, &LiquidBar::startScene);
    connect(&document, &Document::changed, this, &LiquidBar::refresh);
    parent->installEventFilter(this);
    startScene();
    refresh();
    hide();
}

bool LiquidBar::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

QToolButton* LiquidBar::addButton(const QString& name, const QString& text, const QString& tip,
                                  std::function<void()> choose)
{
    auto* button = new QToolButton(this);
    nameControl(button, qPrintable("liquidTool." + name), text, tip);
    button->setText(text);
    button->setCheckable(true);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    layout()->addWidget(button);
    connect(button, &QToolButton::clicked, this, [this, choose = std::move(choose)] {
        choose();
        refresh();
        emit chosen();
    });
    return button;
}

/// A scene's own first liquid is the likeliest to be wanted.
void LiquidBar::startScene()
{
    m_choice.liquid = m_document.scene().liquids.empty() ? Liquid::none : 0;
}

void LiquidBar::refresh()
{
    const Scene& scene = m_document.scene();
    if (m_choice.liquid >= std::ssize(scene.liquids)) {
        m_choice.liquid = Liquid::none;
    } else if (m_choice.liquid != Liquid::none && isStockLiquid(scene, m_choice.liquid)) {
        const std::string& name = scene.liquids[std::exchange(m_choice.liquid, Liquid::none)].name;
        m_choice.stock = std::ranges::find(stockLiquids(), name, &StockLiquid::name) - stockLiquids().begin();
    }
    const bool adds = m_choice.mode != LiquidChoice::Mode::Erase;
    for (std::size_t i = 0; i < m_modes.size(); ++i)
        m_modes[i]->setChecked(i == static_cast<std::size_t>(m_choice.mode));
    for (std::size_t i = 0; i < m_stocks.size(); ++i)
        m_stocks[i]->setChecked(adds && m_choice.liquid == Liquid::none && i == m_choice.stock);
    for (int i = 0; i < std::ssize(m_own); ++i) {
        const bool shown = i < std::ssize(scene.liquids) && !isStockLiquid(scene, i);
        constexpr int widestTitle = 70;
        m_own[i]->setVisible(shown);
        m_own[i]->setChecked(adds && i == m_choice.liquid);
        if (shown)
            m_own[i]->setText(fontMetrics()
                                  .elidedText(blobTitle(scene, liquidHandle(i)), Qt::ElideRight, widestTitle)
                                  .replace('&', "&&"));
    }
    place();
}

void LiquidBar::place()
{
    layout()->activate();
    resize(sizeHint());
    // At the right, since the canvas says at its left when it is paused or recording.
    move(std::max(parentWidget()->width() - width() - panelMargin, 0), panelMargin);
}

} // namespace metablobs
