#pragma once

#include "core/clip/pose.h"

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
class ExportTask;
struct ExportRequest;

/// The window's side of exporting: the dialog, the question before a file is replaced, and work in the
/// background. One export runs at a time, and others wait their turn. Destroying it cancels them.
class Exporter : public QObject {
    Q_OBJECT

public:
    /// `window` is the parent of this object and of its dialogs.
    Exporter(Document& document, QWidget* window);
    ~Exporter() override;

    /// For the status bar. It shows itself only while an export runs.
    QWidget* progressWidget() const;

    bool isBusy() const { return m_task != nullptr; }

public slots:
    void showDialog();

    /// Repeats the export that is saved in the scene, or opens the dialog when there is none.
    void exportAgain();

    /// Asks for a name, and writes that pose as a PNG of the scene's own size.
    void exportPicture(const metablobs::Pose& pose);

    /// Relative paths start beside this file. Empty for a scene that has none.
    void setPresetPath(const QString& path);

    void cancel();

signals:
    /// Plain text, for the status bar.
    void notice(const QString& message);
    void failed(const QString& message);

private:
    QDir folder() const;
    QString suggestedPath(std::string_view extension) const;
    void saveAndExport();
    void startWithConsent(ExportRequest request);
    void enqueue(ExportRequest request);
    void startNext();

    Document& m_document;
    QWidget* m_window;
    ExportProgress* m_progress;
    QPointer<ExportDialog> m_dialog;
    QString m_presetPath;
    QSet<QString> m_ownPaths; ///< those that this scene has been exported to since it was opened
    std::vector<ExportRequest> m_waiting;
    std::unique_ptr<ExportTask> m_task;
};

} // namespace metablobs
