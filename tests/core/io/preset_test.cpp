#include "core/base/limits.h"
#include "core/base/random.h"
#include "core/io/files.h"
#include "core/io/preset/preset.h"
#include "core/io/preset/preset_files.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace metablobs;

namespace {

QString typedPresetPath()
{
    return test::sourcePath("tests/data/typed-v1.blobs");
}

template <typename Work>
QString refusalOf(const Work& work)
{
    try {
        work();
    } catch (const Error& error) {
        return QString::fromUtf8(error.what());
    }
    return "accepted";
}

/// Whether every value in `saved` stands at the same place in `now`.
bool isKeptIn(const QJsonValue& saved, const QJsonValue& now)
{
    if (saved.isObject())
        return std::ranges::all_of(saved.toObject().keys(),
                                   [&](const QString& key) { return isKeptIn(saved[key], now[key]); });
    for (qsizetype i = 0; !saved[i].isUndefined() || !now[i].isUndefined(); ++i) {
        if (!isKeptIn(saved[i], now[i]))
            return false;
    }
    return saved.isArray() || saved == now;
}

} // namespace

class PresetTest : public QObject {
    Q_OBJECT

private slots:
    void typedPresetIsReadWithItsDefaults()
    {
        const Scene scene = loadPreset(typedPresetPath());
        QCOMPARE(scene.blobs.size(), 2U);
        QCOMPARE(scene.blobs[1].id, 1);
        QCOMPARE(scene.blobs[1].emission.weight, -120.0);
        QCOMPARE(scene.blobs[1].motion.type, MotionType::Bounce);
        QCOMPARE(scene.falloffs[1].name, "bell");
        QCOMPARE(scene.takes[0].path.back(), (Vec2{230.0, 120.0}));
        QCOMPARE(parseScene(R"({"metablobs": 1})"), Scene{});
    }

    void aSavedFileOfEveryVersionOpensWhole_data()
    {
        QTest::addColumn<int>("version");
        for (int version = 1; version <= presetVersion; ++version)
            QTest::addRow("%d", version) << version;
    }

    void aSavedFileOfEveryVersionOpensWhole()
    {
        QFETCH(int, version);
        const QString path = test::sourcePath(QString("tests/data/saved-v%1.blobs").arg(version));
        QJsonObject saved = QJsonDocument::fromJson(readFile(path, limits::fileBytes)).object();
        saved["metablobs"] = presetVersion; // the one value that saving changes
        const QJsonObject now =
            QJsonDocument::fromJson(QByteArray::fromStdString(serializeScene(loadPreset(path)))).object();
        QVERIFY(saved.size() > 10);
        QVERIFY(isKeptIn(saved, now));
    }

    void savingAgainGivesTheSameBytes()
    {
        for (const QString& name : bundledPresets() + QStringList{typedPresetPath()}) {
            const std::string saved = serializeScene(loadPreset(name));
            QCOMPARE(serializeScene(parseScene(saved)), saved);
            QVERIFY2(QJsonDocument::fromJson(QByteArray::fromStdString(saved)).isObject(), qPrintable(name));
        }
    }

    void numbersAndTextsSurviveExactly()
    {
        Random random(7);
        Scene scene{.description = "quotes \" and \\ and \n and \xc3\xa9 and </svg>"};
        for (BlobId id = 0; id < 200; ++id) {
            const double tiny = random.between(-1.0, 1.0) * std::pow(10.0, -random.below(300));
            scene.blobs.push_back({.id = id, .position = {random.between(-1e5, 1e5), tiny}});
        }
        QCOMPARE(parseScene(serializeScene(scene)), scene);
    }

    void filesAsPeopleSaveThemLoadTheSame_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray clean = readFile(typedPresetPath(), limits::fileBytes);
        const auto encoded = [&](QStringConverter::Encoding encoding,
                                 QStringConverter::Flags flags) -> QByteArray {
            return QStringEncoder(encoding, flags)(QString::fromUtf8(clean));
        };
        QTest::newRow("BOM") << "\xef\xbb\xbf" + clean;
        QTest::newRow("UTF-16LE") << encoded(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        QTest::newRow("UTF-16BE, unmarked") << encoded(QStringConverter::Utf16BE, {});
        QTest::newRow("CRLF") << QByteArray(clean).replace("\n", "\r\n");
        QTest::newRow("16.0") << QByteArray(clean).replace("\"nodes\": 16", "\"nodes\": 16.0");
        QTest::newRow("comments") << "// caf\xe9\n"
                                         + QByteArray(clean).replace("\"fps\"", "/* rate */ \"fps\"");
        QTest::newRow("$schema") << QByteArray(clean).replace("\"fps\"", R"("$schema": "a.json", "fps")");
    }

    void filesAsPeopleSaveThemLoadTheSame()
    {
        QFETCH(QByteArray, bytes);
        const QTemporaryDir folder;
        const QString path = folder.filePath("gr\u00fcn \u6c34.blobs");
        replaceFile(path, bytes);
        QCOMPARE(loadPreset(path), loadPreset(typedPresetPath()));
    }

    void badPresetsNameThePlaceAndTheCause_data()
    {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<QString>("message");
        const auto row = [](const QByteArray& members, const char* message) {
            QTest::newRow(message) << members << QString(message);
        };
        row(R"("blobs": [{"raduis": 3}])",
            R"(line 2: blobs.0.raduis: unknown key where kind is "ring"; did you mean "radius"?)");
        row(R"("blobs": [{"nodes": 16.5}])", "line 2: blobs.0.nodes: must be a whole number, not 16.5");
        row(R"("blobs": [{"nodes": 4294967312}])", "blobs.0.nodes: 4294967312 is out of range");
        row(R"("blobs": [{"kind": "rign"}])", R"(blobs.0.kind: unknown choice "rign"; did you mean "ring"?)");
        row(R"("blobs": [{"falloff": "smoth"}])",
            R"(blobs.0.falloff: there is no falloff called "smoth"; did you mean "smooth"?)");
        row(R"("blobs": [{"id": 1}, {}])", "blobs.1.id: an earlier blob already has the id 1");
        row(R"("blobs": [{"position": [1, 2, 3]}])", "blobs.0.position: must be a pair of numbers");
        row(R"("fps": "60")", R"(fps: must be a number, not the text "60")");
        row("\"fps\": 60,\n\"fps\": 30", R"(line 3: the key "fps" is repeated; it first stands on line 2)");
        row("\"fps\": 60\n\"seed\": 2", "line 3: not valid JSON");
        row(R"("fps": NaN)", R"(line 2: not valid JSON: invalid literal at "NaN")");
        row(R"("fps": 60,)", "line 2: a comma stands before the closing }");
        row(R"("fps": 1e999)", R"(line 2: the number "1e999" is too large)");
        row(R"("takes": [{"blob": 3, "path": [[0, 0]]}])", "takes.0.blob: there is no blob with the id 3");
        row(R"("falloffs": {"a": {"formula": "1 / t"}})", "falloffs.a.formula: gives infinity at t = 0");
        row(R"("falloffs": {"a": {"formula": "1 - x"}})", "falloffs.a.formula: Unexpected token");
        row(R"("falloffs": {"a": {"points": [[1, 0], [0, 1]]}})", "falloffs.a.points: point 1 has t = 0");
        row("\"fps\": " + QByteArray(100'000, '['), "nested deeper than the limit");
        row(QByteArray("\"fps\": 1}\0{", 11), "line 2: holds a NUL byte");
        row("\"blobs\": [" + QByteArray("{},").repeated(limits::rings) + "{}]",
            "blobs: has 2001 rings; the limit is 2000");
    }

    void badPresetsNameThePlaceAndTheCause()
    {
        QFETCH(QByteArray, members);
        QFETCH(QString, message);
        const QString refusal =
            refusalOf([&] { parseScene(("{\"metablobs\": 1,\n" + members + "}").toStdString()); });
        QVERIFY2(refusal.contains(message), qPrintable(refusal));
    }

    void versionIsCheckedFirst()
    {
        QVERIFY(refusalOf([] {
                    parseScene(R"({"new": 1, "metablobs": 3})");
                }).contains("needs a newer Metablobs"));
        QVERIFY(refusalOf([] { parseScene("{}"); }).contains("the format version is missing"));
        QVERIFY(refusalOf([] { loadPreset("jely"); }).contains(R"(did you mean "jelly"?)"));
    }

    void assignmentsChangeOnlyWhatTheyName()
    {
        Scene expected = loadPreset(typedPresetPath());
        Scene scene = expected;
        assignAll(scene,
                  std::vector<std::string>{"blobs.0.radius=30", "world.gravity=[0,0]", "blobs.1.position.x=5",
                                           "blobs.1.name=12", "look.shading=lit", "falloffs.bell.formula=1",
                                           "takes.0.path.1=[7,8]"});
        expected.blobs[0].radius = 30.0;
        expected.world.gravity = {};
        expected.blobs[1].position.x = 5.0;
        expected.blobs[1].name = "12";
        expected.look.shading = Shading::Lit;
        expected.falloffs[1].formula = "1";
        expected.takes[0].path[1] = {7.0, 8.0};
        QCOMPARE(scene, expected);
    }

    void badAssignmentChangesNothing()
    {
        const Scene original = loadPreset(typedPresetPath());
        for (const std::string bad :
             {"blobs.2.radius=3", "blobs.0.radius=x", "fps", "fps.a=1", "=1", "blobs.0.falloff=no"}) {
            Scene scene = original;
            QVERIFY2(refusalOf([&] {
                         assignAll(scene, std::vector<std::string>{"seed=9", bad});
                     }).contains("--set"),
                     bad.c_str());
            QCOMPARE(scene, original);
        }
    }

    void aPathThatLeadsNowhereSaysWhere_data()
    {
        QTest::addColumn<QString>("message");
        QTest::newRow("blobs.0.radus=3")
            << R"(blobs.0.radus: unknown key where kind is "ring"; did you mean "radius"?)";
        QTest::newRow("blobs.7.radius=3") << R"(blobs: there is no item "7" among its 2)";
        QTest::newRow("world.gravity.z=3")
            << R"(world.gravity: has the parts 0 and 1, or x and y, but not "z")";
        QTest::newRow("takes.0.path.1.y=1e9") << "takes.0.path.1.y: 1000000000 is out of range";
        QTest::newRow("fps.a=1") << R"(fps: is one value, with no part "a")";
        QTest::newRow("look.shading=lt") << R"(look.shading: unknown choice "lt"; did you mean "lit"?)";
        QTest::newRow(R"(world.heat={"lif": 1})") << "world.heat.lif: unknown key";
    }

    void aPathThatLeadsNowhereSaysWhere()
    {
        QFETCH(QString, message);
        Scene scene = loadPreset(typedPresetPath());
        const QString refusal =
            refusalOf([&] { assignAll(scene, std::vector<std::string>{QTest::currentDataTag()}); });
        QVERIFY2(refusal.contains(message), qPrintable(refusal));
    }
};

METABLOBS_SUITE(PresetTest)
#include "preset_test.moc"
