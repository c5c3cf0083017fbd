#pragma once

#include "ui/canvas/tools/tool.h"

#include <functional>

namespace metablobs {

/// Chooses what to type into: the words under the pointer, or new ones.
class TextTool : public Tool {
public:
    /// `type` gets the stencil, which is unnumbered when it is new.
    TextTool(const Document& document, std::function<void(const Blob&)> type)
        : m_document(document), m_type(std::move(type))
    {
    }

    /// Null unless the pointer is on a stencil of type.
    static const Blob* wordsAt(const Stage& stage, const Pointer& pointer);

    QString hint() const override;
    Qt::CursorShape cursor(const Stage& /*stage*/, const Pointer& /*pointer*/) const override
    {
        return Qt::IBeamCursor;
    }
    bool press(const Stage& /*stage*/, const Pointer& /*pointer*/) override { return true; }
    void move(const Stage& /*stage*/, const Pointer& /*pointer*/) override {}
    void release(const Stage& stage, const Pointer& pointer) override;
    void cancel() override {}
    void paint(QPainter& painter, const Stage& stage, const Pointer* hover) const override;

private:
    const Document& m_document;
    std::function<void(const Blob&)> m_type;
};

} // namespace metablobs
