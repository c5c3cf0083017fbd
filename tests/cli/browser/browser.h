#pragma once

#include "tests/cli/workspace.h"

#include <QImage>

/// Pages in headless Chromium, which sees the workspace over the loopback address and nothing else.
/// Tests begin with `REQUIRE_PROGRAM("chromium")`.
namespace metablobs::test {

/// Runs `script` as the body of an async function, in a page that holds `html`. What it returns is the run's
/// output, as JSON. If it throws, or anything else in the page does, the status is 1.
Run runInBrowser(const Workspace& folder, const QByteArray& html, const QByteArray& script);

/// How one of the workspace's files looks once it has loaded. Null when Chromium fails.
QImage screenshotInBrowser(const Workspace& folder, const QString& page, QSize size);

} // namespace metablobs::test
