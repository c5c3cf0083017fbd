#pragma once

#include "core/scene/blob/blob.h"

/// The edits that act on the selection, or change it. Each is one undo step.
namespace metablobs {

class Document;
class Selection;
struct Pose;

void addAndSelect(Document& document, Selection& selection, const Blob& blob);
void deleteSelection(Document& document, const Selection& selection);
void duplicateSelection(Document& document, Selection& selection);
void nudgeSelection(Document& document, const Selection& selection, Vec2 offset);
void tintSelection(Document& document, const Selection& selection, int tint);
void selectAllBlobs(const Document& document, Selection& selection);

/// The clipboard gets a preset, as text, so blobs can also be pasted into a text editor and back.
void copySelection(const Document& document, const Selection& selection);
void pasteBlobs(Document& document, Selection& selection);

/// Makes each selected point ride on the ring that is nearest to it in `pose`.
void seatSelection(Document& document, const Selection& selection, const Pose& pose);

} // namespace metablobs
