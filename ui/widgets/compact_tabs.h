#pragma once

#include <QTabWidget>

namespace metablobs {

/// Pages under a low row of underlined titles, so that five fit across a side dock.
class CompactTabs : public QTabWidget {
    Q_OBJECT

public:
    explicit CompactTabs(QWidget* parent = nullptr);
};

} // namespace metablobs
