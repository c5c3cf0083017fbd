#include "tests/support/suite.h"

#include <QApplication>
#include <QDir>
#include <QFileInfo>
#include <QTemporaryDir>
#include <QTest>

#include <clocale>
#include <map>

namespace metablobs::test {
namespace {

std::map<QString, SuiteFactory>& suites()
{
    static std::map<QString, SuiteFactory> all;
    return all;
}

/// `PROGRAM [SUITE [Qt Test arguments]]` runs one suite, or all of them.
int runSuites(QStringList arguments)
{
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !suites().contains(wanted)) {
        qCritical("There is no suite called %s", qPrintable(wanted));
        return 2;
    }
    arguments.append("-nocrashhandler"); // Qt 6.4's handler can loop for ever on an abort
    int failures = 0;
    for (const auto& [name, create] : suites()) {
        if (wanted.isEmpty() || name == wanted)
            failures += QTest::qExec(create().get(), arguments);
    }
    return failures == 0 ? 0 : 1;
}

} // namespace

bool registerSuite(const char* file, SuiteFactory factory)
{
    return suites().emplace(QFileInfo(file).fileName().remove("_test.cpp"), factory).second;
}

QString sourcePath(const QString& relative)
{
    return QDir(METABLOBS_SOURCE_DIR).filePath(relative);
}

QString sharedPath(const QString& relative)
{
    return sourcePath("../shared/" + relative);
}

} // namespace metablobs::test

int main(int argc, char** argv)
{
    // Tests need no display, and never see the user's settings, presets or recovery files.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QTEST_FUNCTION_TIMEOUT", "1800000"); // as CTest's; the long monkey run needs minutes

    const QApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C");
    QApplication::setOrganizationName("metablobs");
    QApplication::setApplicationName("metablobs");
    return metablobs::test::runSuites(QApplication::arguments());
}
