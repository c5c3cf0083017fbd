#pragma once

#include "ui/canvas/tools/tool.h"

#include <deque>
#include <functional>

namespace metablobs {

/// Grabs a blob and throws it. That changes nothing in the scene, unless the engine is recording, or a flick
/// sets a still or orbiting point free.
class ThrowTool : public Tool {
public:
    using Tell = std::function<void(const QString&)>;

    ThrowTool(const Workbench& bench, Tell tell) : m_bench(bench), m_tell(std::move(tell)) {}

    QString hint() const override;
    Qt::CursorShape cursor(const Stage& stage, const Pointer& pointer) const override;
    bool press(const Stage& stage, const Pointer& pointer) override;
    void move(const Stage& stage, const Pointer& pointer) override;
    void release(const Stage& stage, const Pointer& pointer) override;
    void cancel() override;
    void paint(QPainter& painter, const Stage& stage, const Pointer* hover) const override;

private:
    struct Catch {
        BlobId blob = 0;
        BlobId origin = 0;
        Pointer pressed;
        bool gripped = false;
        bool dragged = false;
        std::deque<Pointer> trail; ///< its last moments
    };

    void grip();
    bool isFlick(const Pointer& pointer) const;
    void setFree(BlobId id);

    Workbench m_bench;
    Tell m_tell;
    std::optional<Catch> m_catch;
};

} // namespace metablobs
