#include "tests/cli/browser/browser.h"

#include "tests/support/suite.h"

namespace metablobs::test {
namespace {

Run openPage(const Workspace& folder, const QStringList& arguments)
{
    return folder.run("/usr/bin/python3",
                      QStringList{sourcePath("tests/cli/browser/open_page.py")} + arguments);
}

} // namespace

Run runInBrowser(const Workspace& folder, const QByteArray& html, const QByteArray& script)
{
    const QByteArray head = R"(<!DOCTYPE html><meta charset="utf-8"><body style="margin: 0"><script>
        const report = body => fetch('/report', {method: 'POST', body});
        const fail = error => report(`Failed: ${error?.stack ?? error}`);
        addEventListener('error', event => fail(event.error ?? event.message));
        addEventListener('unhandledrejection', event => fail(event.reason));
        </script>)";
    folder.write("page.js",
                 "(async () => {" + script + "\n})().then(value => report(JSON.stringify(value)));");
    folder.write("page.html", head + html + R"(<script src="page.js"></script>)");
    Run run = openPage(folder, {"page.html"});
    if (run.out.startsWith("Failed: "))
        return {1, run.out, {}};
    return run;
}

QImage screenshotInBrowser(const Workspace& folder, const QString& page, QSize size)
{
    // A window has a least size, and its frame takes some of its height.
    constexpr int spare = 500;
    const QString picture = folder.path("screenshot.png");
    QFile::remove(picture);
    openPage(folder,
             {page, picture, QString::number(size.width() + spare), QString::number(size.height() + spare)});
    return QImage(picture).copy({{}, size});
}

} // namespace metablobs::test
