#pragma once

#include "core/edit/vary.h"
#include "ui/panels/blobs/live_edit_dialog.h"

namespace metablobs {

class Selection;

/// Offsets or randomises one number across the selected blobs.
class VaryDialog : public LiveEditDialog {
    Q_OBJECT

public:
    VaryDialog(Document& document, const Selection& selection, QWidget* parent = nullptr);

private:
    void describeSettings(ParamVisitor& visitor) override { describe(visitor, m_variation, m_varied); }
    void apply(Scene& scene) override;
    void choose(const BlobNumber& number);

    Canvas m_canvas;
    std::vector<BlobId> m_ids;
    std::vector<BlobNumber> m_numbers;
    Param m_varied;
    Variation m_variation;
};

} // namespace metablobs
