#include "core/io/export/svg/svg_path.h"

#include "core/base/number_text.h"

namespace metablobs {
namespace {

int decimalsFor(int fineness)
{
    return fineness == 1 ? 1 : fineness <= 10 ? 2 : 3;
}

/// Writes relative commands with no needless character. It counts in whole units of the last decimal, so
/// that rounding does not add up along a path.
class PathWriter {
public:
    explicit PathWriter(int fineness)
        : m_decimals(decimalsFor(fineness)), m_unitsInPixel(std::pow(10.0, m_decimals)), m_fineness(fineness)
    {
    }

    void add(std::span<const Cubic> loop)
    {
        if (loop.empty())
            return;
        m_pen = inUnits(loop.front().from);
        write('M', {m_pen.x, m_pen.y});
        for (const Cubic& curve : loop.first(loop.size() - (loop.back().straight ? 1 : 0)))
            add(curve);
        write('z', {});
    }

    std::string take() { return std::move(m_text); }

private:
    Vec2 inUnits(Vec2 samples) const
    {
        const Vec2 units = samples * (m_unitsInPixel / m_fineness);
        return {std::round(units.x), std::round(units.y)};
    }

    void add(const Cubic& curve)
    {
        const Vec2 leaving = inUnits(curve.leaving) - m_pen;
        const Vec2 arriving = inUnits(curve.arriving) - m_pen;
        const Vec2 to = inUnits(curve.to) - m_pen;
        if (!curve.straight)
            write('c', {leaving.x, leaving.y, arriving.x, arriving.y, to.x, to.y});
        else if (to.y == 0.0)
            write('h', {to.x});
        else if (to.x == 0.0)
            write('v', {to.y});
        else
            write('l', {to.x, to.y});
        m_pen += to;
    }

    void write(char command, std::initializer_list<double> numbers)
    {
        bool afterNumber = command == m_command;
        if (!afterNumber)
            m_text += m_command = command;
        for (const double units : numbers) {
            std::string digits = toText(std::abs(units) / m_unitsInPixel, m_decimals);
            if (digits.starts_with("0."))
                digits.erase(0, 1);
            if (units < 0.0)
                m_text += '-';
            else if (afterNumber && !(m_afterFraction && digits.front() == '.'))
                m_text += ' ';
            m_text += digits;
            m_afterFraction = digits.find('.') != std::string::npos;
            afterNumber = true;
        }
    }

    int m_decimals;
    double m_unitsInPixel;
    int m_fineness;
    std::string m_text;
    Vec2 m_pen;
    char m_command = 'z';
    bool m_afterFraction = false;
};

} // namespace

std::string pathData(std::span<const Edge> edges, int fineness)
{
    PathWriter writer(fineness);
    for (const Edge& edge : edges)
        writer.add(fitCurves(edge));
    return writer.take();
}

std::string pathNumber(double samples, int fineness)
{
    return toText(samples / fineness, decimalsFor(fineness));
}

} // namespace metablobs
