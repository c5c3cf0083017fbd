#pragma once

#include <QWidget>

namespace metablobs {

class Document;
class RefusalLabel;

/// The backdrop's settings, and the buttons that choose its picture or a key colour.
class BackdropEditor : public QWidget {
    Q_OBJECT

public:
    explicit BackdropEditor(Document& document, QWidget* parent = nullptr);

    void setPicture(const QString& path);

private:
    Document& m_document;
    RefusalLabel* m_refusal;
};

/// Opens a colour dialog, whose choice becomes the scene's key colour.
void askKeyColor(Document& document, QWidget* parent);

} // namespace metablobs
