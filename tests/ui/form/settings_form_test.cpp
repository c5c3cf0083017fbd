#include "core/base/random.h"
#include "tests/support/suite.h"
#include "tests/ui/fixtures.h"
#include "ui/document/document.h"
#include "ui/form/setting_text.h"
#include "ui/form/settings_form.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/swatch_grid.h"

#include <QApplication>
#include <QColorDialog>
#include <QShortcut>
#include <QTest>
#include <QTranslator>

using namespace metablobs;
using namespace metablobs::test;

namespace {

void walkWorld(ParamVisitor& visitor, Scene& scene)
{
    describe(visitor, scene.world);
}

void walkLook(ParamVisitor& visitor, Scene& scene)
{
    describe(visitor, scene.look);
}

void walkBlobs(ParamVisitor& visitor, Scene& scene)
{
    for (Blob& blob : scene.blobs)
        describe(visitor, blob);
}

class BracketTranslator : public QTranslator {
    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* text, const char* /*note*/,
                      int /*count*/) const override
    {
        return QByteArray(context) == "Settings" ? "[" + QString(text) + "]" : QString();
    }
};

} // namespace

class SettingsFormTest : public QObject {
    Q_OBJECT

private slots:
    void typingChangesOnlyThatComponent()
    {
        Scene start = threeBlobs();
        start.world.gravity = {0.123456789012345, 600.0};
        Document document(start);
        SettingsForm form(document, walkWorld);
        present(form);

        type(form, "gravity.y", "-12,5");
        start.world.gravity.y = -12.5;
        QVERIFY(document.scene() == start);
        QCOMPARE(document.history().undoText(), "Change Gravity");

        findControl(form, "gravity.x")->setFocus();
        press(form, Qt::Key_Tab);
        QCOMPARE(document.history().count(), 1);
    }

    void dragShowsAtOnceAndIsOneStep()
    {
        Document document(threeBlobs());
        SettingsForm form(document, walkLook);
        present(form);
        auto* field = findControl<NumberField>(form, "threshold");

        dragTo(*field, {10, 5}, {10 + field->width() / 4.0, 5});
        QVERIFY(std::abs(document.scene().look.threshold - (128.0 + 254.0 / 4.0)) <= 0.5);
        QCOMPARE(field->value(), document.scene().look.threshold);
        letGo(*field);
        QCOMPARE(document.history().count(), 1);
        document.undo();
        QCOMPARE(field->value(), 128.0);

        drag(*field, {10, 5}, {10 + field->width() / 4.0, 5}, Qt::ShiftModifier);
        QCOMPARE(document.scene().look.threshold, 134.0);
    }

    void escapeRestoresMixedValues()
    {
        Document document(threeBlobs());
        SettingsForm form(document, walkBlobs);
        present(form);
        auto* field = findControl<NumberField>(form, "radius");

        dragTo(*field, {10, 5}, {60, 5});
        QVERIFY(!field->isMixed());
        press(form, Qt::Key_Escape);
        letGo(*field);
        QVERIFY(document.scene() == threeBlobs());
        QCOMPARE(document.history().count(), 0);
    }

    void severalTargetsShowWhereTheyDiffer()
    {
        Scene start = threeBlobs();
        start.blobs[2].position.y = 100.0;
        Document document(start);
        SettingsForm form(document, walkBlobs);
        present(form);
        click(form, "more");

        QVERIFY(findControl<NumberField>(form, "radius")->isMixed());
        QVERIFY(!findControl<NumberField>(form, "weight")->isMixed());
        QVERIFY(findControl<NumberField>(form, "position.x")->isMixed());
        QVERIFY(!findControl<NumberField>(form, "position.y")->isMixed());

        type(form, "position.y", "50");
        type(form, "stiffness", "4 Hz");
        choose(form, "field", "Lightmap"); // rings have a "field" too, without this word
        for (Blob& blob : start.blobs)
            blob.position.y = 50.0;
        start.blobs[0].material.stiffness = start.blobs[1].material.stiffness = 4.0;
        start.blobs[2].emission.pointField = PointField::Lightmap;
        QVERIFY(document.scene() == start);
    }

    void refusedValuesAreExplained_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("reason");
        QTest::newRow("word") << "many"
                              << "not a number";
        QTest::newRow("nan") << "nan"
                             << "not a number";
        QTest::newRow("fraction") << "16.5"
                                  << "whole number";
        QTest::newRow("huge") << "1e30"
                              << "from 8 to 32";
    }

    void refusedValuesAreExplained()
    {
        QFETCH(QString, typed);
        QFETCH(QString, reason);
        Document document(threeBlobs());
        SettingsForm form(document, walkBlobs);
        present(form);
        click(form, "more");

        type(form, "nodes", typed);
        QVERIFY2(refusalIn(form).contains(reason), qPrintable(refusalIn(form)));
        QCOMPARE(findControl<NumberField>(form, "nodes")->text(), "16");
        QVERIFY(document.scene() == threeBlobs());
        type(form, "nodes", "12");
        QCOMPARE(refusalIn(form), "");
    }

    void brokenRuleIsExplained()
    {
        Document document(threeBlobs());
        SettingsForm form(document, walkWorld);
        present(form);
        click(form, "walls");
        click(form, "walls.custom");
        type(form, "walls.to.x", "-5");
        QVERIFY2(refusalIn(form).startsWith("Must lie"), qPrintable(refusalIn(form)));
        QCOMPARE(findControl<NumberField>(form, "walls.to.x")->value(), 320.0);
    }

    void rowsComeAndGoAroundTheFocus()
    {
        Document document(threeBlobs());
        SettingsForm form(document, walkWorld);
        present(form);
        QVERIFY(!findControl(form, "drag"));
        click(form, "more");
        QVERIFY(findControl(form, "drag"));
        QVERIFY(!findControl(form, "merge_time"));

        QWidget* merge = findControl(form, "merge");
        merge->setFocus();
        press(form, Qt::Key_Space);
        QVERIFY(findControl(form, "merge_time"));
        QCOMPARE(QApplication::focusWidget(), merge);

        findControl(form, "drag")->setFocus();
        press(form, Qt::Key_Tab);
        QCOMPARE(QApplication::focusWidget()->objectName(), "merge_time");
    }

    void listsGrowAndShrink()
    {
        Document document(threeBlobs());
        SettingsForm form(document, walkWorld);
        present(form);
        for (const char* kind : {"Box", "Disc", "Line"}) {
            const QString item = "obstacles." + QString::number(document.scene().world.obstacles.size());
            click(form, "obstacles.add");
            choose(form, item + ".type", kind);
        }
        click(form, "obstacles.1.remove");
        const std::vector<Obstacle> left{{.type = ObstacleType::Box}, {.type = ObstacleType::Line}};
        QVERIFY(document.scene().world.obstacles == left);
    }

    void wheelPassesOverUnfocusedFields()
    {
        Document document(threeBlobs());
        SettingsForm form(document, walkLook);
        present(form);
        const auto turnWheel = [&](const char* name) {
            QWheelEvent event({5, 5}, {5, 5}, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
            QApplication::sendEvent(findControl(form, name), &event);
            return event.isAccepted();
        };
        findControl(form, "clear_index")->setFocus();
        QVERIFY(!turnWheel("threshold"));
        QVERIFY(!turnWheel("shading"));
        QVERIFY(document.scene() == threeBlobs());

        findControl(form, "threshold")->setFocus();
        QVERIFY(turnWheel("threshold"));
        QCOMPARE(document.scene().look.threshold, 127.0);
    }

    void shortcutsReachTheWindowFromAField()
    {
        Document document(threeBlobs());
        SettingsForm form(document, walkLook);
        new QShortcut(QKeySequence::Undo, &form, [&] { document.undo(); });
        present(form);
        type(form, "threshold", "99");
        press(form, Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(document.scene().look.threshold, 128.0);

        new QShortcut(Qt::Key_R, &form, [&] { document.redo(); });
        press(form, Qt::Key_R);
        QCOMPARE(document.scene().look.threshold, 99.0);
    }

    void paletteEntryIsPickedFromSwatches()
    {
        Document document(threeBlobs());
        SettingsForm form(document, walkLook);
        present(form);
        click(form, "clear_index.swatch");
        auto* grid = findControl<SwatchGrid>(form, "Palette entries");
        QVERIFY(grid);
        QTest::mouseClick(grid, Qt::LeftButton, {}, grid->swatchRect(37).center());
        QCOMPARE(document.scene().look.clearIndex, 37);
    }

    void colourShowsWhileItIsChosen()
    {
        Scene start = threeBlobs();
        start.look.shading = Shading::Lit;
        Document document(start);
        SettingsForm form(document, [](ParamVisitor& visitor, Scene& scene) {
            visitor.color(scene.look.sun.color, {.key = "color"});
        });
        present(form);
        for (const bool accepted : {false, true}) {
            click(form, "color");
            auto* dialog = findControl<QColorDialog>(form, "");
            dialog->setCurrentColor(QColor(9, 9, 9));
            dialog->setCurrentColor(QColor(1, 2, 3));
            QVERIFY(document.scene().look.sun.color == (Rgb{1, 2, 3}));
            static_cast<QDialog*>(dialog)->done(accepted ? QDialog::Accepted : QDialog::Rejected);
            QCOMPARE(document.scene() != start, accepted);
        }
        QCOMPARE(document.history().count(), 1);
    }

    void labelsComeFromKeysAndAreTranslated()
    {
        QCOMPARE(settingLabel("merge_time"), "Merge time");
        QCOMPARE(settingLabel("fps"), "FPS");
        BracketTranslator translator;
        QCoreApplication::installTranslator(&translator);
        QCOMPARE(settingLabel("merge_time"), "[merge time]");
        QVERIFY(settingTip({.key = "a", .unit = "px", .help = "x < y"}).contains("[x &lt; y]"));
    }

    void anyDragOrStepStaysInRange()
    {
        Random random(7);
        for (int i = 0; i < 2000; ++i) {
            const bool whole = i % 2 == 0;
            const double min = std::round(random.between(-50.0, 50.0));
            const double max = min + std::round(std::pow(10.0, random.between(0.0, 7.0)));
            const NumberScale scale({.min = min, .max = max}, whole);
            const double from = std::round(random.between(min, max));
            for (const double value : {scale.dragged(from, random.between(-3000.0, 3000.0), 150.0),
                                       scale.stepped(from, random.below(21) - 10)}) {
                QVERIFY(value >= min && value <= max);
                QVERIFY(!whole || value == std::round(value));
            }
            QVERIFY(from == max || scale.stepped(from, 1) > from);
        }
    }
};

METABLOBS_SUITE(SettingsFormTest)
#include "settings_form_test.moc"
