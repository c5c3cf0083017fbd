#pragma once

#include <memory>
#include <utility>

namespace metablobs {

/// A large value that never changes, so that copies can share it. It compares by value, and is `Value{}`
/// until it is given another.
template <typename Value>
class Shared {
public:
    Shared() = default;
    explicit Shared(Value value) : m_value(std::make_shared<const Value>(std::move(value))) {}

    const Value& operator*() const
    {
        static const Value blank{};
        return m_value ? *m_value : blank;
    }

    const Value* operator->() const { return &**this; }
    bool operator==(const Shared& other) const { return m_value == other.m_value || **this == *other; }

private:
    std::shared_ptr<const Value> m_value;
};

} // namespace metablobs
