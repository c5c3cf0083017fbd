#include "ui/document/key_commands.h"

#include "core/edit/key_edits.h"
#include "core/scene/owners.h"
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

bool keyLastChange(Document& document, const Scene& before, std::span<const SettingAddress> settings)
{
    const Scene& now = document.scene();
    const bool recorded = before.takes != now.takes || before.cuts != now.cuts;
    if (freshStarts(before.timeline).empty() || before.tracks != now.tracks || recorded)
        return false;
    const int frame = document.playhead();
    Scene keyed = before;
    keyChanges(keyed, now, settings, frame);
    if (document.edit(Document::tr("Set Key"), [&](Scene& scene) { scene = keyed; }))
        emit document.keyed(frame);
    return true;
}

void toggleSelectedPositionKeys(Document& document, const Selection& selection)
{
    std::vector<SettingAddress> positions;
    for (const BlobId id : selection.ids()) {
        if (const std::optional<SettingAddress> position = savedAddress(document.scene(), {id, "position"}))
            positions.push_back(*position);
    }
    toggleKeys(document, positions);
}

void endLivesAtPlayhead(Document& document, const Selection& selection, LifeEnd end)
{
    const int frame = document.playhead();
    static_assert(Emitter::endless == Life::endless);
    const auto setEnd = [&](int& first, int& last) {
        first = end == LifeEnd::Birth ? frame : first > frame ? 0 : first;
        last = end == LifeEnd::Death ? frame : last < frame ? Life::endless : last;
    };
    const auto change = [&](Scene& scene) {
        for (Blob& blob : scene.blobs) {
            if (selection.contains(blob.id))
                setEnd(blob.life.first, blob.life.last);
        }
        for (Emitter& emitter : scene.emitters) {
            if (selection.contains(handleOf(emitter)))
                setEnd(emitter.first, emitter.last);
        }
    };
    if (document.edit(end == LifeEnd::Birth ? Document::tr("Set Birth") : Document::tr("Set Death"), change))
        emit document.frameWanted(frame);
}

} // namespace metablobs
