#pragma once

#include "core/io/export/export.h"

#include <QObject>

#include <memory>
#include <thread>

namespace metablobs {

/// All that an export needs, so that the document may change while it runs.
struct ExportRequest {
    std::shared_ptr<const Scene> scene;
    ExportPlan plan;
    std::optional<Pose> pose; ///< when set, it is drawn in place of the scene's motion
};

/// One export, on a thread of its own. Destroying it cancels the work and waits for the tidying up.
class ExportTask : public QObject {
    Q_OBJECT

public:
    struct Outcome {
        bool written = false;
        QString failure; ///< empty when it was written or cancelled
        QStringList notices;
    };

    explicit ExportTask(ExportRequest request);

    const ExportPlan& plan() const { return m_request.plan; }
    void cancel() { m_thread.request_stop(); }

signals:
    void progressed(const metablobs::Progress& progress);
    void finished(const metablobs::ExportTask::Outcome& outcome);

private:
    Outcome work(const std::stop_token& stop);

    const ExportRequest m_request;
    std::jthread m_thread; ///< last, so that it ends before the rest goes
};

} // namespace metablobs
