#pragma once

#include <utility>

namespace metablobs {

template <typename Signature>
class FunctionRef;

/// A callback parameter that never allocates. It borrows the callable, so it must not be stored.
template <typename Result, typename... Arguments>
class FunctionRef<Result(Arguments...)> {
public:
    template <typename Callable>
    FunctionRef(const Callable& callable)
        : m_callable(&callable), m_call([](const void* target, Arguments... arguments) -> Result {
              return (*static_cast<const Callable*>(target))(std::forward<Arguments>(arguments)...);
          })
    {
    }

    Result operator()(Arguments... arguments) const
    {
        return m_call(m_callable, std::forward<Arguments>(arguments)...);
    }

private:
    const void* m_callable;
    Result (*m_call)(const void*, Arguments...);
};

} // namespace metablobs
