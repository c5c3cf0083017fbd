#pragma once

#include "core/clip/pose.h"
#include "core/io/export/export_plan.h"
#include "ui/widgets/background_work.h"

#include <QDir>
#include <QObject>
#include <QPointer>
#include <QSet>

#include <memory>
#include <vector>

namespace metablobs {

class Document;
class ExportDialog;
class ExportProgress;

/// All that an export needs, so that the document may change while it runs.
struct ExportRequest {
    std::shared_ptr<const Scene> scene;
    ExportPlan plan;
    std::optional<Pose> pose; ///< when set, it is drawn in place of the scene's motion
    int load = 0;             ///< tells the scene that asked from any that is opened later
};

/// The window's side of exporting: the dialog, the question before a file is replaced, and work in the
/// background. One export runs at a time, and others wait their turn. Destroying it cancels them.
class Exporter : public QObject {
    Q_OBJECT

public:
    /// `window` is the parent of this object and of its dialogs.
    Exporter(Document& document, QWidget* window);

    /// For the status bar. It shows itself only while an export runs.
    QWidget* progressWidget() const;

    bool isBusy() const { return m_work.isBusy(); }

public slots:
    void showDialog();

    /// Repeats the export that is saved in the scene, or opens the dialog when there is none.
    void exportAgain();

    /// Asks for a name, and writes that pose as a PNG of the scene's own size.
    void exportPicture(const metablobs::Pose& pose);

    /// Relative paths start beside this file. Empty for a scene that has none.
    void setPresetPath(const QString& path);

    /// What exports of a scene that has no file are called at first.
    void setSceneTitle(const QString& title);

    void cancel();

signals:
    /// Plain text, for the status bar.
    void notice(const QString& message);
    void failed(const QString& message);

private:
    struct Outcome {
        QString name;
        int load = 0;
        std::optional<qint64> bytes; ///< of all its files, once they are written
        QStringList paths;
        QStringList notices;
    };

    QDir folder() const;
    bool hasOwnFolder() const;
    QDir dialogFolder() const;
    QString suggestedPath(std::string_view extension) const;
    void saveAndExport();
    void startWithConsent(ExportRequest request);
    void enqueue(ExportRequest request);
    void startNext();
    void write(const ExportRequest& request, const std::stop_token& stop);
    void announce();

    Document& m_document;
    QWidget* m_window;
    ExportProgress* m_progress;
    QPointer<ExportDialog> m_dialog;
    QString m_presetPath;
    QString m_sceneTitle = tr("Untitled");
    QSet<QString> m_ownPaths; ///< written, or agreed to be replaced, since this scene was opened
    int m_loads = 0;          ///< of the document
    std::vector<ExportRequest> m_waiting;
    Outcome m_outcome; ///< the running job's own, until it has ended
    BackgroundWork m_work;
};

} // namespace metablobs
