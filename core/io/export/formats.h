#pragma once

#include "core/scene/export_settings.h"

#include <QString>

#include <optional>

namespace metablobs {

class ExportJob;

/// How many frames one file of a format holds. All but animations can be numbered, a file to a frame.
enum class Holds {
    OneFrame,
    OneOrMore, ///< one, unless more are asked for
    Animation,
};

/// What a format's pictures can be made of.
enum class Colors {
    Indexed,
    Either,     ///< indices, or smooth true colour
    Unaffected, ///< it holds no shaded pixels
};

struct FormatInfo {
    ExportFormat format;
    std::string_view extension;      ///< without the dot
    std::string_view otherExtension; ///< may be empty
    std::string_view summary;
    Holds holds;
    Colors colors;
    bool hasAlpha; ///< it shows the clear index as clear pixels
    int mostFrames;
    void (*write)(ExportJob& job);

    std::string_view name() const { return exportFormatNames()[static_cast<std::size_t>(format)]; }
};

/// In the order of ExportFormat.
std::span<const FormatInfo> exportFormats();

const FormatInfo& formatInfo(ExportFormat format);

bool isVideo(ExportFormat format);

/// The format that the extension of `path` asks for, in either case.
std::optional<ExportFormat> formatOfPath(const QString& path);

} // namespace metablobs
