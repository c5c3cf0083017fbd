#pragma once

#include <QWidget>

class QAbstractButton;
class QLabel;
class QToolButton;

namespace metablobs {

class Document;
class Selection;
class SettingsForm;
struct Material;

/// The selected blobs' settings, and the stock materials.
class BlobPage : public QWidget {
    Q_OBJECT

public:
    BlobPage(Document& document, Selection& selection, QWidget* parent = nullptr);

private:
    QWidget* makeInvitation();
    QWidget* makeMaterials();
    QWidget* makeTitleButton();
    void applyMaterial(const Material& material);
    void summarize();

    Document& m_document;
    Selection& m_selection;
    std::vector<QAbstractButton*> m_materialButtons; ///< in the order of `stockMaterials`
    QWidget* m_invitation;
    QLabel* m_title;
    QToolButton* m_vary;
    QWidget* m_materials;
    QWidget* m_titleButton;
    SettingsForm* m_form;
};

} // namespace metablobs
