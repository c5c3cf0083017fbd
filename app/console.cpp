#include "app/console.h"

#include "app/platform.h"
#include "core/io/export/export.h"
#include "core/io/export/output.h"

#include <cstdio>

namespace metablobs {

void printResult(QByteArrayView bytes)
{
    Output output;
    output.write(bytes);
    output.finish();
}

void printMessage(const std::string& message)
{
    std::fputs(("metablobs: " + message + '\n').c_str(), stderr);
}

void printNotices(const QString& file, std::span<const std::string> notices)
{
    for (const std::string& notice : notices)
        printMessage(file.toStdString() + ": note: " + notice);
}

ProgressBar::ProgressBar() : m_wanted(errorsGoToTerminal())
{
    m_sinceDrawn.start();
}

void ProgressBar::show(const Progress& progress)
{
    constexpr int cells = 30;
    constexpr qint64 redrawMilliseconds = 200;
    if (!m_wanted || m_sinceDrawn.elapsed() < redrawMilliseconds)
        return;
    m_sinceDrawn.restart();

    const int filled = cells * progress.done / progress.total;
    std::string line = '[' + std::string(filled, '#') + std::string(cells - filled, '-') + "] "
                       + std::to_string(100 * progress.done / progress.total) + '%';
    if (progress.secondsLeft)
        line += ", " + clockText(*progress.secondsLeft).toStdString() + " left";
    line.resize(std::max(line.size(), m_shownLength), ' ');
    m_shownLength = line.size();
    std::fputs(('\r' + line).c_str(), stderr);
}

void ProgressBar::erase()
{
    if (m_shownLength > 0)
        std::fputs(('\r' + std::string(std::exchange(m_shownLength, 0), ' ') + '\r').c_str(), stderr);
}

} // namespace metablobs
