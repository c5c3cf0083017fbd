#include "ui/widgets/background_work.h"

#include "core/base/error.h"

namespace metablobs {

BackgroundWork::BackgroundWork(QObject* parent) : QObject(parent) {}

BackgroundWork::~BackgroundWork()
{
    cancel();
}

void BackgroundWork::add(Job job)
{
    if (!m_thread.joinable())
        m_thread = std::jthread([this](const std::stop_token& quit) { serve(quit); });
    ++m_undelivered;
    const std::scoped_lock lock(m_mutex);
    m_tasks.push_back({std::move(job), m_stop.get_token()});
    m_wake.notify_one();
}

void BackgroundWork::cancel()
{
    std::exchange(m_stop, {}).request_stop();
    m_undelivered = 0;
    const std::scoped_lock lock(m_mutex);
    m_tasks.clear();
}

void BackgroundWork::serve(const std::stop_token& quit)
{
    std::unique_lock lock(m_mutex);
    while (m_wake.wait(lock, quit, [this] { return !m_tasks.empty(); })) {
        const Task task = std::move(m_tasks.front());
        m_tasks.pop_front();
        lock.unlock();
        Delivery delivery = attempt(task);
        lock.lock();
        m_results.push_back({std::move(delivery), task.stop});
        QMetaObject::invokeMethod(this, &BackgroundWork::deliverNext, Qt::QueuedConnection);
    }
}

BackgroundWork::Delivery BackgroundWork::attempt(const Task& task)
{
    try {
        return task.job(task.stop);
    } catch (const Cancelled&) {
        return [] {};
    } catch (const std::exception& error) {
        return [this, reason = QString::fromUtf8(error.what())] { emit failed(reason); };
    }
}

void BackgroundWork::deliverNext()
{
    std::unique_lock lock(m_mutex);
    const Result result = std::move(m_results.front());
    m_results.pop_front();
    lock.unlock();
    if (result.stop.stop_requested())
        return;
    --m_undelivered;
    result.delivery();
}

} // namespace metablobs
