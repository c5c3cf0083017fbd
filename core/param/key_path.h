#pragma once

#include <string>
#include <string_view>

namespace metablobs {

/// Where a walk over the settings has got to, as in `blobs.3.motion`.
class KeyPath {
public:
    /// Stands one key deeper for as long as it lives.
    class Step {
    public:
        Step(KeyPath& path, std::string_view key) : m_path(path), m_length(path.m_text.size())
        {
            if (path.m_depth++ > 0)
                path.m_text += '.';
            path.m_text += key;
        }
        Step(const Step&) = delete;
        Step& operator=(const Step&) = delete;
        ~Step()
        {
            m_path.m_text.resize(m_length);
            --m_path.m_depth;
        }

    private:
        KeyPath& m_path;
        std::size_t m_length;
    };

    const std::string& text() const { return m_text; }
    std::string to(std::string_view key) const
    {
        return (m_depth > 0 ? m_text + '.' : "") + std::string(key);
    }

private:
    std::string m_text;
    int m_depth = 0;
};

} // namespace metablobs
