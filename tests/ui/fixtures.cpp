#include "tests/ui/fixtures.h"

#include "ui/widgets/labels.h"

namespace metablobs::test {

Scene threeBlobs()
{
    Scene scene;
    scene.world.gravity = {};
    scene.blobs = {{.id = 0, .position = {60.0, 100.0}, .radius = 20.0},
                   {.id = 1, .position = {160.0, 100.0}, .radius = 30.0},
                   {.id = 2, .kind = BlobKind::Point, .position = {200.0, 60.0}, .radius = 40.0}};
    return scene;
}

QString refusalIn(const QWidget& parent)
{
    for (const RefusalLabel* label : parent.findChildren<RefusalLabel*>()) {
        if (label->isVisible())
            return label->text();
    }
    return {};
}

} // namespace metablobs::test
