#pragma once

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace metablobs::test {

/// How a program ended.
struct Run {
    int status = -1; ///< -1 when it crashed or never started
    QByteArray out;
    QByteArray err;
};

/// A folder, with a space and a non-ASCII letter in its name, in which programs run with no display.
/// It starts with `p.blobs`: an odd-sized scene of a falling ring and two points, with two named ranges.
class Workspace {
public:
    static constexpr int width = 81;
    static constexpr int height = 51;

    Workspace();

    /// The program under test. `arguments` are split at spaces, but not inside double quotes.
    Run metablobs(const QString& arguments) const;
    Run run(const QString& program, const QStringList& arguments) const;

    /// A line for `sh`, in which "$0" is the program under test.
    Run shell(const QString& line) const;

    /// A script for the system's Python, which has `Image` from Pillow imported.
    Run python(const QString& script) const;

    void start(QProcess& process, const QString& arguments) const;
    void setVariable(const QString& name, const QString& value) { m_environment.insert(name, value); }

    QString path(const QString& name) const { return m_folder.filePath(name); }
    QByteArray read(const QString& name) const;
    void write(const QString& name, const QByteArray& bytes) const;

    /// Hidden files too, but not `p.blobs`.
    QStringList files() const;

private:
    void launch(QProcess& process, const QString& program, const QStringList& arguments) const;

    QTemporaryDir m_folder;
    QProcessEnvironment m_environment;
};

/// `pillow` stands for Python with that library.
bool isInstalled(const QString& program);

} // namespace metablobs::test

#define REQUIRE_PROGRAM(program)                                                                             \
    if (!metablobs::test::isInstalled(program))                                                              \
    QSKIP(program " is not installed")

/// Fails the test, showing standard error, unless the run ends with status 0.
#define VERIFY_DONE(expression)                                                                              \
    do {                                                                                                     \
        const metablobs::test::Run verified = (expression);                                                  \
        QVERIFY2(verified.status == 0, verified.err + verified.out.left(500));                               \
    } while (false)
