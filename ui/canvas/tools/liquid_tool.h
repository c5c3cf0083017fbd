#pragma once

#include "ui/canvas/tools/tool.h"

#include <functional>
#include <optional>

namespace metablobs {

/// What the Liquid tool does, and with which liquid.
struct LiquidChoice {
    enum class Mode { Pour, Fill, Erase };

    Mode mode = Mode::Pour;
    std::size_t stock = 0; ///< the scene's liquid of this one's name, which is added when it is first used
    int liquid = Liquid::none; ///< or else one of the scene's, by its place

    bool operator==(const LiquidChoice&) const = default;
};

/// Pours from the pointer, or fills or empties a rectangle. Each drag is one edit, apart from a pour that is
/// recorded.
class LiquidTool : public Tool {
public:
    using Tell = std::function<void(const QString&)>;

    /// `choice` must outlive the tool.
    LiquidTool(const Workbench& bench, const LiquidChoice& choice, Tell tell)
        : m_bench(bench), m_choice(choice), m_tell(std::move(tell))
    {
    }

    QString hint() const override;
    bool press(const Stage& stage, const Pointer& pointer) override;
    void move(const Stage& stage, const Pointer& pointer) override;
    void release(const Stage& stage, const Pointer& pointer) override;
    void cancel() override;
    void paint(QPainter& painter, const Stage& stage, const Pointer* hover) const override;

private:
    /// The chosen liquid's place, or `Liquid::none` while the scene lacks it.
    int findChosen(const Scene& scene) const;
    int addChosen(Scene& scene) const;

    void startPour(const Pointer& pointer);
    void savePour();
    void savePatch(const Stage& stage);
    Area area(const Stage& stage) const;

    Workbench m_bench;
    const LiquidChoice& m_choice;
    Tell m_tell;
    std::vector<Pointer> m_trail; ///< of the drag
    bool m_pouring = false;
    bool m_editing = false;
    std::optional<int> m_pourStart; ///< for a pour that began on a paused timeline
};

} // namespace metablobs
