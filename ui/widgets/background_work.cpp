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
    m_wake.notify_all();
}

void BackgroundWork::cancel()
{
    std::exchange(m_stop, {}).request_stop();
    m_undelivered = 0;
    const std::scoped_lock lock(m_mutex);
    m_tasks.clear();
}

void BackgroundWork::report(const std::stop_token& stop, Delivery delivery)
{
    queue({std::move(delivery), stop, false});
}

void BackgroundWork::finish()
{
    while (isBusy()) {
        std::unique_lock lock(m_mutex);
        m_wake.wait(lock, [this] { return !m_results.empty(); });
        lock.unlock();
        deliverNext();
    }
}

void BackgroundWork::serve(const std::stop_token& quit)
{
    std::unique_lock lock(m_mutex);
    while (m_wake.wait(lock, quit, [this] { return !m_tasks.empty(); })) {
        const Task task = std::move(m_tasks.front());
        m_tasks.pop_front();
        lock.unlock();
        queue({attempt(task), task.stop});
        lock.lock();
    }
}

BackgroundWork::Delivery BackgroundWork::attempt(const Task& task)
{
    try {
        return task.job(task.stop);
    } catch (const Cancelled&) {
        return [] {};
    } catch (const std::bad_alloc&) {
        return [this] { emit failed(tr("There is not enough memory.")); };
    } catch (const std::exception& error) {
        return [this, reason = QString::fromUtf8(error.what())] { emit failed(reason); };
    }
}

void BackgroundWork::queue(Result result)
{
    const std::scoped_lock lock(m_mutex);
    m_results.push_back(std::move(result));
    m_wake.notify_all();
    QMetaObject::invokeMethod(this, &BackgroundWork::deliverNext, Qt::QueuedConnection);
}

void BackgroundWork::deliverNext()
{
    std::unique_lock lock(m_mutex);
    if (m_results.empty()) // `finish` has been here
        return;
    const Result result = std::move(m_results.front());
    m_results.pop_front();
    lock.unlock();
    if (result.stop.stop_requested())
        return;
    m_undelivered -= result.endsJob ? 1 : 0;
    result.delivery();
}

} // namespace metablobs
