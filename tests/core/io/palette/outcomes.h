#pragma once

#include "core/base/error.h"
#include "core/base/random.h"
#include "core/io/files.h"
#include "core/io/palette/palette_file.h"
#include "tests/core/color/color_text.h"

#include <QProcess>
#include <QTemporaryDir>

namespace metablobs::test {

inline QByteArray contentsOf(const QString& path)
{
    return readFile(path, std::size_t{1} << 24);
}

/// The colours as hex codes, or the refusal.
inline QString outcomeOf(const QByteArray& bytes, const QString& fileName = {})
{
    try {
        return hexText(parsePalette(bytes, fileName).colors);
    } catch (const Error& error) {
        return QString("refused: ") + error.what();
    }
}

inline QString noticesOf(const std::vector<std::string>& notices)
{
    QString text;
    for (const std::string& notice : notices)
        text += QString::fromStdString(notice) + '\n';
    return text;
}

inline std::vector<Rgb> randomColors(std::size_t count)
{
    Random random(count);
    const auto channel = [&] { return static_cast<std::uint8_t>(random.below(256)); };
    std::vector<Rgb> colors(count);
    for (Rgb& color : colors)
        color = {channel(), channel(), channel()};
    return colors;
}

/// Runs Python in the folder, to have files made by another writer than ours.
inline bool makeFiles(const QTemporaryDir& folder, const QString& script)
{
    QProcess python;
    python.setWorkingDirectory(folder.path());
    python.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    python.start("/usr/bin/python3", {"-c", script});
    return python.waitForFinished(120'000) && python.exitCode() == 0;
}

} // namespace metablobs::test
