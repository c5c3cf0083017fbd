#include "tests/support/generated.h"

#include "core/base/limits.h"
#include "core/io/files.h"
#include "tests/support/suite.h"

#include <QTest>

namespace metablobs::test {

void verifyGenerated(const QString& relativePath, const QByteArray& expected)
{
    if (qEnvironmentVariableIsSet("METABLOBS_UPDATE_GENERATED"))
        replaceFile(sourcePath(relativePath), expected);
    QVERIFY2(readFile(sourcePath(relativePath), limits::fileBytes) == expected,
             qPrintable(relativePath + " is stale; run scripts/update-reference"));
}

} // namespace metablobs::test
