#include "ui/canvas/tools/text_tool.h"

#include "core/edit/stencil_edits.h"
#include "ui/document/document.h"

namespace metablobs {

const Blob* TextTool::wordsAt(const Stage& stage, const Pointer& pointer)
{
    const BlobPose* seen = stage.blobAt(pointer);
    const Blob* blob = seen ? findBlob(stage.scene(), seen->origin) : nullptr;
    return blob && blob->kind == BlobKind::Stencil && !blob->stencil.lettering.text.empty() ? blob : nullptr;
}

QString TextTool::hint() const
{
    return Tool::tr("Click and type, or click words to change them. For a logo, drop an SVG or a PNG here.");
}

void TextTool::release(const Stage& stage, const Pointer& pointer)
{
    if (const Blob* words = wordsAt(stage, pointer))
        return m_type(*words);

    // A click near the middle means the middle.
    Blob blob = freshStencil(m_document.scene());
    const Vec2 middle = blob.position;
    const Vec2 at = handRounded(pointer.scene);
    blob.position = {std::abs(at.x - middle.x) < middle.x / 8.0 ? middle.x : at.x,
                     std::abs(at.y - middle.y) < middle.y / 8.0 ? middle.y : at.y};
    m_type(blob);
}

void TextTool::paint(QPainter& painter, const Stage& stage, const Pointer* hover) const
{
    if (hover && wordsAt(stage, *hover))
        paintHover(painter, stage, hover);
}

} // namespace metablobs
