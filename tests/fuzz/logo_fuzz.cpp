// Any bytes give a plain SVG or an Error.

#include "core/base/error.h"
#include "core/io/stencil/plain_svg.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace metablobs;
    try {
        makePlain({reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)});
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
