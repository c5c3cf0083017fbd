#include "ui/panels/gallery/preset_gallery.h"

#include "ui/panels/gallery/gallery_delegate.h"
#include "ui/panels/gallery/gallery_model.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/style.h"

#include <QAction>
#include <QDesktopServices>
#include <QDir>
#include <QFileSystemWatcher>
#include <QKeyEvent>
#include <QScrollBar>
#include <QStandardPaths>
#include <QUrl>

namespace metablobs {

PresetGallery::PresetGallery(QWidget* parent)
    : QListView(parent), m_model(new GalleryModel(this)), m_watcher(new QFileSystemWatcher(this))
{
    setAccessibleName(tr("Presets"));
    setToolTip(tr("Click a preset to open it"));
    setModel(m_model);
    setItemDelegate(new GalleryDelegate(*m_model, *this));
    setFrameShape(NoFrame);
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    verticalScrollBar()->setSingleStep(rowHeight(*this));
    viewport()->setAttribute(Qt::WA_Hover);

    auto* showFolder = new QAction(tr("Show My Presets Folder"), this);
    connect(showFolder, &QAction::triggered, this,
            [] { QDesktopServices::openUrl(QUrl::fromLocalFile(userFolder())); });
    addAction(showFolder);
    setContextMenuPolicy(Qt::ActionsContextMenu);

    connect(this, &QListView::clicked, this, &PresetGallery::choose);
    connect(m_watcher, &QFileSystemWatcher::directoryChanged, this, &PresetGallery::rescan);
    connect(m_watcher, &QFileSystemWatcher::fileChanged, this, &PresetGallery::rescan);
    QDir().mkpath(userFolder());
    rescan();
}

QString PresetGallery::userFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/presets";
}

void PresetGallery::setRecentFiles(const QStringList& paths)
{
    m_recent = paths;
    rescan();
}

void PresetGallery::setOpenPreset(const QString& nameOrPath)
{
    m_open = nameOrPath;
    clearSelection();
    for (int row = 0; row < m_model->rowCount() && !m_open.isEmpty(); ++row) {
        if (m_model->entry(row).source == m_open)
            setCurrentIndex(m_model->index(row));
    }
}

QSize PresetGallery::sizeHint() const
{
    return {11 * rowHeight(*this), 8 * rowHeight(*this)};
}

void PresetGallery::rescan()
{
    const QDir folder(userFolder(), "*.blobs", QDir::Name | QDir::IgnoreCase, QDir::Files);
    QStringList own;
    for (const QFileInfo& file : folder.entryInfoList())
        own << file.absoluteFilePath();
    // A file that is replaced, as a save does, drops out of the watcher.
    if (folder.exists())
        m_watcher->addPaths(own + QStringList{userFolder()});
    m_model->setFiles(own, m_recent);
    if (!currentIndex().isValid())
        setOpenPreset(m_open);
}

void PresetGallery::choose(const QModelIndex& index)
{
    if (!index.isValid())
        return;
    // A copy, since whoever opens it may change the recent files.
    const GalleryModel::Entry entry = m_model->entry(index.row());
    if (entry.type == GalleryModel::Entry::Type::Bundled)
        emit bundledChosen(entry.source);
    else if (entry.type == GalleryModel::Entry::Type::File)
        emit fileChosen(entry.source);
}

bool PresetGallery::event(QEvent* event)
{
    claimKeys(*event, {Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_Home, Qt::Key_End,
                       Qt::Key_Return});
    return QListView::event(event);
}

void PresetGallery::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        choose(currentIndex());
    else
        QListView::keyPressEvent(event);
}

} // namespace metablobs
