#include "ui/export/exporter.h"

#include "core/io/export/export.h"
#include "core/io/export/formats.h"
#include "core/io/files.h"
#include "physics/replay.h"
#include "ui/document/document.h"
#include "ui/document/preset_file.h"
#include "ui/export/export_choices.h"
#include "ui/export/export_dialog.h"
#include "ui/export/export_progress.h"

#include <QElapsedTimer>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace metablobs {
namespace {

Clip heldStill(const Pose& pose)
{
    return [&pose] { return [&pose](int) -> const Pose& { return pose; }; };
}

QString shortName(const ExportPlan& plan)
{
    return QFileInfo(plan.path).fileName();
}

} // namespace

Exporter::Exporter(Document& document, QWidget* window)
    : QObject(window), m_document(document), m_window(window), m_progress(new ExportProgress(window))
{
    connect(m_progress, &ExportProgress::cancelRequested, this, &Exporter::cancel);
    connect(&m_work, &BackgroundWork::failed, this, [this](const QString& cause) {
        startNext();
        emit failed(cause);
    });
    connect(&document, &Document::loaded, this, [this] {
        m_ownPaths.clear();
        ++m_loads;
        if (m_dialog)
            m_dialog->reject();
    });
}

QWidget* Exporter::progressWidget() const
{
    return m_progress;
}

void Exporter::showDialog()
{
    if (m_dialog && m_dialog->isVisible())
        return m_dialog->activateWindow();
    m_document.settle();
    Scene draft = m_document.scene();
    if (draft.exports.path.empty())
        draft.exports.path = suggestedPath(formatInfo(draft.exports.format).extension).toStdString();
    else if (!hasOwnFolder())
        draft.exports.path = pathFrom(folder(), draft.exports.path);
    m_dialog = new ExportDialog(std::move(draft), dialogFolder(), m_window);
    m_dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(m_dialog, &QDialog::accepted, this, &Exporter::saveAndExport);
    m_dialog->open();
}

void Exporter::exportAgain()
{
    m_document.settle();
    const std::shared_ptr<const Scene> scene = m_document.snapshot();
    if (scene->exports.path.empty())
        return showDialog();
    try {
        startWithConsent({scene, planExportFrom(folder(), *scene, scene->exports)});
    } catch (const Error& error) {
        emit failed(QString::fromUtf8(error.what()));
    }
}

void Exporter::exportPicture(const Pose& pose)
{
    m_document.settle();
    auto* chooser =
        new QFileDialog(m_window, tr("Export PNG"), folder().absoluteFilePath(suggestedPath("png")),
                        tr("PNG pictures (*.png)"));
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    chooser->setDefaultSuffix("png");
    connect(chooser, &QFileDialog::fileSelected, this,
            [this, pose, scene = m_document.snapshot()](const QString& path) {
                try {
                    ExportPlan plan = planExport(
                        *scene,
                        {.path = path.toStdString(), .format = ExportFormat::Png, .span = ExportSpan::Still});
                    plan.numbered = false; // the name that the user agreed to is the one that is written
                    enqueue({scene, std::move(plan), pose});
                } catch (const Error& error) {
                    emit failed(QString::fromUtf8(error.what()));
                }
            });
    chooser->open();
}

void Exporter::setPresetPath(const QString& path)
{
    m_presetPath = path;
}

void Exporter::setSceneTitle(const QString& title)
{
    m_sceneTitle = title;
}

void Exporter::cancel()
{
    m_waiting.clear();
    if (!isBusy())
        return;
    // Jobs run in turn, so this one ends once the export has tidied up, or has just finished after all.
    m_work.cancel();
    m_work.add([this](const std::stop_token&) { return [this] { announce(); }; });
}

QDir Exporter::folder() const
{
    return m_presetPath.isEmpty() ? QDir::current() : QFileInfo(m_presetPath).absoluteDir();
}

/// Without one, its exports start in the working folder, and are saved as absolute paths.
bool Exporter::hasOwnFolder() const
{
    return !m_presetPath.isEmpty() && !PresetFile::isInGallery(m_presetPath);
}

QDir Exporter::dialogFolder() const
{
    return hasOwnFolder() ? folder() : QDir::current();
}

QString Exporter::suggestedPath(std::string_view extension) const
{
    const QString name = QFileInfo(m_presetPath.isEmpty() ? m_sceneTitle : m_presetPath).completeBaseName();
    const QString stem = hasOwnFolder() ? name : QDir::current().absoluteFilePath(name);
    return stem + '.' + QString::fromUtf8(extension);
}

void Exporter::saveAndExport()
{
    // A path below the preset is kept relative, so that the two can move together.
    ExportSettings settings = m_dialog->settings();
    const QString path = QString::fromStdString(settings.path);
    const QString relative = folder().relativeFilePath(path);
    if (!hasOwnFolder())
        settings.path = pathFrom(dialogFolder(), settings.path);
    else if (!relative.startsWith("../"))
        settings.path = relative.toStdString();
    const auto save = [&](Scene& scene) {
        scene.exports = settings;
        ExportChoices::setTransparent(scene.look, m_dialog->isTransparent());
    };
    if (m_document.edit(tr("Change Export Settings"), save))
        exportAgain();
}

void Exporter::startWithConsent(ExportRequest request)
{
    const QStringList paths = outputPaths(request.plan);
    protectInput(m_presetPath, paths);
    QStringList strangers = paths;
    strangers.removeIf(
        [this](const QString& path) { return m_ownPaths.contains(path) || !QFileInfo::exists(path); });
    const auto start = [this, strangers, request = std::move(request)] {
        m_ownPaths.unite({strangers.begin(), strangers.end()});
        enqueue(request);
    };
    if (strangers.isEmpty())
        return start();

    const QString first = QDir::toNativeSeparators(QDir::cleanPath(strangers.front()));
    const QString question = strangers.size() == 1 ? tr("%1 already exists. Replace it?").arg(first)
                                                   : tr("%1 files already exist, such as %2. Replace them?")
                                                         .arg(QString::number(strangers.size()), first);
    auto* box = new QMessageBox(QMessageBox::Warning, tr("Export"), question, QMessageBox::Cancel, m_window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    QPushButton* replace = box->addButton(tr("&Replace"), QMessageBox::AcceptRole);
    replace->setObjectName("replace");
    box->setDefaultButton(QMessageBox::Cancel);
    connect(replace, &QPushButton::clicked, this, start);
    box->open();
}

void Exporter::enqueue(ExportRequest request)
{
    std::erase_if(m_waiting,
                  [&](const ExportRequest& older) { return older.plan.path == request.plan.path; });
    request.load = m_loads;
    m_waiting.push_back(std::move(request));
    if (isBusy())
        emit notice(tr("%1 will be exported next.").arg(shortName(m_waiting.back().plan)));
    else
        startNext();
}

void Exporter::startNext()
{
    if (m_waiting.empty())
        return m_progress->hide();
    m_outcome = {.name = shortName(m_waiting.front().plan), .load = m_waiting.front().load};
    m_progress->begin(m_outcome.name);
    m_work.add([this, request = std::move(m_waiting.front())](const std::stop_token& stop) {
        write(request, stop);
        return [this] { announce(); };
    });
    m_waiting.erase(m_waiting.begin());
}

void Exporter::write(const ExportRequest& request, const std::stop_token& stop)
{
    constexpr qint64 reportMilliseconds = 100;
    QElapsedTimer sinceReport;
    const auto report = [&](const Progress& progress) {
        if (sinceReport.isValid() && sinceReport.elapsed() < reportMilliseconds)
            return;
        sinceReport.start();
        m_work.report(stop, [this, progress] { m_progress->advance(progress); });
    };
    const auto note = [this](const std::string& notice) {
        m_outcome.notices << QString::fromStdString(notice);
    };
    const Clip clip = request.pose ? heldStill(*request.pose) : replay(request.scene, stop);
    m_outcome.paths = runExport(*request.scene, clip, request.plan, {stop, report, note});
    qint64 bytes = 0;
    for (const QString& path : std::as_const(m_outcome.paths))
        bytes += QFileInfo(path).size();
    m_outcome.bytes = bytes;
}

void Exporter::announce()
{
    const Outcome outcome = m_outcome;
    if (outcome.load == m_loads)
        m_ownPaths.unite({outcome.paths.begin(), outcome.paths.end()});
    startNext();
    if (!outcome.bytes) {
        emit notice(tr("The export of %1 was cancelled; no file was changed.").arg(outcome.name));
        return;
    }
    const QString size = ExportChoices::sizeText(*outcome.bytes);
    if (outcome.notices.isEmpty())
        emit notice(tr("Exported %1 (%2).").arg(outcome.name, size));
    else
        emit notice(tr("Exported %1 (%2). Note: %3.").arg(outcome.name, size, outcome.notices.join("; ")));
}

} // namespace metablobs
