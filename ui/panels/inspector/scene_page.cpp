#include "ui/panels/inspector/scene_page.h"

#include "core/base/error.h"
#include "core/edit/resize.h"
#include "core/io/height_map.h"
#include "ui/document/document.h"
#include "ui/form/settings_form.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/picture_dialog.h"
#include "ui/widgets/style.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFileDialog>
#include <QFileInfo>
#include <QToolButton>

namespace metablobs {

ScenePage::ScenePage(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document),
      m_form(
          new SettingsForm(document, [](ParamVisitor& visitor, Scene& scene) { describe(visitor, scene); })),
      m_refusal(new RefusalLabel(this))
{
    m_form->setKeyScope(keysBelow(""));
    m_form->setFilter([](std::string_view key) { return key != "world" && key != "look"; });

    auto* keep = new QCheckBox(tr("Keep the look and the timing"));
    nameControl(keep, "keepLook", keep->text(),
                tr("Another size scales the whole scene, and another frame rate retimes takes and "
                   "ranges.\nWithout this, the canvas is cropped and frames keep their numbers."));
    keep->setChecked(true);
    m_form->setFollowUp([keep](const Scene& before, Scene& edited) {
        if (keep->isChecked())
            keepLookAndTiming(before, edited);
    });

    auto* buttons = new QWidget;
    QToolButton* land = textButton(tr("Add Random Land"), tr("Add hills and valleys to the field"), buttons);
    QToolButton* picture =
        textButton(tr("Add Picture…"), tr("Add a picture's brightness to the field"), buttons);
    connect(land, &QToolButton::clicked, this, &ScenePage::addRandomLand);
    connect(picture, &QToolButton::clicked, this, &ScenePage::choosePicture);
    connect(&document, &Document::changed, m_refusal, &QWidget::hide);
    QHBoxLayout* row = makeRow(buttons);
    row->addWidget(land);
    row->addWidget(picture);

    QVBoxLayout* layout = makeColumn(this);
    layout->addWidget(keep);
    layout->addWidget(m_form);
    layout->addWidget(buttons);
    layout->addWidget(m_refusal);
}

void ScenePage::addRandomLand()
{
    const std::vector<Relief>& reliefs = m_document.scene().reliefs;
    Relief land;
    while (std::ranges::count(reliefs, land.variation, &Relief::variation) > 0)
        ++land.variation;
    addRelief(tr("Add Random Land"), land);
}

void ScenePage::addPicture(const QString& path)
{
    try {
        std::vector<std::string> notices;
        addRelief(tr("Add Picture"), reliefFromPicture(path, notices));
        QStringList remarks;
        for (const std::string& remark : notices)
            remarks << QString::fromStdString(remark);
        if (!remarks.isEmpty())
            emit notice(QFileInfo(path).fileName() + ": " + remarks.join("; ") + '.');
    } catch (const Error& error) {
        m_refusal->explain(QString::fromUtf8(error.what()));
        emit notice(m_refusal->text());
    }
}

void ScenePage::addRelief(const QString& undoLabel, const Relief& relief)
{
    const RefusalListener listener(m_document);
    if (m_document.edit(undoLabel, [&](Scene& scene) { scene.reliefs.push_back(relief); }))
        m_form->reveal("reliefs." + QString::number(m_document.scene().reliefs.size() - 1));
    else
        m_refusal->explain(listener.reason());
}

void ScenePage::choosePicture()
{
    connect(openPictureDialog(tr("Add Picture"), this, heightMapWildcards()), &QFileDialog::fileSelected,
            this, &ScenePage::addPicture);
}

} // namespace metablobs
