#include "ui/export/size_chooser.h"

#include "ui/document/document.h"
#include "ui/widgets/labels.h"

namespace metablobs {

SizeChooser::SizeChooser(Document& draft, QWidget* parent) : QComboBox(parent)
{
    nameControl(
        this, "size", tr("Size"),
        tr("Renders the scene again at a usual size. The whole canvas is shown, and circles stay round."));
    setPlaceholderText(tr("Custom"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    addItem(tr("As canvas"), QSize(0, 0));
    const auto add = [this](const QString& name, QSize size) {
        addItem(tr("%1 (%2 × %3)").arg(name).arg(size.width()).arg(size.height()), size);
    };
    add(tr("720p"), {1280, 720});
    add(tr("1080p"), {1920, 1080});
    add(tr("4K"), {3840, 2160});
    add(tr("Square"), {1080, 1080});
    add(tr("Upright"), {1080, 1920});

    connect(this, &QComboBox::activated, this, [this, &draft](int row) {
        draft.edit({}, [size = itemData(row).toSize()](Scene& scene) {
            scene.exports.width = size.width();
            scene.exports.height = size.height();
            scene.exports.scale = 1;
        });
    });
    connect(&draft, &Document::changed, this, [this, &draft] { showSizeOf(draft); });
    showSizeOf(draft);
}

void SizeChooser::showSizeOf(const Document& draft)
{
    const ExportSettings& settings = draft.scene().exports;
    setCurrentIndex(settings.scale == 1 ? findData(QSize(settings.width, settings.height)) : -1);
}

} // namespace metablobs
