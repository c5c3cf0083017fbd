#pragma once

#include <QHash>
#include <QString>

#include <optional>
#include <vector>

namespace metablobs {

/// What it takes to draw an SVG, where a `use` draws another element again. It is told of each element in
/// turn, and throws Error when they are too many, too deep or lead in a circle.
class DrawingCosts {
public:
    struct Cost {
        double shapes = 0.0;
        double data = 0.0; ///< characters of paths and text
    };

    /// `used` is the id of the element that it draws again, if any.
    void open(const QString& id, const QString& used, Cost cost);
    void addData(qsizetype characters)
    {
        m_elements[m_open.back()].own.data += static_cast<double>(characters);
    }
    void close() { m_open.pop_back(); }
    bool isInside() const { return !m_open.empty(); }

    Cost whole() { return wholeOf(0, 0); }

private:
    struct Element {
        Cost own;
        QString used;
        std::vector<std::size_t> children;
        std::optional<Cost> whole;
    };

    Cost wholeOf(std::size_t index, int depth);

    std::vector<Element> m_elements;
    std::vector<std::size_t> m_open;
    QHash<QString, std::vector<std::size_t>> m_byId;
};

} // namespace metablobs
