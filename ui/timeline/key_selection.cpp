#include "ui/timeline/key_selection.h"

#include "core/base/error.h"
#include "core/scene/owners.h"
#include "ui/document/document.h"
#include "ui/document/selection.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace metablobs {
namespace {

bool isOfPosition(const KeyId& id)
{
    return id.setting.path == "position";
}

} // namespace

KeySelection::KeySelection(Document& document, const Selection& blobs, QObject* parent)
    : QObject(parent), m_document(document), m_blobs(blobs), m_scene(document.snapshot()), m_before(m_scene)
{
    connect(&document, &Document::keyed, this, &KeySelection::selectNewKeys);
    connect(&document, &Document::loaded, this, [this] { set({}); });
    connect(&document, &Document::changed, this, [this] {
        m_before = std::exchange(m_scene, m_document.snapshot());
        KeyIds remaining;
        for (const Track& track : extractKeys(m_document.scene(), m_ids)) {
            for (const Key& key : track.keys)
                remaining.insert({track.setting, key.frame});
        }
        set(std::move(remaining));
    });
}

void KeySelection::set(KeyIds ids)
{
    m_ids = std::move(ids);
    emit changed();
}

void KeySelection::selectAll()
{
    KeyIds all;
    for (const Track& track : m_document.scene().tracks) {
        for (const Key& key : track.keys)
            all.insert({track.setting, key.frame});
    }
    set(std::move(all));
}

void KeySelection::selectTrack(std::size_t track, bool adding)
{
    KeyIds ids = adding ? m_ids : KeyIds();
    for (const Key& key : m_scene->tracks[track].keys)
        ids.insert({m_scene->tracks[track].setting, key.frame});
    set(std::move(ids));
}

void KeySelection::selectNewKeys(int frame)
{
    KeyIds ids;
    std::size_t firstTrack = 0;
    for (std::size_t i = m_scene->tracks.size(); i-- > 0;) {
        const KeyId id{m_scene->tracks[i].setting, frame};
        const std::span now = keysWithin(m_scene->tracks[i], {frame, frame});
        if (const Key* before = now.empty() ? nullptr : findKey(*m_before, id);
            !now.empty() && (!before || *before != now.front())) {
            ids.insert(id);
            firstTrack = i;
        }
    }
    if (ids.empty())
        return;
    set(std::move(ids));
    emit keySet(firstTrack);
}

const Key* KeySelection::first() const
{
    return m_ids.empty() ? nullptr : findKey(m_document.scene(), *m_ids.begin());
}

bool KeySelection::spansTracks() const
{
    return !m_ids.empty() && m_ids.begin()->setting != m_ids.rbegin()->setting;
}

bool KeySelection::leadsBlobs() const
{
    return std::ranges::any_of(m_ids, isOfPosition);
}

void KeySelection::move(int frames)
{
    KeyIds moved;
    if (m_document.edit(tr("Move Keys"), [&](Scene& scene) { moved = moveKeys(scene, m_ids, frames); }))
        set(std::move(moved));
}

void KeySelection::stagger(int frames)
{
    KeyIds moved;
    if (m_document.edit(tr("Stagger Keys"), [&](Scene& scene) { moved = staggerKeys(scene, m_ids, frames); }))
        set(std::move(moved));
}

void KeySelection::remove()
{
    m_document.edit(tr("Delete Keys"), [this](Scene& scene) { removeKeys(scene, m_ids); });
}

void KeySelection::setEase(EaseType type)
{
    m_document.edit(tr("Change Ease"),
                    [&](Scene& scene) { changeKeys(scene, m_ids, [type](Key& key) { key.ease = {type}; }); });
}

void KeySelection::setLetsGo(bool letsGo)
{
    KeyIds positions = m_ids;
    std::erase_if(positions, std::not_fn(isOfPosition));
    m_document.edit(tr("Let Go"), [&](Scene& scene) {
        changeKeys(scene, positions, [letsGo](Key& key) { key.letsGo = letsGo; });
    });
}

void KeySelection::copy()
{
    m_copied = extractKeys(m_document.scene(), m_ids);
    for (Track& track : m_copied)
        track.setting = ownedAddress(m_document.scene(), track.setting);
}

std::vector<Track> KeySelection::tracksToPaste() const
{
    const Scene& scene = m_document.scene();
    std::vector<Track> tracks;
    const auto giveTo = [&](BlobId owner, Track track) {
        const std::optional<Vec2> from = positionOf(scene, track.setting.blob);
        if (const std::optional<Vec2> to = positionOf(scene, owner); from && to)
            movePath(track, *to - *from);
        if (const std::optional<SettingAddress> setting = savedAddress(scene, {owner, track.setting.path}))
            tracks.push_back({*setting, std::move(track.keys)});
    };
    const BlobId source = m_copied.front().setting.blob;
    const bool ofOneOwner =
        source != SettingAddress::wholeScene && std::ranges::all_of(m_copied, [source](const Track& track) {
            return track.setting.blob == source;
        });
    for (const Track& track : m_copied) {
        for (const BlobId owner :
             ofOneOwner && !m_blobs.ids().empty() ? m_blobs.ids() : std::vector{track.setting.blob})
            giveTo(owner, track);
    }
    return tracks;
}

void KeySelection::paste()
{
    if (m_copied.empty())
        return;
    const std::vector<Track> tracks = tracksToPaste();
    const auto startOf = [](const Track& track) { return track.keys.front().frame; };
    const int frames = m_document.playhead() - startOf(std::ranges::min(m_copied, {}, startOf));
    KeyIds added;
    const auto paste = [&](Scene& scene) {
        added = insertKeys(scene, tracks, frames);
        if (added.empty())
            throw Error(tr("Select something that has the settings of the copied keys.").toStdString());
    };
    if (m_document.edit(tr("Paste Keys"), paste))
        set(std::move(added));
}

} // namespace metablobs
