#include "ui/window/help.h"

#include "ui/window/theme.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QMenuBar>
#include <QMessageBox>
#include <QTextBrowser>
#include <QTextTable>
#include <QVBoxLayout>

namespace metablobs {
namespace {

struct Help {
    Q_DECLARE_TR_FUNCTIONS(Help)
};

using HelpRows = QList<std::pair<QString, QString>>;

QString helpTable(const QString& heading, const HelpRows& rows)
{
    QString text =
        QString("\n## %1\n\n| %2 | %3 |\n|---|---|\n").arg(heading, Help::tr("Press"), Help::tr("To"));
    for (const auto& [press, effect] : rows)
        text += QString("| %1 | %2 |\n").arg(press, effect);
    return rows.isEmpty() ? QString() : text;
}

HelpRows keysOf(const QMenu& menu)
{
    HelpRows rows;
    for (const QAction* action : menu.actions()) {
        QStringList keys;
        for (const QKeySequence& key : action->shortcuts())
            keys.append('`' + key.toString(QKeySequence::NativeText) + '`');
        if (!keys.isEmpty())
            rows.append({keys.join(Help::tr(" or ")), action->statusTip()});
    }
    return rows;
}

HelpRows canvasGestures()
{
    return {
        {Help::tr("Click, Shift+click"), Help::tr("Select a blob, or add it to the selection")},
        {Help::tr("Drag from nothing"), Help::tr("Select with a rubber band, or orbit a landscape")},
        {Help::tr("Flick a still or orbiting point"), Help::tr("Set it free, so that it flies")},
        {Help::tr("Middle drag"), Help::tr("Pan")},
        {Help::tr("Wheel"), Help::tr("Zoom; in a landscape, move the camera unless Ctrl is held")},
        {Help::tr("Right click"), Help::tr("Open a menu for the blob or obstacle there")},
        {Help::tr("Arrow keys"),
         Help::tr("Move the selection a pixel, or ten with Shift; pan when nothing is selected")},
        {Help::tr("`Esc` while dragging"), Help::tr("Cancel the drag")},
    };
}

HelpRows panelKeys()
{
    return {
        {Help::tr("Number: drag, Shift+drag"), Help::tr("Change it, or change it finely; click to type")},
        {Help::tr("Timeline: `Left`, `Right`"),
         Help::tr("Move the playhead or the chosen bar; Ctrl trims its start, Shift its end")},
        {Help::tr("Timeline: `Up`, `Down`, `Del`, `F2`"),
         Help::tr("Choose, delete or rename a take or a range")},
        {Help::tr("Timeline: `I`, `O`"), Help::tr("Set the in or the out point at the playhead")},
        {Help::tr("Timeline: `+`, `-`, `0`"), Help::tr("Zoom in, out, or to fit")},
        {Help::tr("Presets: `F2`, `Del`"), Help::tr("Rename or delete one of your own")},
        {Help::tr("Palette: arrows, `Enter`"),
         Help::tr("Select entries, or a range with Shift; type a hex code")},
        {Help::tr("Palette: `Shift+G`, `Shift+Y`"), Help::tr("Make the selection a ramp, or make it cycle")},
        {Help::tr("Palette: `Shift+R`, `Ctrl+Left`, `Ctrl+Right`"),
         Help::tr("Reverse or rotate the selection")},
        {Help::tr("Palette: `Shift+L`, `Shift+I`, `Del`"),
         Help::tr("Lock, pick from the canvas, or take back edits")},
        {Help::tr("Falloff: `Ins`, `Del`, arrows"), Help::tr("Add, remove or nudge a point")},
        {Help::tr("Falloff: `PgUp`, `PgDown`, `Shift+S`, `F2`"),
         Help::tr("Choose a point, snap, or rename the curve")},
        {Help::tr("Bands: `Ins`, `Del`, `PgUp`, `PgDown`"),
         Help::tr("Add, remove or reorder bands; the arrows work as on the timeline")},
    };
}

HelpRows fullScreenKeys()
{
    return {
        {"`Esc`", Help::tr("Leave")},
        {"`Space`, `Home`, `C`", Help::tr("Pause, go back to the start, or step through colour schemes")},
    };
}

void spreadTables(QTextDocument& page)
{
    for (QTextFrame* frame : page.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorder(0.0);
            format.setCellPadding(2.0);
            format.setBottomMargin(12.0);
            format.setColumnWidthConstraints({QTextLength(QTextLength::PercentageLength, 36.0),
                                              QTextLength(QTextLength::PercentageLength, 64.0)});
            table->setFormat(format);
        }
    }
}

} // namespace

QString shortcutsPage(const QMenuBar& menuBar)
{
    QString page =
        "# " + Help::tr("Keys and gestures") + "\n" + helpTable(Help::tr("Canvas"), canvasGestures());
    for (const QAction* title : menuBar.actions())
        page += helpTable(title->iconText(), keysOf(*title->menu()));
    return page + helpTable(Help::tr("Panels"), panelKeys())
           + helpTable(Help::tr("Full screen"), fullScreenKeys());
}

void showShortcuts(const QMenuBar& menuBar, QWidget* parent)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Help::tr("Keys and Gestures"));
    dialog->resize(680, 600);

    auto* page = new QTextBrowser;
    page->setAccessibleName(dialog->windowTitle());
    page->setMarkdown(shortcutsPage(menuBar));
    page->document()->setDocumentMargin(14.0);
    spreadTables(*page->document());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);

    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(page);
    layout->addWidget(buttons);
    dialog->show();
}

void showAbout(QWidget* parent)
{
    auto* box =
        new QMessageBox(QMessageBox::NoIcon, Help::tr("About Metablobs"),
                        Help::tr("<h3>Metablobs %1</h3>An editor for springy blobs and classic metaballs.")
                            .arg(METABLOBS_VERSION),
                        QMessageBox::Close, parent);
    box->setInformativeText(
        Help::tr(
            "Built on Qt %1, Box2D, Highway and oneTBB. The four QuickBASIC scenes are effects by Relsoft.")
            .arg(qVersion()));
    box->setIconPixmap(applicationIcon().pixmap(64));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace metablobs
