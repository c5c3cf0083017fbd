#include "core/geometry/falloff/curve.h"
#include "tests/support/suite.h"
#include "tests/ui/panels/editor_bench.h"
#include "ui/document/selection.h"
#include "ui/panels/falloff/curve_editor.h"
#include "ui/panels/falloff/falloff_panel.h"
#include "ui/panels/falloff/falloff_previews.h"

#include <QAbstractItemView>
#include <QAction>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

using namespace metablobs;
using namespace metablobs::test;

namespace {

struct FalloffBench : EditorBench {
    Selection selection{document};
    FalloffPanel panel{document, selection};
    CurveEditor& editor = *panel.findChild<CurveEditor*>();

    FalloffBench() { open(panel); }

    const Falloff& smooth() const { return *findFalloff(document.scene().falloffs, "smooth"); }
    QString shown() const { return findControl<QComboBox>(panel, "curves")->currentText(); }
    QString advice() const { return findControl<QLabel>(panel, "advice")->text(); }
    const std::string& falloffOf(BlobId id) const { return findBlob(document.scene(), id)->emission.falloff; }

    void run(const QString& text)
    {
        const QList<QAction*> actions = panel.actions();
        const auto found = std::ranges::find(actions, text, &QAction::iconText);
        QVERIFY2(found != actions.end() && (*found)->isEnabled(), qPrintable(text));
        (*found)->trigger();
    }
};

} // namespace

class FalloffPanelTest : public QObject {
    Q_OBJECT

private slots:
    void draggingTheCurveChangesTheFrameInOneStep()
    {
        FalloffBench bench;
        const QImage before = bench.frame();
        dragTo(bench.editor, bench.editor.positionOf({0.5, 0.5}), bench.editor.positionOf({0.71, 1.49}),
               Qt::ShiftModifier);
        QVERIFY(bench.frame() != before);
        letGo(bench.editor);
        QVERIFY(bench.smooth().points == std::vector<Vec2>({{0.0, 1.0}, {0.7, 1.5}, {1.0, 0.0}}));
        QVERIFY(bench.editor.rect().contains(bench.editor.positionOf({0.7, 1.5}).toPoint()));
        QCOMPARE(bench.steps(), 1);
        bench.document.undo();
        QCOMPARE(bench.frame(), before);
        QVERIFY(bench.document.scene().falloffs.empty());
    }

    void clickOnAFormulasPointOrEscapeChangesNothing()
    {
        FalloffBench bench;
        bench.editor.setFocus();
        drag(bench.editor, bench.editor.positionOf({1.0, 0.0}), bench.editor.positionOf({1.0, 0.0}));
        dragTo(bench.editor, bench.editor.positionOf({0.3, 0.2}), bench.editor.positionOf({0.4, 0.1}));
        press(bench.panel, Qt::Key_Escape);
        letGo(bench.editor);
        QVERIFY(bench.steps() == 0 && bench.document.scene().falloffs.empty());
    }

    void pointsWorkFromTheKeyboard()
    {
        FalloffBench bench;
        bench.editor.setFocus();
        for (const Qt::Key key : {Qt::Key_Insert, Qt::Key_Right, Qt::Key_Up, Qt::Key_Up})
            press(bench.panel, key);
        QVERIFY(bench.smooth().points.at(1) == (Vec2{0.51, 0.52}));
        type(bench.panel, "pointT", "0.125");
        type(bench.panel, "pointValue", "-2");
        choose(bench.panel, "kind", "Stepped");
        QCOMPARE(Curve(bench.smooth())(0.9), -2.0);
        QCOMPARE(Curve(bench.smooth())(0.124), 1.0);
        QVERIFY(bench.advice().contains("zero"));

        bench.editor.setFocus();
        press(bench.panel, Qt::Key_Delete);
        press(bench.panel, Qt::Key_Delete); // two points must stay
        QCOMPARE(bench.smooth().points.size(), 2U);
        QCOMPARE(bench.steps(), 8);
        QCOMPARE(bench.stolenKeys, 0);
    }

    void formulaIsLiveAndItsErrorsShowInPlace()
    {
        FalloffBench bench;
        type(bench.panel, "formula", "1 - t");
        QCOMPARE(bench.steps(), 1);
        QVERIFY(bench.advice().contains("crease at t = 1.00"));
        const QImage lightmap = bench.panel.findChild<FalloffPreviews*>()->lightmap();
        QVERIFY(lightmap.pixelIndex(32, 32) == 255 && lightmap.pixelIndex(32, 8) == 64
                && lightmap.pixelIndex(0, 0) == 0);

        type(bench.panel, "formula", "(x");
        QVERIFY2(bench.advice().contains('x'), qPrintable(bench.advice()));
        type(bench.panel, "formula", "(1/t)");
        QVERIFY(bench.advice().contains("infinity"));
        press(bench.panel, Qt::Key_Escape);
        QCOMPARE(findControl<QLineEdit>(bench.panel, "formula")->text(), "1 - t");
        QCOMPARE(bench.steps(), 1);
    }

    void choosingFormulaKeepsThePointsUntilOneIsTyped()
    {
        FalloffBench bench;
        bench.run("Convert to Points");
        choose(bench.panel, "kind", "Formula");
        QCOMPARE(bench.smooth().points.size(), 2U);
        type(bench.panel, "formula", "(1-t)^2");
        QCOMPARE(bench.smooth().formula, "(1-t)^2");
        bench.document.undo();
        QVERIFY(findControl(bench.panel, "pointT") && !findControl(bench.panel, "formula"));
    }

    void namedCurvesKeepTheirBlobs()
    {
        FalloffBench bench;
        bench.selection.set({1});
        click(bench.panel, "New Curve");
        QCOMPARE(bench.shown(), "curve (1 blob)");
        bench.editor.setFocus();
        press(bench.panel, Qt::Key_F2);
        type(bench.panel, "name", "<b>hill");
        QCOMPARE(bench.falloffOf(1), "<b>hill");

        bench.selection.set({0});
        QCOMPARE(bench.shown(), "smooth (2 blobs)");
        bench.selection.set({1});
        bench.run("Duplicate Curve");
        QCOMPARE(bench.shown(), "<b>hill 2 (1 blob)");
        choose(bench.panel, "curves", "<b>hill");
        bench.selection.set({});
        press(bench.panel, Qt::Key_A, Qt::ControlModifier);
        QVERIFY(bench.selection.ids() == std::vector{1});
        bench.run("Delete Curve");
        QCOMPARE(bench.falloffOf(1), "smooth");
        QCOMPARE(bench.steps(), 5);
    }

    void curvesAreCopiedAndPastedAsText()
    {
        FalloffBench bench;
        bench.editor.setFocus();
        QGuiApplication::clipboard()->setText("[[0, 1], [0.25, 0.5],\r\n[1, 0]]");
        press(bench.panel, Qt::Key_V, Qt::ControlModifier);
        press(bench.panel, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "smooth\n0\t1\n0.25\t0.5\n1\t0");
        QGuiApplication::clipboard()->setText("no curve");
        press(bench.panel, Qt::Key_V, Qt::ControlModifier);
        QVERIFY(bench.steps() == 1 && bench.stolenKeys == 0);
    }

    void itFitsAndIsNamed()
    {
        FalloffBench bench;
        QCOMPARE(faultyControls(bench.panel), QStringList());
        choose(bench.panel, "kind", "Smooth");
        QCOMPARE(faultyControls(bench.panel), QStringList());
        QCOMPARE(bench.panel.size(), QSize(320, 230));
        QVERIFY(bench.editor.height() >= 100);
    }

    void aCurveIsTriedOnAndThenGivenToTheSelectionOrToAll()
    {
        FalloffBench bench;
        auto& curves = *findControl<QComboBox>(bench.panel, "curves");
        const auto hoverLinear = [&] {
            curves.showPopup();
            curves.view()->setCurrentIndex(curves.model()->index(curves.findText("linear"), 0));
        };
        bench.selection.set({1});
        hoverLinear();
        QCOMPARE(bench.falloffOf(1), "linear");
        QTest::keyClick(curves.view(), Qt::Key_Escape);
        QTRY_COMPARE(bench.falloffOf(1), "smooth");
        QVERIFY(bench.steps() == 0 && bench.stolenKeys == 0);

        hoverLinear();
        QTest::keyClick(curves.view(), Qt::Key_Return);
        QCoreApplication::processEvents();
        QVERIFY(bench.falloffOf(1) == "linear" && bench.falloffOf(0) == "smooth" && bench.steps() == 1);

        bench.selection.set({});
        choose(bench.panel, "curves", "wyvill");
        QCOMPARE(bench.shown(), "wyvill (3 blobs)");
        bench.document.undo();
        QCOMPARE(bench.shown(), "smooth (2 blobs)"); // never a curve that nothing is drawn with
    }

    void unboundedPointsAreExplainedAndCanTakeACurve()
    {
        FalloffBench bench;
        bench.document.load(
            {.blobs = {
                 {.id = 0, .kind = BlobKind::Point, .emission = {.pointField = PointField::Unbounded}}}});
        QVERIFY(!bench.editor.isVisible());
        QVERIFY(findControl<QLabel>(bench.panel, "reason")->text().contains("unbounded"));
        const auto widthOf = [&] {
            const QImage frame = bench.frame();
            return std::count_if(frame.constScanLine(100), frame.constScanLine(100) + 320,
                                 [](uchar level) { return level >= 128; });
        };
        const auto before = widthOf();

        choose(bench.panel, "curves", "smooth");
        QVERIFY(bench.editor.isVisible());
        QVERIFY(std::abs(widthOf() - before) <= 2);
    }
};

METABLOBS_SUITE(FalloffPanelTest)
#include "falloff_panel_test.moc"
