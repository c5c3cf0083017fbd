#include "core/io/stencil/fonts.h"

#include "core/base/error.h"

#include <QFontDatabase>
#include <QFontInfo>
#include <QGuiApplication>

#include <atomic>
#include <utility>

namespace metablobs {
namespace {

std::function<void()> fontStarter;
std::atomic<bool> fontsUsed = false;

bool fontsAreStarted()
{
    return qobject_cast<QGuiApplication*>(QCoreApplication::instance()) != nullptr;
}

} // namespace

void setFontStarter(std::function<void()> start)
{
    fontStarter = std::move(start);
}

void requireFonts()
{
    if (!fontsAreStarted() && fontStarter)
        std::exchange(fontStarter, {})();
    if (!fontsAreStarted() || QFontDatabase::families().isEmpty())
        throw Error("type cannot be set, because no font is installed");
    fontsUsed = true;
}

bool hasUsedFonts()
{
    return fontsUsed;
}

QString standInFor(const QString& family)
{
    requireFonts();
    return QFontDatabase::hasFamily(family) ? QString() : QFontInfo(QFont(family)).family();
}

} // namespace metablobs
