#include "ui/window/launch.h"

#include "core/base/error.h"
#include "core/edit/blob_edits.h"
#include "core/io/preset/preset_files.h"
#include "core/io/stencil/logo_file.h"
#include "ui/window/main_window.h"
#include "ui/window/play_window.h"
#include "ui/window/theme.h"

#include <QApplication>
#include <QFileInfo>
#include <QLibraryInfo>
#include <QScreen>
#include <QStandardPaths>
#include <QTranslator>

namespace metablobs {
namespace {

void installTranslation(const QString& catalog, const QString& folder)
{
    auto* translator = new QTranslator(qApp);
    if (translator->load(QLocale(), catalog, "_", folder))
        QApplication::installTranslator(translator);
}

void prepareApplication()
{
    installTranslation("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    installTranslation("metablobs",
                       QStandardPaths::locate(QStandardPaths::GenericDataLocation, "metablobs/translations",
                                              QStandardPaths::LocateDirectory));
    QApplication::setDesktopFileName("metablobs");
    QApplication::setWindowIcon(applicationIcon());
    applyTheme(savedTheme());
}

} // namespace

int runEditor(const QString& presetOrEmpty, const std::function<void(Scene&)>& change)
{
    const QString preset = presetOrEmpty.isEmpty() ? firstPreset : presetOrEmpty;
    // Tried first, so that a fault is reported before a window opens.
    if (Scene tried = isLogoName(preset) ? newScene() : loadPreset(preset); change)
        change(tried);

    prepareApplication();
    MainWindow window;
    if (isLogoName(preset))
        window.editor().file.startNew(); // `change` brings the logo
    else if (!presetOrEmpty.isEmpty() && QFileInfo(preset).isFile())
        window.editor().file.open(preset);
    else
        window.editor().file.openBundled(preset);
    if (change)
        window.editor().document.edit(MainWindow::tr("Command Line Settings"), change);
    window.show();
    return QApplication::exec();
}

int runPlayer(Scene scene, int screenOrMinusOne)
{
    const QList<QScreen*> screens = QApplication::screens();
    if (screenOrMinusOne >= screens.size())
        throw Error("--screen " + std::to_string(screenOrMinusOne),
                    "there is no such screen; they count from 0 to " + std::to_string(screens.size() - 1));
    prepareApplication();
    PlayWindow window(std::move(scene));
    window.showOn(screens.value(screenOrMinusOne, QApplication::primaryScreen()));
    return QApplication::exec();
}

} // namespace metablobs
