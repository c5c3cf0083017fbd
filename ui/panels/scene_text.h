#pragma once

#include <QString>

namespace metablobs {

struct Blob;

/// The blob's name or, without one, its kind and id, such as "Ring 3".
QString blobTitle(const Blob& blob);

} // namespace metablobs
