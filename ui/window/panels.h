#pragma once

#include "ui/canvas/tools/tool.h"

#include <QObject>

#include <map>

class QMainWindow;
class QMenu;

namespace metablobs {

class CanvasView;
class CrossSection;
class Dock;
class Inspector;
class Mode13hPreview;
class PalettePanel;
class PresetGallery;
class TimelinePanel;

/// The docks around the canvas: what is in them, how they follow the canvas, and where they start.
class Panels : public QObject {
    Q_OBJECT

public:
    Panels(QMainWindow& window, const Workbench& bench, CanvasView& canvas);

    PresetGallery& gallery() const { return *m_gallery; }
    Inspector& inspector() const { return *m_inspector; }
    PalettePanel& palette() const { return *m_palette; }
    CrossSection& section() const { return *m_section; }

    /// Adds an entry for each dock, which shows or hides it.
    void fillMenu(QMenu& menu) const;

    void resetLayout();

    /// Moves the keyboard on to the next dock, or back for a `direction` of -1. The canvas lies between the
    /// ends.
    void focusNext(int direction);

signals:
    void notice(const QString& message);

private:
    enum class Place { Preview, Inspector, Blobs, Palette, Falloff, Timeline, Gallery, Section };

    void connectCanvas();
    void showFrame();
    void followTint();
    void showColorOfSelection();
    void pickColor(int index);
    void sizePreview(QSize size);
    void sizeBottomDocks();

    QMainWindow& m_window;
    Workbench m_bench;
    CanvasView& m_canvas;
    PresetGallery* m_gallery;
    Inspector* m_inspector;
    Mode13hPreview* m_preview;
    PalettePanel* m_palette;
    CrossSection* m_section;
    TimelinePanel* m_timeline;
    double m_selectedTint = 0.0;
    bool m_colorWanted = true; ///< the palette goes to the selection's colour at the next frame that shows it
    std::map<Place, Dock*> m_docks;
};

} // namespace metablobs
