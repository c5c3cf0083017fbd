#pragma once

#include <QObject>
#include <QString>

#include <memory>

namespace metablobs::test {

using SuiteFactory = std::unique_ptr<QObject> (*)();

/// Makes a Qt Test class known under the name of its file, less `_test.cpp`.
bool registerSuite(const char* file, SuiteFactory factory);

/// A path inside the checkout, such as `tests/data/a.png`.
QString sourcePath(const QString& relative);

/// A path in the folder of other people's files beside the checkout. Tests skip when it is absent.
QString sharedPath(const QString& relative);

} // namespace metablobs::test

/// Ends a test file, before its `#include "NAME_test.moc"`.
#define METABLOBS_SUITE(Suite)                                                                               \
    const bool registered##Suite = metablobs::test::registerSuite(                                           \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Suite>(); });
