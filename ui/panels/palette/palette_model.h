#pragma once

#include "core/color/layers.h"
#include "core/color/recolor.h"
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
    int clearIndex() const { return m_look.clearIndex; }

    /// Never empty, and it holds the current entry.
    const EntrySet& selection() const { return m_selection.entries; }
    int current() const { return m_current; }
    void select(const EntrySet& entries, int current);
    void selectEntry(int index) { select({}, index); }

    /// Selects the shades of that tint, which are then recoloured as one.
    void selectTint(int tint);
    std::optional<int> tint() const { return m_tint; }
    const std::vector<Rgb>& tintSwatches() const { return m_tintSwatches; }

    /// Selects what gives a blob of that tint its colour, where it is drawn with that entry: the tint, or
    /// else the nearest stop, or else the entries around.
    void selectColorOf(double tint, int index);

    /// Selects an entry as part of that ramp, which another layer may hide there.
    void selectInRamp(int ramp, int index);

    /// The ramp that the current entry was selected in, else the top one there. Null when there is none.
    const Ramp* ramp() const;
    std::optional<int> rampPlace() const;

    /// The stop of that ramp which the selection stands for, if it stands for one.
    std::optional<int> stopPlace() const;

    /// The colour of that stop, else of the entry that stands for the selection.
    Rgb currentColor() const;

    /// Such as "stop of ramp 2".
    QString describeSource(int index) const;

    bool edit(const QString& label, FunctionRef<void(Palette&)> change);
    bool editRamp(const QString& label, FunctionRef<void(Ramp&)> change);

    /// Recolours the tint, the stop or the entry. Several entries keep their shading.
    void setColor(Rgb color);

    /// Gives every selected entry that very colour.
    void fill(Rgb color);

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
    void selectShades(const Shades& shades);

    Document& m_document;
    EditGesture m_gesture;
    Palette m_palette;
    ColorTable m_colors;
    std::array<Layer, paletteSize> m_layers{};
    Look m_look;
    std::vector<Rgb> m_tintSwatches;

    Shades m_selection{.entries = 1};
    std::optional<int> m_tint;
    int m_current = 0;
    std::optional<int> m_chosenRamp;
};

} // namespace metablobs
