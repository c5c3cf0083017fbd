#pragma once

#include "ui/form/setting.h"

#include <QHash>
#include <QString>

namespace metablobs {

/// One line of a form.
struct PlannedRow {
    enum class Type { Value, Heading, List, Item, More };

    Type type = Type::Value;
    const Setting* setting = nullptr; ///< for Type::More, the section that it belongs to
    QString path;
    bool open = false; ///< for all but Type::Value

    /// Rows with the same identity can use the same widgets.
    QString identity() const;
};

/// Whether the user has opened or closed a fold, by its path.
using Folds = QHash<QString, bool>;

/// The lines that `root` shows. In each section come its plain values, then "More" with the advanced
/// ones, then its sections and lists. Advanced sections, and the items of long lists, start closed.
std::vector<PlannedRow> planRows(const Setting& root, const Folds& folds);

} // namespace metablobs
