#pragma once

#include "core/io/export/export_plan.h"
#include "ui/document/document.h"
#include "ui/widgets/background_work.h"

#include <QDialog>
#include <QDir>

class QComboBox;
class QLabel;
class QLineEdit;

namespace metablobs {

class ExportPreview;
class SheetOverview;

/// Every choice of an export, beside a preview of it. It edits a draft, and exports nothing itself.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// Relative paths start at `folder`.
    ExportDialog(Scene scene, const QDir& folder, QWidget* parent);
    ~ExportDialog() override;

    const ExportSettings& settings() const { return m_draft.scene().exports; }

    /// Whether the scene's background is to be clear.
    bool isTransparent() const;

    /// Does nothing while the choices cannot be exported.
    void accept() override;

private:
    QLayout* buildPreviews();
    QWidget* buildSheetChoices();
    QWidget* buildChoices();
    QWidget* buildTransparencyRow();
    QLayout* buildFileRow();
    void fillFormats();
    void fillSpans();
    void browse();
    void change(FunctionRef<void(ExportSettings&)> edit);
    void takeTypedPath();
    void judgeTypedPath();
    void refresh();
    std::optional<ExportPlan> judge(const Scene& scene);
    QString verdictOn(const Scene& scene, const ExportPlan& plan, std::optional<qint64> bytes = {}) const;
    void estimate(const ExportPlan& plan);
    void showVerdict(const QString& text, bool exportable);

    Document m_draft;
    const Look m_givenLook = m_draft.scene().look;
    QDir m_folder;
    ExportPreview* m_preview;
    SheetOverview* m_sheet = nullptr;
    QWidget* m_sheetChoices = nullptr;
    QComboBox* m_format;
    QComboBox* m_span;
    QLineEdit* m_path;
    QLabel* m_verdict;
    QWidget* m_transparencyRow = nullptr;
    QPushButton* m_export = nullptr;
    BackgroundWork m_estimating;
};

} // namespace metablobs
