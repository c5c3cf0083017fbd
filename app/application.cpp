#include "app/application.h"

#include "app/console.h"

#include <QApplication>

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

} // namespace

std::unique_ptr<QCoreApplication> startApplication(int& argc, char** argv, bool opensWindow)
{
    QCoreApplication::setOrganizationName("metablobs");
    QCoreApplication::setApplicationName("metablobs");
    QCoreApplication::setApplicationVersion(METABLOBS_VERSION);

    const QtMessageHandler usual = qInstallMessageHandler(handleStartMessage);
    std::unique_ptr<QCoreApplication> application = opensWindow
                                                        ? std::make_unique<QApplication>(argc, argv)
                                                        : std::make_unique<QCoreApplication>(argc, argv);
    qInstallMessageHandler(usual);

    // Qt has just adopted the user's locale, under which C libraries may read "1.5" as 1.
    std::setlocale(LC_NUMERIC, "C");
    return application;
}

} // namespace metablobs
