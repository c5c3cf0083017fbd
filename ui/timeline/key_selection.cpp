#include "ui/timeline/key_selection.h"

#include "ui/document/document.h"
#include "ui/document/selection.h"

#include <algorithm>
#include <utility>

namespace metablobs {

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
    return std::ranges::any_of(m_ids, [](const KeyId& id) { return id.setting.path == "position"; });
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
    m_document.edit(tr("Let Go"), [&](Scene& scene) {
        changeKeys(scene, m_ids,
                   [letsGo](Key& key) { key.letsGo = letsGo && std::holds_alternative<Vec2>(key.value); });
    });
}

void KeySelection::copy()
{
    m_copied = extractKeys(m_document.scene(), m_ids);
}

void KeySelection::paste()
{
    if (m_copied.empty())
        return;
    const BlobId source = m_copied.front().setting.blob;
    const bool ofOneBlob =
        source != SettingAddress::wholeScene && std::ranges::all_of(m_copied, [source](const Track& track) {
            return track.setting.blob == source;
        });
    std::vector<Track> tracks = m_copied;
    if (ofOneBlob && !m_blobs.ids().empty()) {
        tracks.clear();
        const Blob* model = findBlob(m_document.scene(), source);
        for (const BlobId id : m_blobs.ids()) {
            for (Track track : m_copied) {
                track.setting.blob = id;
                movePath(track,
                         model ? findBlob(m_document.scene(), id)->position - model->position : Vec2{});
                tracks.push_back(std::move(track));
            }
        }
    }
    const auto startOf = [](const Track& track) { return track.keys.front().frame; };
    const int frames = m_document.playhead() - startOf(std::ranges::min(m_copied, {}, startOf));
    KeyIds added;
    if (m_document.edit(tr("Paste Keys"), [&](Scene& scene) { added = insertKeys(scene, tracks, frames); }))
        set(std::move(added));
}

} // namespace metablobs
