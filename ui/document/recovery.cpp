#include "ui/document/recovery.h"

#include "core/io/files.h"
#include "core/io/preset/preset_files.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace metablobs {
namespace {

QDir recoveryFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

} // namespace

RecoverySlot::RecoverySlot()
    : RecoverySlot(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128)))
{
}

RecoverySlot::RecoverySlot(const QString& stem) : m_stem(stem), m_lock(stem + ".lock")
{
    m_lock.setStaleLockTime(0); // only the death of its process frees a lock
}

std::unique_ptr<RecoverySlot> RecoverySlot::claimAbandoned()
{
    const QDir folder = recoveryFolder();
    for (const QFileInfo& lock : folder.entryInfoList({"*.lock", "*.blobs"}, QDir::Files, QDir::Time)) {
        std::unique_ptr<RecoverySlot> slot(new RecoverySlot(folder.filePath(lock.baseName())));
        // QLockFile trusts a lock that is empty or names another host. But it removes none that a process
        // still holds open, so trying that is the true test.
        if (!slot->m_lock.tryLock() && !(slot->m_lock.removeStaleLockFile() && slot->m_lock.tryLock()))
            continue;
        if (slot->writtenAt().isValid())
            return slot;
        slot->clear();
    }
    return nullptr;
}

void RecoverySlot::write(const Scene& scene, const Origin& origin)
{
    if (!m_lock.isLocked() && !(recoveryFolder().mkpath(".") && m_lock.tryLock()))
        throw Error(recoveryFolder().path().toStdString(), "cannot be written to");
    replaceFile(
        m_stem + ".origin",
        QByteArrayList{origin.title.toUtf8(), origin.path.toUtf8(), origin.digest.toHex()}.join('\0'));
    savePreset(scene, m_stem + ".blobs");
}

Scene RecoverySlot::read() const
{
    return loadPreset(m_stem + ".blobs");
}

RecoverySlot::Origin RecoverySlot::origin() const
{
    QFile file(m_stem + ".origin");
    const QByteArrayList parts =
        file.open(QIODevice::ReadOnly) ? file.readAll().split('\0') : QByteArrayList();
    return {.path = QString::fromUtf8(parts.value(1)),
            .title = QString::fromUtf8(parts.value(0)),
            .digest = QByteArray::fromHex(parts.value(2))};
}

QDateTime RecoverySlot::writtenAt() const
{
    return QFileInfo(m_stem + ".blobs").lastModified();
}

void RecoverySlot::clear()
{
    // The patterns also take what a write left when it was killed halfway.
    const QString name = QFileInfo(m_stem).fileName();
    QDir folder = recoveryFolder();
    for (const QString& file : folder.entryList({name + ".blobs*", name + ".origin*"}, QDir::Files))
        folder.remove(file);
}

} // namespace metablobs
