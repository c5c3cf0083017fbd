#include "core/io/files.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <cerrno>
#include <csignal>
#include <sys/resource.h>
#include <sys/stat.h>

using namespace metablobs;

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void fullDiskLeavesTheOldFileWhole()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a");
        replaceFile(path, "old");

        // Qt buffers the smaller write, so that one fails only when it is flushed.
        for (const int size : {5'000, 100'000}) {
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit tight{1000, usual.rlim_max};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &tight);
            QString refusal;
            try {
                replaceFile(path, QByteArray(size, 'x'));
            } catch (const Error& error) {
                refusal = error.what();
            }
            setrlimit(RLIMIT_FSIZE, &usual);

            QCOMPARE(refusal, path + ": could not be written: " + qt_error_string(EFBIG));
            QCOMPARE(readFile(path, 1 << 20), "old");
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"a"});
        }
    }

    void onlyRegularFilesAreReplaced()
    {
        const QTemporaryDir folder;
        QCOMPARE(mkfifo(qPrintable(folder.filePath("pipe")), 0600), 0);
        QVERIFY_THROWS_EXCEPTION(Error, replaceFile(folder.filePath("pipe"), "x"));
        QVERIFY_THROWS_EXCEPTION(Error, replaceFile(folder.path(), "x"));
        QVERIFY_THROWS_EXCEPTION(Error, replaceFile(folder.filePath("no/such/folder"), "x"));
    }

    void oversizedFileIsRefused()
    {
        const QTemporaryDir folder;
        replaceFile(folder.filePath("a"), QByteArray((1 << 20) + 1, ' '));
        QVERIFY_THROWS_EXCEPTION(Error, readFile(folder.filePath("a"), 1 << 20));
    }
};

METABLOBS_SUITE(FilesTest)
#include "files_test.moc"
