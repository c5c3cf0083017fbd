#include "tests/core/render/allocations.h"

#include <atomic>
#include <cstdlib>

namespace {
constinit std::atomic<long> allocations = 0;
} // namespace

long metablobs::test::allocationCount()
{
    return allocations;
}

// These names belong to the C library and the sanitizers.
// NOLINTBEGIN(bugprone-reserved-identifier, readability-inconsistent-declaration-parameter-name)
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)

// A sanitizer has its own allocator, which calls this.
extern "C" void __sanitizer_malloc_hook(const volatile void*, std::size_t)
{
    ++allocations;
}

#else

extern "C" void* __libc_malloc(std::size_t size);
extern "C" void* __libc_memalign(std::size_t alignment, std::size_t size);

extern "C" void* malloc(std::size_t size) noexcept
{
    ++allocations;
    return __libc_malloc(size);
}

extern "C" void* aligned_alloc(std::size_t alignment, std::size_t size) noexcept
{
    ++allocations;
    return __libc_memalign(alignment, size);
}

#endif
// NOLINTEND(bugprone-reserved-identifier, readability-inconsistent-declaration-parameter-name)
