#pragma once

#include "core/edit/repeat.h"
#include "ui/panels/blobs/live_edit_dialog.h"

namespace metablobs {

class Selection;

/// Repeats the selection round a circle or along a line, and adds the copies to it.
class RepeatDialog : public LiveEditDialog {
    Q_OBJECT

public:
    RepeatDialog(Document& document, Selection& selection, QWidget* parent = nullptr);

private:
    void describeSettings(ParamVisitor& visitor) override { describe(visitor, m_repeat); }
    void apply(Scene& scene) override { m_added = repeatBlobs(scene, m_originals, m_repeat); }

    std::vector<BlobId> m_originals;
    Repeat m_repeat;
    std::vector<BlobId> m_added;
};

} // namespace metablobs
