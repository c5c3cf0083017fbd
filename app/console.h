#pragma once

#include <QByteArrayView>
#include <QElapsedTimer>

#include <span>
#include <string>

namespace metablobs {

struct Progress;

/// To standard output. Throws Error when that fails, and Cancelled when its reader has gone.
void printResult(QByteArrayView bytes);

/// A line on standard error, after the program's name.
void printMessage(const std::string& message);

/// What the user should know about `file`, though nothing failed.
void printNotices(const QString& file, std::span<const std::string> notices);

/// A bar on the last line of a terminal, for work that turns out to be long. Logs and pipes get nothing.
class ProgressBar {
public:
    ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() { erase(); }

    void show(const Progress& progress);
    void erase();

private:
    bool m_wanted;
    std::size_t m_shownLength = 0;
    QElapsedTimer m_sinceDrawn;
};

} // namespace metablobs
