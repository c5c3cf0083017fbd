#pragma once

#include "core/base/error.h"

#include <QByteArray>
#include <QSaveFile>
#include <QString>

namespace metablobs {

/// A typed path as Qt must be given it, which takes a name that begins with a colon for a resource.
QString diskPath(const QString& typed);

/// The whole of a file. Throws Error, naming it, when it cannot be read or is longer than `mostBytes`.
QByteArray readFile(const QString& path, std::size_t mostBytes);

/// Text as people save it (UTF-8 or UTF-16, with or without a byte order mark; else Latin-1), as UTF-8.
QByteArray decodeText(const QByteArray& bytes);

/// Throws Error: `target` "could not be written", and the `cause`.
[[noreturn]] void refuseTarget(const QString& target, const QString& cause);

/// Throws Error, naming `path`, when it is plain beforehand that no file can be put there.
void checkWritable(const QString& path);

/// Throws Error for a write to `file` that has just failed. `errno` must have been cleared before it.
[[noreturn]] void reportFailedWrite(const QString& name, const QFileDevice& file);

/// A file that takes its name only when it is whole. Without `commit`, the old file stays as it was.
/// Every failure throws Error, naming the file.
class AtomicFile {
public:
    explicit AtomicFile(const QString& path);

    void write(QByteArrayView bytes);
    void commit();

private:
    QSaveFile m_file;
};

void replaceFile(const QString& path, QByteArrayView bytes);

/// Throws Error, naming both, when one of `outputs` is the file `input` under any name or link.
void protectInput(const QString& input, const QStringList& outputs);

} // namespace metablobs
