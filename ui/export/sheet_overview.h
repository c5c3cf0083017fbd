#pragma once

#include "ui/export/sheet_map.h"
#include "ui/widgets/background_work.h"

#include <QWidget>

#include <memory>

class QLabel;

namespace metablobs {

/// Shows how an export's sheet is laid out and says how large it is, both worked out on a thread of its own.
class SheetOverview : public QWidget {
    Q_OBJECT

public:
    explicit SheetOverview(QWidget* parent);

    /// Other formats clear it. The last sheet stays on show until this one is ready.
    void survey(const std::shared_ptr<const Scene>& scene, const ExportPlan& plan);
    void clear();

    /// Null until a sheet is laid out.
    const SheetMap* map() const { return m_map.get(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    static QString captionOf(const SheetPlan& sheet, std::span<const std::string> notices);
    void present(std::shared_ptr<const SheetMap> map, const QString& caption);
    void paintTagNames(QPainter& painter, const QTransform& toWidget) const;

    QLabel* m_caption;
    std::shared_ptr<const SheetMap> m_map;
    BackgroundWork m_work; ///< last, so that it ends before the rest goes
};

} // namespace metablobs
