#include "core/base/assignment.h"

#include <algorithm>
#include <limits>

namespace metablobs {
namespace {

/// The Hungarian method on a square table. Rows join one at a time, each by the cheapest chain of
/// displacements; prices on rows and columns keep every cost of that search from being negative.
class Assigner {
public:
    Assigner(int size, std::vector<double> costs)
        : m_size(size), m_costs(std::move(costs)), m_rowPrices(size), m_columnPrices(size + 1),
          m_holders(size + 1, -1)
    {
    }

    void addRow(int row)
    {
        std::vector<double> slack(m_size, std::numeric_limits<double>::infinity());
        std::vector<int> cameFrom(m_size, m_size);
        std::vector<char> reached(m_size + 1);
        int column = m_size; // an extra one, from which the new row sets out
        m_holders[column] = row;
        while (m_holders[column] >= 0) {
            reached[column] = 1;
            const int holder = m_holders[column];
            int next = -1;
            for (int other = 0; other < m_size; ++other) {
                if (reached[other])
                    continue;
                const double cost =
                    m_costs[holder * m_size + other] - m_rowPrices[holder] - m_columnPrices[other];
                if (cost < slack[other]) {
                    slack[other] = cost;
                    cameFrom[other] = column;
                }
                if (next < 0 || slack[other] < slack[next])
                    next = other;
            }
            raisePrices(slack[next], reached, slack);
            column = next;
        }
        for (; column != m_size; column = cameFrom[column])
            m_holders[column] = m_holders[cameFrom[column]];
    }

    int holderOf(int column) const { return m_holders[column]; }

private:
    void raisePrices(double rise, const std::vector<char>& reached, std::vector<double>& slack)
    {
        for (int column = 0; column <= m_size; ++column) {
            if (reached[column]) {
                m_rowPrices[m_holders[column]] += rise;
                m_columnPrices[column] -= rise;
            } else {
                slack[column] -= rise;
            }
        }
    }

    int m_size;
    std::vector<double> m_costs;
    std::vector<double> m_rowPrices;
    std::vector<double> m_columnPrices;
    std::vector<int> m_holders; ///< each column's row
};

} // namespace

std::vector<int> cheapestAssignment(int rows, int columns, FunctionRef<double(int row, int column)> cost)
{
    const int size = std::max(rows, columns);
    std::vector<double> costs(static_cast<std::size_t>(size) * size);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column)
            costs[row * size + column] = cost(row, column);
    }
    Assigner assigner(size, std::move(costs));
    for (int row = 0; row < size; ++row)
        assigner.addRow(row);

    std::vector<int> chosen(rows, -1);
    for (int column = 0; column < columns; ++column) {
        if (assigner.holderOf(column) < rows)
            chosen[assigner.holderOf(column)] = column;
    }
    return chosen;
}

} // namespace metablobs
