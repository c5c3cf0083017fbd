#include "tests/cli/workspace.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>
#include <QDir>
#include <QImage>

namespace metablobs::test {
namespace {

QString pinnedPath(const QString& name)
{
    return sourcePath("tests/data/released/" + name);
}

QByteArray pinnedBytes(const QString& name)
{
    QFile file(pinnedPath(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray digestLine(const Run& run)
{
    return QCryptographicHash::hash(run.out, QCryptographicHash::Sha256).toHex() + '\n';
}

} // namespace

/// Released scenes move and look as they did then. The answers came from their releases, and are never
/// made again: a failure here means that new behaviour has to go behind a setting.
class ReleasedTest : public QObject {
    Q_OBJECT

private slots:
    void scenesAreAsTheyWere_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("savedAgain");
        const QFileInfoList scenes = QDir(pinnedPath({})).entryInfoList({"*.blobs"});
        QVERIFY(scenes.size() >= 16);
        for (const QFileInfo& scene : scenes) {
            QTest::addRow("%s", qPrintable(scene.baseName())) << scene.baseName() << false;
            QTest::addRow("%s, saved again", qPrintable(scene.baseName())) << scene.baseName() << true;
        }
    }

    void scenesAreAsTheyWere()
    {
        QFETCH(QString, name);
        QFETCH(bool, savedAgain);
        const Workspace folder;
        folder.write("a.blobs", pinnedBytes(name + ".blobs"));
        if (savedAgain)
            VERIFY_DONE(folder.metablobs("save a.blobs -o a.blobs"));

        QCOMPARE(folder.metablobs("simulate a.blobs --frame 170").out, pinnedBytes(name + ".json"));
        VERIFY_DONE(folder.metablobs("render a.blobs --frame 170 -o a.png"));
        const QImage ours(folder.path("a.png"));
        const QImage released(pinnedPath(name + ".png"));
        QCOMPARE(ours.colorTable(), released.colorTable());
        QCOMPARE(ours, released);

        QCOMPARE(digestLine(folder.metablobs("simulate a.blobs"))
                     + digestLine(folder.metablobs("render a.blobs --frames 0:179 --format raw -o -")),
                 pinnedBytes(name + ".sha256"));
    }
};

METABLOBS_SUITE(ReleasedTest)

} // namespace metablobs::test

#include "released_test.moc"
