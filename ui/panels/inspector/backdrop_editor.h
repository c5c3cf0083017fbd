#pragma once

#include <QWidget>

namespace metablobs {

class Document;
class RefusalLabel;

/// The backdrop's settings, and the button that chooses its picture.
class BackdropEditor : public QWidget {
    Q_OBJECT

public:
    explicit BackdropEditor(Document& document, QWidget* parent = nullptr);

    void setPicture(const QString& path);

private:
    Document& m_document;
    RefusalLabel* m_refusal;
};

} // namespace metablobs
