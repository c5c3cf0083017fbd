#include "ui/panels/blobs/repeat_dialog.h"

#include "ui/document/selection.h"

namespace metablobs {

RepeatDialog::RepeatDialog(Document& document, Selection& selection, QWidget* parent)
    : LiveEditDialog(document, tr("Repeat"), tr("&Add Copies"), parent), m_originals(selection.ids()),
      m_repeat(repeatSuiting(document.scene(), m_originals))
{
    connect(this, &QDialog::accepted, &selection, [this, &selection] {
        m_added.insert(m_added.end(), m_originals.begin(), m_originals.end());
        selection.set(m_added);
    });
}

} // namespace metablobs
