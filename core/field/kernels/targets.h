#pragma once

// Included by each kernel before Highway. The kernels work on at most eight floats, so wider and scalable
// vectors would only add to the build, and SSE4 has nothing for them that SSSE3 lacks.
#define HWY_DISABLED_TARGETS                                                                                 \
    (HWY_AVX3_DL | HWY_AVX3 | HWY_SSE4 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
