#pragma once

#include <QWidget>

class QLabel;
class QToolButton;

namespace metablobs {

class BandStrip;
class Document;
class SettingsForm;
class SwatchGrid;

/// The strip of bands, the buttons that add, remove and reorder them, and the current band's settings.
/// A small palette's swatches are laid out too, so that one click gives a colour to the band.
class BandEditor : public QWidget {
    Q_OBJECT

public:
    explicit BandEditor(Document& document, QWidget* parent = nullptr);

protected:
    bool event(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeToolbar();
    void addBand();
    void removeBand();
    void moveBand(int lanes);
    void giveEntry(int index);
    void refresh();
    void showSwatches();

    Document& m_document;
    QLabel* m_title = nullptr;
    QToolButton* m_add = nullptr;
    QToolButton* m_remove = nullptr;
    QToolButton* m_earlier = nullptr;
    QToolButton* m_later = nullptr;
    BandStrip* m_strip;
    SwatchGrid* m_swatches;
    std::vector<int> m_entries; ///< the palette index of each swatch
    SettingsForm* m_form;
};

} // namespace metablobs
