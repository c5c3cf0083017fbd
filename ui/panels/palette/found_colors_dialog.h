#pragma once

#include "core/io/palette/formats.h"

#include <QDialog>

namespace metablobs {

class SwatchGrid;

/// Shows the colours that a file gave, beside its picture and the notes on it, and lets the user drop some.
class FoundColorsDialog : public QDialog {
    Q_OBJECT

public:
    /// `picture` may be null. The dialog deletes itself when it closes.
    FoundColorsDialog(PaletteFile found, const QImage& picture, QWidget* parent);

signals:
    void chosen(const metablobs::PaletteFile& kept);

private:
    void toggle(int index);
    void showCount();
    PaletteFile kept() const;

    PaletteFile m_found;
    SwatchGrid* m_swatches;
    QPushButton* m_use = nullptr;
};

} // namespace metablobs
