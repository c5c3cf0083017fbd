#include "ui/timeline/take_commands.h"

#include "core/base/error.h"
#include "core/edit/take_edits.h"
#include "physics/replay.h"
#include "ui/document/document.h"

namespace metablobs {

void smoothTake(Document& document, std::size_t take)
{
    document.edit(Document::tr("Smooth Take"),
                  [take](Scene& scene) { smoothTake(scene.takes[take], scene.fps); });
}

void turnTakeIntoKeys(Document& document, std::size_t take, BackgroundWork& work)
{
    work.add([&document, take,
              before = document.snapshot()](const std::stop_token& stop) -> BackgroundWork::Delivery {
        const Take& turned = before->takes[take];
        const Blob* blob = findBlob(*before, turned.subject());
        const PoseReader read = replay(before, stop)();
        const BlobPose* seen =
            findBlob(read(turned.start), blob && isRider(*blob) ? blob->motion.host : turned.subject());
        return [&document, take, before, held = seen ? seen->position : turned.path.front()] {
            document.edit(Document::tr("Turn Take into Keys"), [&](Scene& scene) {
                if (document.snapshot() != before)
                    throw Error(Document::tr("The scene changed meanwhile, so the take is still a take.")
                                    .toStdString());
                turnTakeIntoKeys(scene, take, held);
            });
        };
    });
}

} // namespace metablobs
