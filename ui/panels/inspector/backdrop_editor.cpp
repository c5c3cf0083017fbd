#include "ui/panels/inspector/backdrop_editor.h"

#include "core/base/error.h"
#include "core/edit/tint_edits.h"
#include "core/edit/transparency.h"
#include "core/io/picture_file.h"
#include "ui/document/document.h"
#include "ui/form/settings_form.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/picture_dialog.h"
#include "ui/widgets/style.h"

#include <QBoxLayout>
#include <QColorDialog>
#include <QFileDialog>
#include <QToolButton>

namespace metablobs {
namespace {

/// A new gradient runs from a shadow of the blobs' colour to the background, which the palette can draw
/// cleanly.
void suitGradient(const Scene& before, Scene& scene)
{
    Backdrop& backdrop = scene.look.backdrop;
    if (before.look.backdrop != Backdrop{} || backdrop.type == BackdropType::None)
        return;
    const ColorTable colors = restColors(scene.palette);
    const std::vector<int> shades = indicesOf(shadesOfTint(scene, 0).entries);
    backdrop.from = colors[shades[shades.size() / 6]];
    backdrop.to = colors[scene.look.background];
}

} // namespace

BackdropEditor::BackdropEditor(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_refusal(new RefusalLabel(this))
{
    auto* form = new SettingsForm(document,
                                  [](ParamVisitor& visitor, Scene& scene) { describe(visitor, scene.look); });
    form->setFilter([](std::string_view key) { return key == "backdrop"; });
    form->setFollowUp(suitGradient);
    QLabel* hint =
        hintLabel(tr("Colours that the palette lacks come out grainy, unless Smooth is on."), this);
    QToolButton* smooth = textButton(tr("Turn On Smooth"), tr("Draw the scene in true colour"), this);
    connect(smooth, &QToolButton::clicked, this, [this] {
        m_document.edit(tr("Turn On Smooth"), [](Scene& scene) { scene.look.smooth = true; });
    });
    QToolButton* choose =
        textButton(tr("Backdrop Picture…"), tr("Choose a picture to show behind the blobs"), this);
    connect(choose, &QToolButton::clicked, this, [this] {
        connect(openPictureDialog(tr("Backdrop Picture"), this), &QFileDialog::fileSelected, this,
                &BackdropEditor::setPicture);
    });

    QToolButton* key = textButton(
        tr("Key Colour…"), tr("Make the background one flat colour, for a stream's mixer to key out"), this);
    connect(key, &QToolButton::clicked, this, [this] { askKeyColor(m_document, this); });

    QVBoxLayout* layout = makeColumn(this);
    layout->addWidget(form);
    layout->addWidget(hint);
    layout->addWidget(smooth);
    auto* buttons = new QWidget(this);
    QHBoxLayout* row = makeRow(buttons);
    row->addWidget(choose);
    row->addWidget(key);
    layout->addWidget(buttons);
    layout->addWidget(m_refusal);

    const auto followLook = [this, buttons, hint, smooth] {
        const Look& look = m_document.scene().look;
        buttons->setVisible(!showsSky(look));
        hint->setVisible(showsBackdrop(look) && !look.smooth);
        smooth->setVisible(!hint->isHidden());
        m_refusal->hide();
    };
    connect(&document, &Document::changed, this, followLook);
    followLook();
}

void BackdropEditor::setPicture(const QString& path)
{
    try {
        const std::string picture = backdropFromPicture(path);
        const RefusalListener listener(m_document);
        const auto change = [&](Scene& scene) {
            scene.look.backdrop.type = BackdropType::Picture;
            scene.look.backdrop.picture = picture;
        };
        if (!m_document.edit(tr("Set Backdrop Picture"), change))
            m_refusal->explain(listener.reason());
    } catch (const Error& error) {
        m_refusal->explain(QString::fromUtf8(error.what()));
    }
}

void askKeyColor(Document& document, QWidget* parent)
{
    auto* dialog = new QColorDialog(Qt::green, parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(BackdropEditor::tr("Key Colour"));
    QObject::connect(dialog, &QColorDialog::colorSelected, &document, [&document](const QColor& color) {
        document.edit(BackdropEditor::tr("Key Colour"),
                      [&](Scene& scene) { setKeyColor(scene, *parseHex(color.name().toStdString())); });
    });
    dialog->open();
}

} // namespace metablobs
