#include "core/base/error.h"
#include "core/io/preset/catalog.h"
#include "core/io/preset/preset.h"
#include "core/io/preset/preset_files.h"
#include "core/io/preset/schema.h"
#include "tests/support/generated.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace metablobs;

namespace {

void verifyHelp(const std::vector<CatalogKey>& keys)
{
    for (const CatalogKey& key : keys) {
        QVERIFY2(key.param.help.ends_with('.'), std::string(key.param.key).c_str());
        verifyHelp(key.members);
    }
}

} // namespace

class ReferenceTest : public QObject {
    Q_OBJECT

private slots:
    void generatedFilesAreCurrent()
    {
        test::verifyGenerated("docs/preset-reference.md", QByteArray::fromStdString(presetReference()));
        test::verifyGenerated("resources/metablobs.schema.json", QByteArray::fromStdString(presetSchema()));
    }

    void everySettingIsExplained() { verifyHelp(presetCatalog()); }

    void anotherValidatorAgreesWithTheSchema()
    {
        const QString python = "/usr/bin/python3";
        if (QProcess::execute(python, {"-c", "import jsonschema"}) != 0)
            QSKIP("python3-jsonschema is not installed");
        const QTemporaryDir folder;
        QStringList arguments{"-c",
                              "import json, sys, jsonschema\n"
                              "schema, *presets = [json.load(open(path)) for path in sys.argv[1:]]\n"
                              "jsonschema.Draft7Validator.check_schema(schema)\n"
                              "validator = jsonschema.Draft7Validator(schema)\n"
                              "for preset in presets: validator.validate(preset)\n"
                              "assert not validator.is_valid({'metablobs': 1, 'blobs': [{'nodes': 16.5}]})\n"
                              "assert not validator.is_valid({'metablobs': 1, 'wrold': {}})\n",
                              test::sourcePath("resources/metablobs.schema.json"),
                              test::sourcePath("tests/data/typed-v1.blobs")};
        for (const QString& name : bundledPresets()) {
            arguments.append(folder.filePath(name));
            savePreset(loadPreset(name), arguments.last());
        }
        QCOMPARE(QProcess::execute(python, arguments), 0);
    }

    void theReferenceGivesEachVariantItsOwnRange()
    {
        const auto accepts = [](const std::string& kind, const std::string& radius) {
            try {
                parseScene(R"({"metablobs": 1, "blobs": [{"kind": ")" + kind + R"(", "radius": )" + radius
                           + "}]}");
                return true;
            } catch (const Error&) {
                return false;
            }
        };
        const QRegularExpressionMatch row =
            QRegularExpression(R"(`radius` \| (\S+) to \S+ px; (\S+) to \S+ where `kind` is `ring`)")
                .match(QString::fromStdString(presetReference()));
        QVERIFY(row.hasMatch());
        QVERIFY(accepts("point", row.captured(1).toStdString()));
        QVERIFY(!accepts("ring", row.captured(1).toStdString()));
        QVERIFY(accepts("ring", row.captured(2).toStdString()));
    }
};

METABLOBS_SUITE(ReferenceTest)
#include "reference_test.moc"
