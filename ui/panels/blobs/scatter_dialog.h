#pragma once

#include "core/edit/scatter.h"
#include "ui/panels/blobs/live_edit_dialog.h"

namespace metablobs {

class Selection;

/// Adds a crowd of random blobs, and selects them.
class ScatterDialog : public LiveEditDialog {
    Q_OBJECT

public:
    ScatterDialog(Document& document, Selection& selection, QWidget* parent = nullptr);

private:
    void describeSettings(ParamVisitor& visitor) override { describe(visitor, m_scatter); }
    void apply(Scene& scene) override { m_added = scatterBlobs(scene, m_scatter); }

    Scatter m_scatter;
    std::vector<BlobId> m_added;
};

} // namespace metablobs
