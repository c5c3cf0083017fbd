#include "tests/cli/workspace.h"

#include "core/io/files.h"

#include <QDir>
#include <QStandardPaths>

namespace metablobs::test {
namespace {

constexpr const char* systemPython = "/usr/bin/python3";

QString programUnderTest()
{
    return qEnvironmentVariable("METABLOBS_PROGRAM",
                                QCoreApplication::applicationDirPath() + "/../metablobs");
}

} // namespace

Workspace::Workspace()
    : m_folder(QDir::temp().filePath("blöb test-XXXXXX")),
      m_environment(QProcessEnvironment::systemEnvironment())
{
    for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        m_environment.remove(variable);
    write("p.blobs", R"({"metablobs": 1, "canvas": {"width": 81, "height": 51}, "fps": 30,
        "world": {"gravity": [0, 150]},
        "blobs": [
            {"kind": "ring", "position": [20, 14], "velocity": [30, 0], "radius": 9, "reach": 5, "inset": 5},
            {"kind": "point", "position": [60, 25], "velocity": [-21, 13], "radius": 24, "motion": {"type": "bounce"}},
            {"kind": "point", "position": [60, 25], "radius": 6, "weight": -400}],
        "timeline": {"first": 0, "last": 19, "ranges": [
            {"name": "idle", "first": 0, "last": 11, "loop": "closed"},
            {"name": "a \"b\" <&> */ \\ é", "first": 14, "last": 18}]}})");
}

Run Workspace::metablobs(const QString& arguments) const
{
    return run(programUnderTest(), QProcess::splitCommand(arguments));
}

Run Workspace::run(const QString& program, const QStringList& arguments) const
{
    constexpr int patienceMilliseconds = 300'000;
    QProcess process;
    launch(process, program, arguments);
    const bool ended =
        process.waitForFinished(patienceMilliseconds) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

Run Workspace::shell(const QString& line) const
{
    return run("/bin/sh", {"-c", line, programUnderTest()});
}

Run Workspace::python(const QString& script) const
{
    return run(systemPython, {"-c", "from PIL import Image\n" + script});
}

void Workspace::start(QProcess& process, const QString& arguments) const
{
    launch(process, programUnderTest(), QProcess::splitCommand(arguments));
}

QByteArray Workspace::read(const QString& name) const
{
    QFile file(path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void Workspace::write(const QString& name, const QByteArray& bytes) const
{
    replaceFile(path(name), bytes);
}

QStringList Workspace::files() const
{
    QStringList names =
        QDir(m_folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    names.removeAll("p.blobs");
    return names;
}

void Workspace::launch(QProcess& process, const QString& program, const QStringList& arguments) const
{
    process.setWorkingDirectory(m_folder.path());
    process.setProcessEnvironment(m_environment);
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(program, arguments);
}

bool isInstalled(const QString& program)
{
    if (program != "pillow")
        return !QStandardPaths::findExecutable(program).isEmpty();
    static const bool hasPillow = Workspace().python("").status == 0;
    return hasPillow;
}

} // namespace metablobs::test
