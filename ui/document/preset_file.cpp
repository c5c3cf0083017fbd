#include "ui/document/preset_file.h"

#include "core/edit/blob_edits.h"
#include "core/io/preset/preset_files.h"
#include "ui/document/document.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSettings>
#include <QStandardPaths>

namespace metablobs {
namespace {

constexpr auto recentSetting = "recentFiles";

/// Empty when there is no such regular file.
QByteArray digestOf(const QString& path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha1);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result()
                                                                                             : QByteArray();
}

void rememberRecent(const QString& path)
{
    constexpr int mostRecent = 10;
    QStringList paths = PresetFile::recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(recentSetting, paths.mid(0, mostRecent));
}

} // namespace

PresetFile::PresetFile(Document& document, QObject* parent)
    : QObject(parent), m_document(document), m_title(tr("Untitled")), m_saved(document.snapshot())
{
    connect(&document, &Document::changed, this, &PresetFile::compare);
}

bool PresetFile::hasChangedOnDisk() const
{
    const QByteArray digest = digestOf(m_path);
    return !digest.isEmpty() && digest != m_digest;
}

QString PresetFile::galleryFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/presets";
}

bool PresetFile::isInGallery(const QString& path)
{
    return QFileInfo(path).path() == galleryFolder();
}

void PresetFile::startNew()
{
    adopt(blankScene(), {}, tr("Untitled"));
}

void PresetFile::open(const QString& path)
{
    const QFileInfo file(path);
    adopt(loadPreset(file.absoluteFilePath()), file.absoluteFilePath(), file.fileName());
}

void PresetFile::openBundled(const QString& name)
{
    adopt(loadBundledPreset(name), {}, name);
}

void PresetFile::openRecovered(Scene scene, const Origin& origin)
{
    adopt(std::move(scene), origin.path, origin.title);
    m_digest = origin.digest;
    m_saved.reset();
    compare();
}

void PresetFile::save(const QString& path)
{
    const QFileInfo file(path);
    m_document.settle();
    savePreset(m_document.scene(), file.absoluteFilePath());
    markSaved(file.absoluteFilePath(), file.fileName());
}

void PresetFile::followMove(const QString& from, const QString& to)
{
    if (from != m_path)
        return;
    m_path = to;
    if (to.isEmpty()) {
        m_saved.reset();
        m_modified = true;
    } else {
        m_title = QFileInfo(to).fileName();
    }
    emit changed();
}

QStringList PresetFile::recentFiles()
{
    return QSettings().value(recentSetting).toStringList();
}

void PresetFile::adopt(Scene scene, const QString& path, const QString& title)
{
    m_document.load(std::move(scene));
    markSaved(path, title);
}

void PresetFile::markSaved(const QString& path, const QString& title)
{
    m_path = path;
    m_title = title;
    m_saved = m_document.snapshot();
    m_digest = digestOf(path);
    m_modified = false;
    if (!path.isEmpty())
        rememberRecent(path);
    emit changed();
}

void PresetFile::compare()
{
    const bool modified = !m_saved || *m_saved != m_document.scene();
    if (std::exchange(m_modified, modified) != modified)
        emit changed();
}

} // namespace metablobs
