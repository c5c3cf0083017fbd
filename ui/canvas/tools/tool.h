#pragma once

#include "ui/canvas/stage.h"

#include <QCoreApplication>

class QPainter;

namespace metablobs {

class Document;
class Engine;
class Selection;

/// What a tool works on.
struct Workbench {
    Document& document;
    Selection& selection;
    Engine& engine;
};

/// One way of using the pointer. A drag is `press`, any number of `move`s, then `release` or `cancel`.
class Tool {
    Q_DECLARE_TR_FUNCTIONS(Tool)

public:
    virtual ~Tool() = default;

    /// What the pointer can do, for the status bar.
    virtual QString hint() const = 0;

    virtual Qt::CursorShape cursor(const Stage& /*stage*/, const Pointer& /*pointer*/) const
    {
        return Qt::CrossCursor;
    }

    /// Returns false to leave the drag to the next tool.
    virtual bool press(const Stage& stage, const Pointer& pointer) = 0;
    virtual void move(const Stage& stage, const Pointer& pointer) = 0;
    virtual void release(const Stage& stage, const Pointer& pointer) = 0;
    virtual void cancel() = 0;

    /// `hover` is null during a drag, and while the pointer is elsewhere.
    virtual void paint(QPainter& /*painter*/, const Stage& /*stage*/, const Pointer* /*hover*/) const {}
};

/// A tool whose drag is one undo step. Its `press` calls `Document::begin`.
class EditingTool : public Tool {
public:
    explicit EditingTool(const Workbench& bench) : m_bench(bench) {}

    void release(const Stage& stage, const Pointer& pointer) override;
    void cancel() override;

protected:
    const Workbench& bench() const { return m_bench; }

private:
    Workbench m_bench;
};

/// Outlines the blob under the pointer.
void paintHover(QPainter& painter, const Stage& stage, const Pointer* hover);

} // namespace metablobs
