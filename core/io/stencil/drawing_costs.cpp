#include "core/io/stencil/drawing_costs.h"

#include "core/base/error.h"

namespace metablobs {
namespace {

constexpr int deepestSvg = 100;
constexpr int mostSvgElements = 50'000;

} // namespace

void DrawingCosts::open(const QString& id, const QString& used, Cost cost)
{
    if (std::ssize(m_open) >= deepestSvg)
        throw Error("its groups are nested more than " + std::to_string(deepestSvg) + " deep");
    if (std::ssize(m_elements) >= mostSvgElements)
        throw Error("has more than " + std::to_string(mostSvgElements) + " elements, which is the limit");
    if (!m_open.empty())
        m_elements[m_open.back()].children.push_back(m_elements.size());
    if (!id.isEmpty())
        m_byId[id].push_back(m_elements.size());
    m_open.push_back(m_elements.size());
    m_elements.push_back({.own = cost, .used = used});
}

DrawingCosts::Cost DrawingCosts::wholeOf(std::size_t index, int depth)
{
    if (depth > 2 * deepestSvg)
        throw Error("has a <use> that leads back to itself, or through too many others");
    Element& element = m_elements[index];
    if (element.whole)
        return *element.whole;
    Cost sum = element.own;
    for (const std::vector<std::size_t>& parts : {element.children, m_byId.value(element.used)}) {
        for (const std::size_t part : parts) {
            const Cost cost = wholeOf(part, depth + 1);
            sum = {sum.shapes + cost.shapes, sum.data + cost.data};
        }
    }
    return *(element.whole = sum);
}

} // namespace metablobs
