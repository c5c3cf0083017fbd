#pragma once

#include <QFile>
#include <QStringList>

#include <string_view>
#include <vector>

namespace metablobs {

/// The path that stands for standard output.
constexpr QStringView standardOutput = u"-";

/// Whether the file's name holds `%d` or `%04d`, to be replaced by a frame's number.
bool isNumbered(const QString& path);
QString numberedPath(const QString& path, int frame);

/// Whether the number's `d` begins a word, as in `50%done.png`, and so was probably not meant as one.
bool isNumberedMidWord(const QString& path);

/// The same path with another extension.
QString siblingPath(const QString& path, std::string_view extension);

/// Files that take their names together, once all are whole. Until then they have hidden names beside
/// their targets, and without `commit` they are removed. None is held open, so there may be thousands.
class StagedFiles {
public:
    StagedFiles();
    StagedFiles(const StagedFiles&) = delete;
    StagedFiles& operator=(const StagedFiles&) = delete;
    ~StagedFiles();

    /// Makes an empty file to stand in for `target`, and returns its absolute path.
    /// Throws Error when the target could not be replaced.
    QString stage(const QString& target);

    /// Returns the targets, as they were given to `stage`.
    QStringList commit();

private:
    QString standInPath(std::size_t index) const;

    QString m_prefix;
    QStringList m_names;
    std::vector<QString> m_targets; ///< absolute, with links followed
};

/// Bytes on their way to a staged file, or to standard output. Every failure throws Error, naming the
/// target, but for a reader that has closed its end of a pipe: that throws Cancelled.
class Output {
public:
    /// Standard output.
    Output();
    Output(StagedFiles& files, const QString& target);

    void write(QByteArrayView bytes);

    /// Must follow the last write.
    void finish();

private:
    void openStandardOutput();
    [[noreturn]] void fail() const;

    QString m_name;
    QFile m_file;
};

} // namespace metablobs
