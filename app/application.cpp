#include "app/application.h"

#include "app/console.h"
#include "core/io/stencil/fonts.h"

#include <QApplication>

#include <array>
#include <clocale>
#include <cstdlib>

namespace metablobs {
namespace {

/// Qt warns of each thing that it tries, and then gives up with a fatal message.
void handleStartMessage(QtMsgType type, const QMessageLogContext&, const QString& message)
{
    static QString firstWarning;
    if (type == QtWarningMsg && firstWarning.isEmpty())
        firstWarning = message.simplified();
    if (type != QtFatalMsg)
        return;
    printMessage("no window can be opened, because there is no display (Qt: "
                 + (firstWarning.isEmpty() ? message.simplified() : firstWarning).toStdString()
                 + ")\nCommands such as render need none; see metablobs --help.");
    std::_Exit(EXIT_FAILURE);
}

template <typename Kind>
std::unique_ptr<QCoreApplication> start(int& argc, char** argv)
{
    const QtMessageHandler usual = qInstallMessageHandler(handleStartMessage);
    auto application = std::make_unique<Kind>(argc, argv);
    qInstallMessageHandler(usual);

    // Qt has just adopted the user's locale, under which C libraries may read "1.5" as 1.
    std::setlocale(LC_NUMERIC, "C");
    return application;
}

} // namespace

Application::Application(int& argc, char** argv, bool opensWindow)
{
    QCoreApplication::setOrganizationName("metablobs");
    QCoreApplication::setApplicationName("metablobs");
    QCoreApplication::setApplicationVersion(METABLOBS_VERSION);
    m_qt = opensWindow ? start<QApplication>(argc, argv) : start<QCoreApplication>(argc, argv);
    setFontStarter([this] { startFonts(); });
}

Application::~Application()
{
    setFontStarter({});
}

void Application::startFonts()
{
    // The desktop's theme and input method would look for a display.
    for (const char* variable : {"QT_QPA_PLATFORMTHEME", "QT_IM_MODULE"})
        qunsetenv(variable);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QGuiApplication::setDesktopSettingsAware(false);

    static std::string name = "metablobs";
    static std::array<char*, 2> words{name.data(), nullptr};
    static int count = 1;
    m_qt.reset();
    m_qt = start<QGuiApplication>(count, words.data());
}

} // namespace metablobs
