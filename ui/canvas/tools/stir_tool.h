#pragma once

#include "ui/canvas/tools/tool.h"

namespace metablobs {

/// What the Throw tool does where there is no blob: it stirs, scoops and flings liquid, and a click selects
/// one.
class StirTool : public Tool {
public:
    explicit StirTool(const Workbench& bench) : m_bench(bench) {}

    /// Beside a liquid too, so that a stroke can start in the air, unless that would turn a landscape or add
    /// to the selection.
    static bool isWanted(const Stage& stage, const Pointer& pointer);

    QString hint() const override;
    Qt::CursorShape cursor(const Stage& stage, const Pointer& pointer) const override;
    bool press(const Stage& stage, const Pointer& pointer) override;
    void move(const Stage& stage, const Pointer& pointer) override;
    void release(const Stage& stage, const Pointer& pointer) override;
    void cancel() override;
    void paint(QPainter& painter, const Stage& stage, const Pointer* hover) const override;

private:
    void grip();

    Workbench m_bench;
    std::optional<Pointer> m_pressed;
    Vec2 m_at;
    int m_liquid = Liquid::none; ///< under the press
    bool m_gripped = false;
    bool m_dragged = false;
};

} // namespace metablobs
