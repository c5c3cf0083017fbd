#include "ui/export/export_task.h"

#include "physics/replay.h"

#include <QElapsedTimer>

namespace metablobs {
namespace {

Clip heldStill(const Pose& pose)
{
    return [&pose] { return [&pose](int) -> const Pose& { return pose; }; };
}

} // namespace

ExportTask::ExportTask(ExportRequest request)
    : m_request(std::move(request)), m_thread([this](const std::stop_token& stop) {
          const Outcome outcome = work(stop);
          QMetaObject::invokeMethod(
              this, [this, outcome] { emit finished(outcome); }, Qt::QueuedConnection);
      })
{
}

ExportTask::Outcome ExportTask::work(const std::stop_token& stop)
{
    constexpr qint64 reportMilliseconds = 100;
    Outcome outcome;
    QElapsedTimer sinceReport;
    const auto report = [&](const Progress& progress) {
        if (sinceReport.isValid() && sinceReport.elapsed() < reportMilliseconds)
            return;
        sinceReport.start();
        QMetaObject::invokeMethod(
            this, [this, progress] { emit progressed(progress); }, Qt::QueuedConnection);
    };
    const auto note = [&](const std::string& notice) { outcome.notices << QString::fromStdString(notice); };

    try {
        const Clip clip = m_request.pose ? heldStill(*m_request.pose) : replay(m_request.scene, stop);
        runExport(*m_request.scene, clip, m_request.plan, {stop, report, note});
        outcome.written = true;
    } catch (const Cancelled&) {
        return {};
    } catch (const std::bad_alloc&) {
        outcome.failure = tr("There is not enough memory for this export.");
    } catch (const std::exception& error) {
        outcome.failure = QString::fromUtf8(error.what());
    }
    return outcome;
}

} // namespace metablobs
