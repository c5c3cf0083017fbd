#pragma once

namespace metablobs::test {

/// How many blocks the process has taken from `malloc` so far, which is behind `new`, QImage and QList.
long allocationCount();

} // namespace metablobs::test
