#include "core/io/export/output.h"

#include "core/base/error.h"
#include "core/io/files.h"

#include <QDir>
#include <QFileInfo>
#include <QRandomGenerator>
#include <QRegularExpression>

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <utility>

namespace metablobs {
namespace {

/// Only the file's own name is searched, since a folder is not ours to interpret.
QRegularExpressionMatch findNumber(const QString& path)
{
    static const QRegularExpression number("%([0-9]{0,2})d(?=[^/]*$)");
    return number.match(path);
}

} // namespace

bool isNumbered(const QString& path)
{
    return findNumber(path).hasMatch();
}

bool isNumberedMidWord(const QString& path)
{
    const QRegularExpressionMatch number = findNumber(path);
    return number.hasMatch() && number.capturedEnd() < path.size() && path[number.capturedEnd()].isLetter();
}

QString numberedPath(const QString& path, int frame)
{
    QString result = path;
    for (auto match = findNumber(result); match.hasMatch(); match = findNumber(result))
        result.replace(match.capturedStart(), match.capturedLength(),
                       QString::number(frame).rightJustified(match.captured(1).toInt(), '0'));
    return result;
}

QString siblingPath(const QString& path, std::string_view extension)
{
    const qsizetype suffix = QFileInfo(path).suffix().size();
    return path.chopped(suffix > 0 ? suffix + 1 : 0) + '.' + QString::fromUtf8(extension);
}

StagedFiles::StagedFiles()
    : m_prefix(".metablobs-" + QString::number(QRandomGenerator::system()->generate64(), 36))
{
}

StagedFiles::~StagedFiles()
{
    for (std::size_t i = 0; i < m_targets.size(); ++i)
        QFile::remove(standInPath(i));
}

QString StagedFiles::stage(const QString& target)
{
    checkWritable(target);
    const QFileInfo old(target);
    const QFileInfo folder(old.path());
    m_targets.push_back(old.exists()      ? old.canonicalFilePath()
                        : old.isSymLink() ? old.symLinkTarget()
                                          : QDir(folder.canonicalFilePath()).filePath(old.fileName()));
    m_names << target;
    QFile standIn(standInPath(m_targets.size() - 1));
    if (!standIn.open(QIODevice::WriteOnly | QIODevice::NewOnly))
        refuseTarget(target, standIn.errorString());
    if (old.exists())
        standIn.setPermissions(old.permissions());
    return standIn.fileName();
}

QStringList StagedFiles::commit()
{
    for (std::size_t i = 0; i < m_targets.size(); ++i) {
        // Unlike QFile::rename, this replaces the target, and does so in one step.
        std::error_code failure;
        std::filesystem::rename(QFile(standInPath(i)).filesystemFileName(),
                                QFile(m_targets[i]).filesystemFileName(), failure);
        if (failure)
            refuseTarget(m_targets[i], QString::fromStdString(failure.message()));
    }
    m_targets.clear();
    return std::exchange(m_names, {});
}

QString StagedFiles::standInPath(std::size_t index) const
{
    return QFileInfo(m_targets[index]).dir().filePath(m_prefix + '-' + QString::number(index) + ".part");
}

Output::Output()
{
    openStandardOutput();
}

Output::Output(StagedFiles& files, const QString& target) : m_name(target)
{
    if (target == standardOutput) {
        openStandardOutput();
        return;
    }
    m_file.setFileName(files.stage(target));
    if (!m_file.open(QIODevice::WriteOnly))
        fail();
}

void Output::write(QByteArrayView bytes)
{
    errno = 0;
    if (m_file.write(bytes.data(), bytes.size()) != bytes.size() || m_file.error() != QFile::NoError)
        fail();
}

void Output::finish()
{
    errno = 0;
    if (!m_file.flush())
        fail();
    m_file.close();
    if (m_file.error() != QFile::NoError)
        fail();
}

void Output::openStandardOutput()
{
    m_name = "standard output";
    if (!m_file.open(stdout, QIODevice::WriteOnly))
        fail();
}

void Output::fail() const
{
    if (errno == EPIPE)
        throw Cancelled();
    reportFailedWrite(m_name, m_file);
}

} // namespace metablobs
