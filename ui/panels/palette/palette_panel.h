#pragma once

#include <QWidget>

class QTabWidget;

namespace metablobs {

class ColorPage;
class Document;
class EntryCommands;
class OneLineLabel;
class PaletteFilesMenu;
class PaletteGrid;
class PaletteHistogram;
class PaletteModel;
class SwatchGrid;

/// The palette editor: the tints, the entries, the current ramp, and pages for colour, cycling and schemes.
class PalettePanel : public QWidget {
    Q_OBJECT

public:
    explicit PalettePanel(Document& document, QWidget* parent = nullptr);

    /// The library of palettes and the way back to the scene's own, for a dock's title bar.
    QWidget* libraryControls() const { return m_library; }

    QSize sizeHint() const override;

public slots:
    /// Each new Indexed8 frame, for the histogram and the cycling colours. It does no work on the pixels.
    void showFrame(const QImage& indexed);
    void selectEntry(int index);

    /// Goes to the colour of a blob of that tint, which is drawn with that entry.
    void showColorOf(double tint, int index);

    /// Loads a palette file as one undo step. What was cut or guessed, or why it failed, comes as a `notice`.
    void openFile(const QString& path);
    void browse();
    void saveAs();

signals:
    void entryHovered(int indexOrMinusOne);
    void tintChosen(int tint);

    /// The user wants to click a pixel of the canvas; answer with `selectEntry`.
    void pickRequested();

    /// Plain text for the status bar.
    void notice(const QString& text);

private:
    QWidget* makeLibraryControls();
    QLayout* makeToolRow();
    QAction* makeGridAction();
    void addPages();
    void editColor();
    void describeSelection();

    PaletteModel* m_model;
    EntryCommands* m_commands;
    PaletteFilesMenu* m_files;
    QWidget* m_library;
    OneLineLabel* m_caption;
    SwatchGrid* m_tints;
    PaletteGrid* m_grid;
    PaletteHistogram* m_histogram;
    ColorPage* m_colorPage;
    QTabWidget* m_pages;
};

} // namespace metablobs
