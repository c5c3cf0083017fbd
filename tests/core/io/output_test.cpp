#include "core/io/export/export.h"
#include "core/io/export/formats.h"
#include "core/io/export/output.h"
#include "core/io/files.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

namespace metablobs::test {
namespace {

QStringList everythingIn(const QTemporaryDir& folder)
{
    return QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

Clip emptyClip()
{
    return [] { return [pose = Pose{}](int) -> const Pose& { return pose; }; };
}

} // namespace

class OutputTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheFileNameIsNumbered()
    {
        QCOMPARE(numberedPath("a%d/b-%04d.png", 12), "a%d/b-0012.png");
        QCOMPARE(numberedPath("%s%n 100% %d.png", 12345), "%s%n 100% 12345.png");
        QVERIFY(!isNumbered("50%d/100%.png"));
    }

    void aLinkIsFollowedAndPermissionsAreKept()
    {
        const QTemporaryDir folder;
        replaceFile(folder.filePath("real"), "old");
        QVERIFY(QFile::setPermissions(folder.filePath("real"), QFile::ReadOwner | QFile::WriteOwner));
        QVERIFY(QFile::link(folder.filePath("real"), folder.filePath("link")));

        StagedFiles files;
        Output output(files, folder.filePath("link"));
        output.write("new");
        output.finish();
        QCOMPARE(readFile(folder.filePath("real"), 10), "old");
        files.commit();
        QCOMPARE(readFile(folder.filePath("real"), 10), "new");
        QVERIFY(QFileInfo(folder.filePath("link")).isSymLink());
        QVERIFY(!QFileInfo(folder.filePath("real")).permission(QFile::ReadOther));
    }

    void aCancelledExportChangesNothing_data()
    {
        QTest::addColumn<int>("format");
        for (const FormatInfo& info : exportFormats())
            QTest::newRow(std::string(info.name()).c_str()) << static_cast<int>(info.format);
    }

    void aCancelledExportChangesNothing()
    {
        QFETCH(int, format);
        const FormatInfo& info = exportFormats()[format];
        QCOMPARE(static_cast<int>(info.format), format);
        if ((info.format == ExportFormat::Mp4 || info.format == ExportFormat::Webm)
            && QStandardPaths::findExecutable("ffmpeg").isEmpty())
            QSKIP("ffmpeg is not installed");

        const QTemporaryDir folder;
        const Scene scene{.canvas = {32, 20}};
        const QString name =
            (info.holds == Holds::OneFrame ? "a%d." : "a.") + QString::fromUtf8(info.extension);
        const ExportPlan plan =
            planExport(scene, {.path = folder.filePath(name).toStdString(), .format = info.format});
        const QString earlier = outputPaths(plan).front();
        replaceFile(earlier, "earlier");

        std::stop_source stop;
        const auto stopAtTen = [&](const Progress& progress) {
            if (progress.done == 10)
                stop.request_stop();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 runExport(scene, emptyClip(), plan, {stop.get_token(), stopAtTen}));
        QCOMPARE(everythingIn(folder), QStringList(QFileInfo(earlier).fileName()));
        QCOMPARE(readFile(earlier, 10), "earlier");
    }

    void oneBadTargetSparesTheOthers()
    {
        const QTemporaryDir folder;
        replaceFile(folder.filePath("a.png"), "earlier");
        QVERIFY(QDir(folder.path()).mkdir("a.json"));
        const Scene scene{.canvas = {8, 8}};
        const ExportPlan plan = planExport(
            scene, {.path = folder.filePath("a.json").toStdString(), .format = ExportFormat::Sheet});
        QVERIFY_THROWS_EXCEPTION(Error, runExport(scene, emptyClip(), plan));
        QCOMPARE(everythingIn(folder), (QStringList{"a.json", "a.png"}));
        QCOMPARE(readFile(folder.filePath("a.png"), 10), "earlier");
    }
};

METABLOBS_SUITE(OutputTest)

} // namespace metablobs::test

#include "output_test.moc"
