#pragma once

#include <QObject>

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace metablobs {

/// Does a widget's slow jobs on another thread, one at a time and in order.
class BackgroundWork : public QObject {
    Q_OBJECT

public:
    /// Runs on this object's thread once the job is done.
    using Delivery = std::function<void()>;
    /// Must own what it reads. It may throw Error, which becomes `failed`, or Cancelled.
    using Job = std::function<Delivery(const std::stop_token& stop)>;

    explicit BackgroundWork(QObject* parent = nullptr);
    /// Asks the running job to stop, and waits for it.
    ~BackgroundWork() override;

    void add(Job job);
    /// Nothing that was added before this is delivered.
    void cancel();
    /// For a running job, from its own thread: hands over something before its end, such as progress.
    void report(const std::stop_token& stop, Delivery delivery);

    /// Waits for all jobs, and delivers them.
    void finish();

    /// Whether anything is still to be delivered.
    bool isBusy() const { return m_undelivered > 0; }

signals:
    void failed(const QString& reason);

private:
    struct Task {
        Job job;
        std::stop_token stop;
    };
    struct Result {
        Delivery delivery;
        std::stop_token stop;
        bool endsJob = true;
    };

    void serve(const std::stop_token& quit);
    Delivery attempt(const Task& task);
    void queue(Result result);
    void deliverNext();

    std::stop_source m_stop;
    int m_undelivered = 0;

    std::mutex m_mutex; ///< guards the two queues
    std::deque<Task> m_tasks;
    std::deque<Result> m_results;
    std::condition_variable_any m_wake; ///< for a new task, and for a new result
    std::jthread m_thread;              ///< last, so that it ends before what it uses
};

} // namespace metablobs
