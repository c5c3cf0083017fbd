#include "ui/document/key_commands.h"

#include "core/edit/key_edits.h"
#include "ui/document/document.h"
#include "ui/document/selection.h"

namespace metablobs {

void toggleKeys(Document& document, std::span<const SettingAddress> settings)
{
    const int frame = document.playhead();
    Scene keyed = document.scene();
    keyAsTheyAre(keyed, settings, frame, document.seen());
    if (keyed.tracks == document.scene().tracks) {
        KeyIds keys;
        for (const SettingAddress& setting : settings)
            keys.insert({setting, frame});
        document.edit(Document::tr("Delete Key"), [&](Scene& scene) { removeKeys(scene, keys); });
    } else if (document.edit(Document::tr("Set Key"), [&](Scene& scene) { scene.tracks = keyed.tracks; })) {
        emit document.keyed(frame);
    }
}

void toggleSelectedPositionKeys(Document& document, const Selection& selection)
{
    std::vector<SettingAddress> positions;
    for (const BlobId id : selection.ids())
        positions.push_back({id, "position"});
    toggleKeys(document, positions);
}

void endLivesAtPlayhead(Document& document, const Selection& selection, LifeEnd end)
{
    const int frame = document.playhead();
    const auto change = [&](Scene& scene) {
        for (Blob& blob : scene.blobs) {
            Life& life = blob.life;
            if (!selection.contains(blob.id))
                continue;
            if (end == LifeEnd::Birth) {
                life.first = frame;
                life.last = life.last < frame ? Life::endless : life.last;
            } else {
                life.first = life.first > frame ? 0 : life.first;
                life.last = frame;
            }
        }
    };
    if (document.edit(end == LifeEnd::Birth ? Document::tr("Set Birth") : Document::tr("Set Death"), change))
        emit document.keyed(frame);
}

} // namespace metablobs
