#include "core/io/export/sheet/sprite_frames.h"

#include "core/base/number_text.h"
#include "core/io/export/sheet/sheet_files.h"

#include <QFileInfo>

namespace metablobs {
namespace {

/// Godot undoes escapes before it decodes UTF-8, so only ASCII may be escaped.
std::string godotString(std::string_view text)
{
    std::string quoted = "\"";
    for (const char letter : text) {
        if (static_cast<uchar>(letter) < ' ')
            quoted += "\\u" + QByteArray::number(letter, 16).rightJustified(4, '0').toStdString();
        else if (letter == '"' || letter == '\\')
            quoted += {'\\', letter};
        else
            quoted += letter;
    }
    return quoted + '"';
}

std::string godotRect(QRect rect)
{
    return "Rect2(" + toText(rect.x()) + ", " + toText(rect.y()) + ", " + toText(rect.width()) + ", "
           + toText(rect.height()) + ")";
}

std::string pageId(int page)
{
    return godotString("page_" + toText(page + 1));
}

std::string cellId(int cell)
{
    return godotString("cell_" + toText(cell));
}

std::string atlasTexture(const ExportPlan& plan, const SheetPlan& sheet, int cell)
{
    std::string text = "\n[sub_resource type=\"AtlasTexture\" id=" + cellId(cell) + "]\n";
    text += "atlas = ExtResource(" + pageId(sheet.layout.pageOf(cell)) + ")\n";
    text += "region = " + godotRect(sheet.layout.rectOf(cell)) + '\n';
    // A margin's size is all that was cut off, on both sides together.
    if (sheet.kept.size() != plan.size)
        text += "margin = " + godotRect({sheet.kept.topLeft(), plan.size - sheet.kept.size()}) + '\n';
    return text + "filter_clip = true\n";
}

/// A frame's duration is relative, and the speed is in frames a second.
std::string godotAnimation(const ExportPlan& plan, const SheetPlan& sheet, const SheetTag& tag)
{
    std::string text = "{\n\"frames\": [";
    for (int index = tag.frames.first; index <= tag.frames.last; ++index) {
        text += index == tag.frames.first ? "" : ", ";
        text += "{\n\"duration\": 1.0,\n\"texture\": SubResource(" + cellId(sheet.cells[index]) + ")\n}";
    }
    text += std::string("],\n\"loop\": ") + (tag.loop == LoopMode::Once ? "false" : "true");
    text += ",\n\"name\": &" + godotString(tag.name);
    return text + ",\n\"speed\": " + toText(1.0 / plan.frameSeconds, 9) + "\n}";
}

} // namespace

std::string formatSpriteFrames(const ExportPlan& plan, const SheetPlan& sheet)
{
    const SheetLayout& layout = sheet.layout;
    std::string text = "[gd_resource type=\"SpriteFrames\" load_steps="
                       + toText(layout.pageCount() + layout.cellCount() + 1) + " format=3]\n\n";
    // Godot looks for a relative path beside the resource, so the files may go anywhere in a project.
    for (int page = 0; page < layout.pageCount(); ++page)
        text += "[ext_resource type=\"Texture2D\" path="
                + godotString(QFileInfo(sheetPicturePath(plan.path, page)).fileName().toStdString())
                + " id=" + pageId(page) + "]\n";
    for (int cell = 0; cell < layout.cellCount(); ++cell)
        text += atlasTexture(plan, sheet, cell);
    text += "\n[resource]\nanimations = [";
    for (const SheetTag& tag : sheet.tags)
        text += (&tag == sheet.tags.data() ? "" : ", ") + godotAnimation(plan, sheet, tag);
    return text + "]\n";
}

} // namespace metablobs
