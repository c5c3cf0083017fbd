#include "ui/panels/refusal_label.h"

#include "ui/document/document.h"
#include "ui/panels/panel_style.h"

namespace metablobs {

RefusalLabel::RefusalLabel(QWidget* parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setIndent(2);
    setMinimumWidth(1); // a long file name must not widen the panel
    hide();
}

void RefusalLabel::explain(const QString& reason)
{
    QPalette colors;
    colors.setColor(foregroundRole(), warningColor(parentWidget()->palette()));
    setPalette(colors);
    setText(reason);
    setHidden(reason.isEmpty());
}

RefusalListener::RefusalListener(const Document& document)
{
    connect(&document, &Document::refused, this, [this](const QString& reason) { m_reason = reason; });
}

} // namespace metablobs
