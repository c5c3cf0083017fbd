#pragma once

#include "core/color/layers.h"
#include "ui/document/edit_gesture.h"

namespace metablobs {

/// What the parts of the palette panel share: the document's palette, and which of its entries are selected.
class PaletteModel : public QObject {
    Q_OBJECT

public:
    PaletteModel(Document& document, QObject* parent);

    Document& document() const { return m_document; }
    EditGesture& gesture() { return m_gesture; }

    const Palette& palette() const { return m_palette; }
    const ColorTable& colors() const { return m_colors; } ///< at rest
    Layer layerOf(int index) const { return m_layers[index]; }
    int clearIndex() const { return m_clearIndex; }

    /// Never empty, and it holds the current entry.
    const EntrySet& selection() const { return m_selection; }
    int current() const { return m_current; }
    void select(const EntrySet& entries, int current);
    void selectEntry(int index) { select({}, index); }

    /// Selects an entry as part of that ramp, which another layer may hide there.
    void selectInRamp(int ramp, int index);

    /// The ramp that the current entry was selected in, else the top one there. Null when there is none.
    const Ramp* ramp() const;
    std::optional<int> rampPlace() const;

    /// The stop of that ramp which the selection stands for, if it stands for one.
    std::optional<int> stopPlace() const;

    /// The colour of that stop, else of the current entry.
    Rgb currentColor() const;

    /// Such as "edited, over ramp 2".
    QString describeSource(int index) const;

    bool edit(const QString& label, FunctionRef<void(Palette&)> change);
    bool editRamp(const QString& label, FunctionRef<void(Ramp&)> change);

    /// Recolours the stop, or else every selected entry.
    void setColor(Rgb color);

    /// Moves the ramp's stop from one entry to another, adding it first if there is none, and selects it.
    void moveStop(int from, int to);
    void removeStop(int index);

    /// Gives one notice of what was done, with what was cut or guessed on the way.
    void report(const QString& done, std::span<const std::string> remarks);

signals:
    /// The palette or the selection.
    void changed();
    void hovered(int indexOrMinusOne);
    void notice(const QString& text);

private:
    void refresh();
    void readScene();

    Document& m_document;
    EditGesture m_gesture;
    Palette m_palette;
    ColorTable m_colors;
    std::array<Layer, paletteSize> m_layers{};
    int m_clearIndex = -1;

    EntrySet m_selection{1};
    int m_current = 0;
    std::optional<int> m_chosenRamp;
};

} // namespace metablobs
