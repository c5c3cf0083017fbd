#pragma once

#include <QString>

namespace metablobs::test {

/// Fails the test unless that file of the checkout holds `expected`. Under `scripts/update-reference`, writes
/// it.
void verifyGenerated(const QString& relativePath, const QByteArray& expected);

} // namespace metablobs::test
