#pragma once

#include "core/io/export/export_plan.h"

#include <QCoreApplication>
#include <QDir>

namespace metablobs {

/// How the export dialog's choices bear on each other, and the words for them. There are no widgets here.
class ExportChoices {
    Q_DECLARE_TR_FUNCTIONS(ExportChoices)

public:
    static QString title(ExportFormat format);

    /// The file's extension follows, and so do the frames, unless they were chosen for themselves.
    static void setFormat(ExportSettings& settings, ExportFormat format);

    /// A format that holds one frame gains or loses the number in its file's name.
    static void setSpan(ExportSettings& settings, ExportSpan span, const std::string& range);

    /// The format follows a known extension.
    static void setPath(ExportSettings& settings, const QString& path);

    /// A background that is already as wanted stays exactly as it is.
    static void setTransparent(Look& look, bool transparent);

    static QString sizeText(qint64 bytes);

    /// After a change of format: video is smooth unless the scene is pixel art, and the rest follow the look.
    /// A colour that was chosen for itself stays.
    static void fitColor(Scene& scene, ExportFormat before);

    /// Frames, size, duration and files, in a line or two.
    static QString summary(const ExportPlan& plan);
};

/// A typed path as an absolute one: `~/` is the home folder, and a relative path starts at `folder`.
std::string pathFrom(const QDir& folder, const std::string& typed);

/// Plans an export whose path, if it is relative, starts at `folder`. Throws Error.
ExportPlan planExportFrom(const QDir& folder, const Scene& scene, ExportSettings settings);

} // namespace metablobs
