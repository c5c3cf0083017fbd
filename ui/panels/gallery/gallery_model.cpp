#include "ui/panels/gallery/gallery_model.h"

#include "core/base/error.h"
#include "core/io/preset/preset_files.h"
#include "ui/form/setting_text.h"
#include "ui/panels/gallery/thumbnail.h"
#include "ui/widgets/labels.h"

#include <QDir>
#include <QFileInfo>

namespace metablobs {
namespace {

using GalleryEntry = GalleryModel::Entry;

/// Enough for a cell of the gallery at twice the usual display scale.
constexpr QSize thumbnailSize(192, 120);

void appendFiles(std::vector<GalleryEntry>& entries, GalleryEntry::Type type, const QString& group,
                 const QStringList& paths)
{
    for (const QString& path : paths) {
        const QFileInfo file(path);
        if (!file.isFile() || std::ranges::count(entries, file.absoluteFilePath(), &GalleryEntry::source) > 0)
            continue;

        entries.push_back({type, group, file.completeBaseName(), file.absoluteFilePath(), file.lastModified(),
                           file.size()});
    }
}

GalleryModel::Preview makePreview(const GalleryEntry& entry, const std::stop_token& stop)
{
    try {
        const Scene scene = entry.type != GalleryEntry::Type::Bundled ? loadPreset(entry.source)
                                                                      : loadBundledPreset(entry.source);
        return {renderThumbnail(scene, thumbnailSize, stop), QString::fromStdString(scene.description)};
    } catch (const Error& error) {
        return {.text = QString::fromUtf8(error.what()), .broken = true};
    }
}

} // namespace

GalleryModel::GalleryModel(QObject* parent) : QAbstractListModel(parent) {}

void GalleryModel::setFiles(const QStringList& own, const QStringList& recent)
{
    std::vector<Entry> entries;
    constexpr int mostRecent = 3; // more would push the examples out of sight
    appendFiles(entries, Entry::Type::Own, tr("My Presets"), own);
    appendFiles(entries, Entry::Type::Recent, tr("Recent"), recent.mid(0, mostRecent));
    for (const PresetGroup& group : bundledGroups()) {
        for (const QString& name : group.names)
            entries.push_back({Entry::Type::Bundled, group.title, name, name});
    }
    if (entries == m_entries)
        return;

    beginResetModel();
    for (const Entry& old : m_entries) {
        if (std::ranges::find(entries, old) == entries.end())
            m_previews.remove(old.source);
    }
    m_entries = std::move(entries);
    endResetModel();
}

GalleryModel::Preview GalleryModel::preview(int row) const
{
    return m_previews.value(entry(row).source);
}

void GalleryModel::requestPreview(int row)
{
    const Entry& wanted = entry(row);
    if (m_previews.contains(wanted.source))
        return;
    m_previews.insert(wanted.source, {});
    m_work.add([this, wanted](const std::stop_token& stop) {
        return [this, wanted, made = makePreview(wanted, stop)] { takePreview(wanted, made); };
    });
}

void GalleryModel::takePreview(const Entry& entry, const Preview& preview)
{
    const auto found = std::ranges::find(m_entries, entry);
    if (found == m_entries.end())
        return;
    m_previews[entry.source] = preview;
    const QModelIndex changed = index(static_cast<int>(found - m_entries.begin()));
    emit dataChanged(changed, changed);
}

int GalleryModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

QVariant GalleryModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Entry& shown = entry(index.row());
    if (role == Qt::DisplayRole)
        return shown.title;
    const Preview made = preview(index.row());
    if (role == Qt::AccessibleDescriptionRole)
        return made.text;
    if (role != Qt::ToolTipRole)
        return {};
    // A message about a broken file names it already.
    return plainTip(made.broken ? made.text
                                : (QDir::toNativeSeparators(shown.source) + '\n' + made.text).trimmed());
}

} // namespace metablobs
