#include "ui/canvas/text_entry.h"

#include "core/edit/blob_edits.h"
#include "ui/document/document.h"
#include "ui/document/selection.h"
#include "ui/document/stencil_commands.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/lines_edit.h"

#include <QBoxLayout>
#include <QLabel>

#include <array>

namespace metablobs {

TextEntry::TextEntry(const Workbench& bench, QWidget& canvas)
    : QFrame(&canvas), m_bench(bench), m_box(new LinesEdit), m_typing(bench.document)
{
    setFrameShape(StyledPanel);
    setAutoFillBackground(true);
    setCursor(Qt::ArrowCursor);
    setAttribute(Qt::WA_NoMousePropagation);
    m_box->setObjectName("textEntry");
    m_box->setAccessibleName(tr("Text"));
    m_box->setPlaceholderText(tr("Type your words"));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_box);
    QLabel* keys = hintLabel(tr("Return: done. Shift+Return: new line."), this);
    keys->setWordWrap(false);
    layout->addWidget(keys);
    hide();

    connect(m_box, &LinesEdit::typed, this, &TextEntry::apply);
    connect(m_box, &LinesEdit::finished, this, &TextEntry::finish);
    connect(&bench.document, &Document::loaded, this, [this] { finish(false); });
}

void TextEntry::open(const Blob& stencil)
{
    m_stencil = stencil;
    m_typing.begin();
    if (stencil.id != Blob::unnumbered)
        m_bench.selection.set({stencil.id});
    showWhole(m_bench.document, m_stencil.id);
    m_box->display(QString::fromStdString(stencil.stencil.lettering.text));
    m_box->selectAll();
    place();
    show();
    m_box->setFocus();
}

void TextEntry::apply(const QString& text)
{
    m_typing.resume();
    const bool accepted = m_typing.edit(tr("Type"), [&](Scene& scene) {
        if (!findBlob(scene, m_stencil.id))
            m_stencil.id = addBlob(scene, m_stencil);
        findBlob(scene, m_stencil.id)->stencil.lettering.text = text.toStdString();
        if (text.trimmed().isEmpty())
            removeBlobs(scene, std::array{m_stencil.id});
    });
    if (accepted)
        m_bench.selection.set({m_stencil.id});
    place();
}

void TextEntry::finish(bool kept)
{
    m_typing.end(kept);
    if (m_box->hasFocus())
        parentWidget()->setFocus();
    hide();
}

void TextEntry::place()
{
    constexpr int margin = 10;
    const QSize room = parentWidget()->size();
    layout()->activate();
    resize(std::min(360, room.width() - 2 * margin), sizeHint().height());
    move((room.width() - width()) / 2, room.height() - height() - margin);
}

} // namespace metablobs
