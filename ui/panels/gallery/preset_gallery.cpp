#include "ui/panels/gallery/preset_gallery.h"

#include "core/base/error.h"
#include "ui/document/preset_file.h"
#include "ui/panels/gallery/gallery_delegate.h"
#include "ui/panels/gallery/gallery_model.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/style.h"

#include <QAction>
#include <QDesktopServices>
#include <QDir>
#include <QFileSystemWatcher>
#include <QInputDialog>
#include <QKeyEvent>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QScrollBar>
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
    setFocusPolicy(Qt::TabFocus); // after a click, the keys are still the scene's
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    verticalScrollBar()->setSingleStep(rowHeight(*this));
    viewport()->setAttribute(Qt::WA_Hover);

    connect(this, &QListView::clicked, this, &PresetGallery::choose);
    connect(m_watcher, &QFileSystemWatcher::directoryChanged, this, &PresetGallery::rescan);
    connect(m_watcher, &QFileSystemWatcher::fileChanged, this, &PresetGallery::rescan);
    QDir().mkpath(userFolder());
    rescan();
}

QString PresetGallery::userFolder()
{
    return PresetFile::galleryFolder();
}

QString PresetGallery::userPath(const QString& name)
{
    constexpr int longestName = 60;
    QString stem = name.simplified();
    if (stem.endsWith(".blobs"))
        stem.chop(6);
    if (stem.isEmpty() || stem.size() > longestName)
        throw Error(tr("A name has 1 to %1 letters.").arg(longestName).toStdString());
    if (stem.contains('/') || stem.startsWith('.'))
        throw Error(tr("A name cannot hold / or start with a dot.").toStdString());
    return userFolder() + '/' + stem + ".blobs";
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
    return {11 * rowHeight(*this), 2 * sizeHintForRow(0) + 2};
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
    else
        emit fileChosen(entry.source);
}

bool PresetGallery::event(QEvent* event)
{
    claimKeys(*event, {Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_Home, Qt::Key_End,
                       Qt::Key_Return, Qt::Key_F2, Qt::Key_Delete});
    return QListView::event(event);
}

void PresetGallery::keyPressEvent(QKeyEvent* event)
{
    const QString own = ownPathAt(currentIndex());
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        choose(currentIndex());
    else if (event->key() == Qt::Key_F2 && !own.isEmpty())
        askToRename(own);
    else if (event->key() == Qt::Key_Delete && !own.isEmpty())
        askToDelete(own);
    else
        QListView::keyPressEvent(event);
}

void PresetGallery::mousePressEvent(QMouseEvent* event)
{
    // The highlight marks the open preset, which only the left button changes.
    if (event->button() == Qt::LeftButton)
        QListView::mousePressEvent(event);
}

void PresetGallery::contextMenuEvent(QContextMenuEvent* event)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const QString own =
        ownPathAt(event->reason() == QContextMenuEvent::Mouse ? indexAt(event->pos()) : currentIndex());
    menu->addAction(tr("&Rename…"), this, [this, own] { askToRename(own); })->setEnabled(!own.isEmpty());
    menu->addAction(tr("&Delete…"), this, [this, own] { askToDelete(own); })->setEnabled(!own.isEmpty());
    menu->addSeparator();
    menu->addAction(tr("&Show My Presets Folder"), this,
                    [] { QDesktopServices::openUrl(QUrl::fromLocalFile(userFolder())); });
    menu->popup(event->globalPos());
}

QString PresetGallery::ownPathAt(const QModelIndex& index) const
{
    return index.isValid() && m_model->entry(index.row()).type == GalleryModel::Entry::Type::Own
               ? m_model->entry(index.row()).source
               : QString();
}

void PresetGallery::askToRename(const QString& path)
{
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Rename Preset"));
    dialog->setLabelText(tr("Name:"));
    dialog->setTextValue(QFileInfo(path).completeBaseName());
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, path](const QString& name) { rename(path, name); });
    dialog->open();
}

void PresetGallery::rename(const QString& path, const QString& name)
{
    try {
        const QString target = userPath(name);
        if (QFile file(path); target != path && !file.rename(target))
            throw Error(name.toStdString(), file.errorString().toStdString());
        emit fileMoved(path, target);
    } catch (const Error& error) {
        emit notice(tr("The preset was not renamed. %1").arg(QString::fromUtf8(error.what())));
    }
}

void PresetGallery::askToDelete(const QString& path)
{
    auto* box =
        new QMessageBox(QMessageBox::NoIcon, tr("Delete Preset"),
                        tr("Delete “%1”? This cannot be undone.").arg(QFileInfo(path).completeBaseName()),
                        QMessageBox::Cancel, this);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    connect(box->addButton(tr("&Delete"), QMessageBox::DestructiveRole), &QPushButton::clicked, this,
            [this, path] {
                if (QFile file(path); file.remove())
                    emit fileMoved(path, {});
                else
                    emit notice(tr("The preset was not deleted. %1").arg(file.errorString()));
            });
    box->setDefaultButton(QMessageBox::Cancel);
    box->open();
}

} // namespace metablobs
