#include "core/io/files.h"

#include <QFileInfo>
#include <QStringDecoder>

#include <cerrno>
#include <filesystem>

namespace metablobs {
namespace {

/// UTF-16 without a byte order mark gives itself away by the zero half of its first, ASCII, character.
std::optional<QStringConverter::Encoding> markedEncoding(const QByteArray& bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return marked;
    if (bytes.size() >= 4 && bytes.size() % 2 == 0) {
        if (bytes[0] != 0 && bytes[1] == 0 && bytes[2] != 0 && bytes[3] == 0)
            return QStringConverter::Utf16LE;
        if (bytes[0] == 0 && bytes[1] != 0 && bytes[2] == 0 && bytes[3] != 0)
            return QStringConverter::Utf16BE;
    }
    return std::nullopt;
}

} // namespace

QString diskPath(const QString& typed)
{
    return typed.startsWith(':') ? "./" + typed : typed;
}

QByteArray readFile(const QString& path, std::size_t mostBytes)
{
    if (QFileInfo(path).isDir())
        throw Error(path.toStdString(), "is a folder, not a file");
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(path.toStdString(), "cannot be read: " + file.errorString().toStdString());

    // In pieces, because a pipe or a device does not know its size.
    constexpr qint64 piece = 1 << 20;
    QByteArray bytes;
    for (QByteArray read = file.read(piece); !read.isEmpty(); read = file.read(piece)) {
        bytes += read;
        if (static_cast<std::size_t>(std::max<qint64>(bytes.size(), file.size())) > mostBytes)
            throw Error(path.toStdString(),
                        "is larger than the limit of " + std::to_string(mostBytes >> 20) + " MiB");
    }
    if (file.error() != QFile::NoError)
        throw Error(path.toStdString(), "cannot be read: " + file.errorString().toStdString());
    return bytes;
}

QByteArray decodeText(const QByteArray& bytes)
{
    const auto marked = markedEncoding(bytes);
    QStringDecoder decoder(marked.value_or(QStringConverter::Utf8), QStringConverter::Flag::Stateless);
    const QString text = decoder(bytes);
    return (decoder.hasError() && !marked ? QString::fromLatin1(bytes) : text).toUtf8();
}

void refuseTarget(const QString& target, const QString& cause)
{
    throw Error(target.toStdString(), "could not be written: " + cause.toStdString());
}

void checkWritable(const QString& path)
{
    // A regular file would take the place of a FIFO or a device.
    const QFileInfo target(path);
    if (target.exists() && !target.isFile())
        throw Error(path.toStdString(), "is not a regular file; choose another name");
    if (target.exists() && !target.isWritable())
        refuseTarget(path, "it is read-only");
    if (!QFileInfo(target.path()).isDir())
        refuseTarget(path, "its folder does not exist");
}

void reportFailedWrite(const QString& name, const QFileDevice& file)
{
    // After a short write, Qt knows only of an "unknown error".
    const QString cause = errno != 0 ? qt_error_string(errno) : file.errorString();
    refuseTarget(name, cause);
}

AtomicFile::AtomicFile(const QString& path) : m_file(path)
{
    checkWritable(path);
    if (!m_file.open(QIODevice::WriteOnly))
        refuseTarget(path, m_file.errorString());
}

void AtomicFile::write(QByteArrayView bytes)
{
    errno = 0;
    if (m_file.write(bytes.data(), bytes.size()) != bytes.size())
        reportFailedWrite(m_file.fileName(), m_file);
}

void AtomicFile::commit()
{
    // In Qt 6.4, commit() alone can report success after a failed flush, and keep a truncated file.
    errno = 0;
    if (!m_file.flush() || !m_file.commit())
        reportFailedWrite(m_file.fileName(), m_file);
}

void replaceFile(const QString& path, QByteArrayView bytes)
{
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

void protectInput(const QString& input, const QStringList& outputs)
{
    for (const QString& output : outputs) {
        std::error_code missing;
        if (std::filesystem::equivalent(QFile(input).filesystemFileName(), QFile(output).filesystemFileName(),
                                        missing))
            throw Error(output.toStdString(), "writing it would replace the input " + input.toStdString()
                                                  + "; choose another name");
    }
}

} // namespace metablobs
