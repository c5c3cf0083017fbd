#include "tests/cli/workspace.h"
#include "tests/support/suite.h"

#include <QTest>

namespace metablobs::test {

class TypedNamesTest : public QObject {
    Q_OBJECT

private slots:
    void aHopelessExportIsRefusedBeforeItsMotionIsWorkedOut_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QByteArray>("cause");
        const QByteArray noFolder = "its folder does not exist";
        QTest::newRow("numbered") << "-o no/a%d.png --frames 900000:900001" << noFolder;
        QTest::newRow("sheet") << "-o no/a.json --frames 900000:900001 --trim" << noFolder;
        QTest::newRow("search, folder") << "-o no/a.gif --frames 900000:900100 --find-loop" << noFolder;
        QTest::newRow("search, frames")
            << "-o a%d.png --frames 0:900000 --find-loop" << QByteArray("past the limit");
        QTest::newRow("search, size")
            << "-o a.gif --frames 0:900000 --part 0:9 --find-loop --size 8000x8000 --scale 2"
            << QByteArray("past the limit");
    }

    /// The frames asked for would take hours to reach.
    void aHopelessExportIsRefusedBeforeItsMotionIsWorkedOut()
    {
        QFETCH(QString, options);
        QFETCH(QByteArray, cause);
        const Workspace space;
        const Run run = space.metablobs("render fountain " + options);
        QCOMPARE(run.status, 1);
        QVERIFY2(run.err.contains(cause), run.err);
        QVERIFY(space.files().isEmpty());
    }

    void aNumberInTheMiddleOfAWordIsPointedOut()
    {
        const Workspace space;
        const Run slip = space.metablobs("render p.blobs -o 50%done.png --frames 0:2");
        QVERIFY2(slip.err.contains("writes 3 files, from 500one.png"), slip.err);
        QCOMPARE(space.files().size(), 3);
        QCOMPARE(space.metablobs("render p.blobs -o a-%04d.png --frames 0:2").err, "");
    }

    void aNameThatIsNotUtf8IsRefused()
    {
        const Workspace space;
        for (const QString command : {"render", "save", "palette"}) {
            const Run run = space.shell("\"$0\" " + command + R"sh( p.blobs -o "$(printf 'caf\351.png')")sh");
            QCOMPARE(run.status, 2);
            QVERIFY2(run.err.contains("is not UTF-8"), run.err);
        }
        QVERIFY(space.files().isEmpty());
    }

    void aNameMayBeginWithAColon()
    {
        const Workspace space;
        VERIFY_DONE(space.metablobs("save p.blobs -o :x.blobs --set export.path=:saved.gif"));
        VERIFY_DONE(space.metablobs("palette :x.blobs -o :x.gpl"));
        VERIFY_DONE(space.metablobs("render :x.blobs --palette :x.gpl -o :x.png"));
        VERIFY_DONE(space.metablobs("render :x.blobs --saved --frames 0:1"));
        QCOMPARE(space.files(), (QStringList{":saved.gif", ":x.blobs", ":x.gpl", ":x.png"}));
    }

    void aChoiceMayBeTypedInAnyCase()
    {
        const Workspace space;
        const QByteArray preset = R"({"metablobs": 2, "blobs": [{"kind": "KIND"}], "tracks": [
        {"blob": 0, "setting": "radius", "keys": [{"frame": 0, "value": 9, "ease": "EASE"}]}]})";
        space.write("a.blobs", QByteArray(preset).replace("KIND", "point").replace("EASE", "linear"));
        space.write("b.blobs", QByteArray(preset).replace("KIND", "Point").replace("EASE", "LINEAR"));
        const Run plain =
            space.metablobs("save a.blobs -o - --set look.shading=lit --palette sweets --spread blend");
        QCOMPARE(plain.status, 0);
        QCOMPARE(
            space.metablobs("save b.blobs -o - --set look.shading=Lit --palette sweets --spread Blend").out,
            plain.out);
    }

    void aFalloffMayBeNamedInAnyCase()
    {
        const Workspace space;
        const QByteArray preset = R"({"metablobs": 2, "falloffs": {"Bell": {"formula": "1 - t^2"}},
        "blobs": [{"falloff": "OWN"}, {}], "emitters": [{"size": "STOCK"}]})";
        space.write("a.blobs", QByteArray(preset).replace("OWN", "Bell").replace("STOCK", "dome"));
        space.write("b.blobs", QByteArray(preset).replace("OWN", "bell").replace("STOCK", "DOME"));
        const Run plain = space.metablobs("save a.blobs -o - --set blobs.1.falloff=linear");
        QCOMPARE(plain.status, 0);
        QCOMPARE(space.metablobs("save b.blobs -o - --set blobs.1.falloff=Linear").out, plain.out);
    }
};

METABLOBS_SUITE(TypedNamesTest)

} // namespace metablobs::test

#include "typed_names_test.moc"
