#include "core/shade/smooth/light_colors.h"

namespace metablobs {

void LightColors::update(const LightTable& table, const ColorTable& colors)
{
    m_cells.resize(static_cast<std::size_t>(table.rows()) << rowBits);
    for (int row = 0; row < table.rows(); ++row) {
        Argb* cells = &m_cells[row << rowBits];
        for (int step = 0; step <= lightSteps; step += 2)
            cells[step] =
                table.lit(row, static_cast<float>(step) / (2.0F * LightTable::stepsPerLight)).blend(colors);
        for (int step = 1; step < lightSteps; step += 2)
            cells[step] = between(cells[step - 1], cells[step + 1], 128);
        cells[glowCell] = opaque(colors[table.swatch(row)]);
    }
}

} // namespace metablobs
