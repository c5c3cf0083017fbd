#pragma once

#include "core/render/renderer.h"
#include "physics/simulation.h"
#include "tests/support/driving.h"
#include "ui/document/document.h"

#include <QShortcut>
#include <QTest>

namespace metablobs::test {

/// A document of three blobs, for a panel that stands in a window with shortcuts of its own.
struct EditorBench {
    Document document{Scene{
        .blobs = {{.id = 0}, {.id = 1, .position = {200.0, 90.0}}, {.id = 2, .kind = BlobKind::Point}}}};
    int stolenKeys = 0; ///< keys that went to the window's shortcuts

    void open(QWidget& panel)
    {
        for (const char* keys :
             {"Ctrl+C", "Ctrl+V", "Ctrl+A", "Del", "Left", "Right", "Up", "Down", "Shift+Right", "Esc"})
            new QShortcut(QKeySequence(keys), &panel, [this] { ++stolenKeys; });
        present(panel, panel.sizeHint());
    }

    QImage frame() const { return render(document.scene(), Simulation(document.snapshot()).pose()); }
    int steps() const { return document.history().count(); }
};

} // namespace metablobs::test
