#pragma once

#include "core/scene/blob/motion.h"

namespace metablobs {

class Document;
class Selection;
struct Logo;

/// Gives the logo to the stencil `target` or, where there is none, to a new one, and selects it.
void placeLogo(Document& document, Selection& selection, const Logo& logo, BlobId target);

/// Has the selected stencils gather, hold and melt, and plays that.
void makeTitle(Document& document, const Selection& selection);

/// Goes to a frame at which the stencil is whole, if it is not always.
void showWhole(Document& document, BlobId stencil);

} // namespace metablobs
