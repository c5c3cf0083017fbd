#include "ui/export/export_dialog.h"

#include "core/edit/transparency.h"
#include "core/io/export/formats.h"
#include "core/io/export/size_estimate.h"
#include "physics/replay.h"
#include "ui/export/export_choices.h"
#include "ui/export/export_preview.h"
#include "ui/export/sheet_overview.h"
#include "ui/export/size_chooser.h"
#include "ui/form/form_row.h"
#include "ui/form/settings_form.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/style.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>

namespace metablobs {
namespace {

constexpr int spanRole = Qt::UserRole;
constexpr int rangeRole = Qt::UserRole + 1;

SettingsForm* exportForm(Document& draft, KeyFilter filter)
{
    auto* form = new SettingsForm(
        draft, [](ParamVisitor& visitor, Scene& scene) { describe(visitor, scene.exports); });
    form->setFilter(std::move(filter));
    return form;
}

bool choosesFrames(std::string_view key)
{
    return key == "frame" || key == "first" || key == "last" || key == "loop" || key == "every";
}

/// -1 for a range that is no longer there.
int rowOfSpan(const QComboBox& spans, const ExportSettings& settings)
{
    return settings.span == ExportSpan::Range
               ? spans.findData(QString::fromStdString(settings.range), rangeRole)
               : spans.findData(static_cast<int>(settings.span), spanRole);
}

QWidget* scrollingColumn(QWidget* choices, QWidget* dialog)
{
    auto* area = new QScrollArea(dialog);
    area->setWidget(choices);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFixedWidth(dialog->fontMetrics().averageCharWidth() * 50);
    return area;
}

} // namespace

ExportDialog::ExportDialog(Scene scene, const QDir& folder, QWidget* parent)
    : QDialog(parent), m_draft(std::move(scene)), m_folder(folder), m_preview(new ExportPreview(this)),
      m_format(new QComboBox(this)), m_span(new QComboBox(this)), m_path(new QLineEdit(this)),
      m_verdict(new QLabel(this))
{
    setWindowTitle(tr("Export"));
    m_verdict->setObjectName("verdict");
    m_verdict->setTextFormat(Qt::PlainText);
    m_verdict->setWordWrap(true);
    m_verdict->setAlignment(Qt::AlignTop);
    m_verdict->setMinimumHeight(2 * fontMetrics().lineSpacing());

    auto* layout = new QGridLayout(this);
    layout->addLayout(buildPreviews(), 0, 0);
    layout->addWidget(buildChoices(), 0, 1);
    layout->addWidget(buildSheetChoices(), 0, 2);
    layout->addLayout(buildFileRow(), 1, 0, 1, 3);
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_verdict, 1);
    layout->addLayout(foot, 2, 0, 1, 3);
    layout->setColumnStretch(0, 1);
    layout->setRowStretch(0, 1);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    m_export = buttons->addButton(tr("&Export"), QDialogButtonBox::AcceptRole);
    m_export->setObjectName("export");
    m_export->setDefault(true);
    foot->addWidget(buttons, 0, Qt::AlignBottom);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ExportDialog::reject);

    connect(&m_draft, &Document::changed, this, &ExportDialog::refresh);
    connect(&m_draft, &Document::refused, this,
            [this](const QString& reason) { showVerdict(reason, false); });
    refresh();
    resize(fontMetrics().averageCharWidth() * 180, fontMetrics().height() * 40);
}

ExportDialog::~ExportDialog()
{
    // A field hands over half-typed text when it loses the focus, which must happen while the draft exists.
    if (QWidget* field = focusWidget())
        field->clearFocus();
}

bool ExportDialog::isTransparent() const
{
    return hasClearBackground(m_draft.scene().look);
}

void ExportDialog::accept()
{
    takeTypedPath();
    if (m_export->isEnabled())
        QDialog::accept();
}

QLayout* ExportDialog::buildPreviews()
{
    m_sheet = new SheetOverview(this);
    auto* column = new QVBoxLayout;
    column->addWidget(m_preview, 1);
    column->addWidget(m_sheet, 2);
    return column;
}

QWidget* ExportDialog::buildSheetChoices()
{
    SettingsForm* form = exportForm(m_draft, [](std::string_view key) { return key == "sheet"; });
    auto* choices = new QWidget;
    QVBoxLayout* column = makeColumn(choices);
    column->addWidget(form);
    column->addStretch();
    m_sheetChoices = scrollingColumn(choices, this);
    return m_sheetChoices;
}

QWidget* ExportDialog::buildChoices()
{
    fillFormats();
    fillSpans();
    // m_span names the ranges too, and a sheet's choices have their own column.
    const auto isLeft = [](std::string_view key) {
        return !choosesFrames(key) && key != "frames" && key != "sheet";
    };

    auto* choices = new QWidget;
    auto* layout = new QVBoxLayout(choices);
    layout->setContentsMargins(panelMargin, 0, 0, 0);
    layout->setSpacing(rowSpacing);
    layout->addLayout(labelledRow(tr("Format"), m_format));
    layout->addWidget(buildTransparencyRow());
    layout->addLayout(labelledRow(tr("Frames"), m_span));
    layout->addWidget(exportForm(m_draft, choosesFrames));
    layout->addLayout(labelledRow(tr("Size"), new SizeChooser(m_draft, this)));
    layout->addWidget(exportForm(m_draft, isLeft));
    layout->addStretch();

    return scrollingColumn(choices, this);
}

QWidget* ExportDialog::buildTransparencyRow()
{
    auto* box = new QCheckBox(this);
    nameControl(box, "transparent", tr("Transparent"),
                tr("Makes the scene's background clear, as Scene > Transparent Background does."));
    box->setChecked(isTransparent());
    connect(box, &QCheckBox::toggled, this, [this](bool transparent) {
        m_draft.edit({}, [&](Scene& scene) {
            scene.look = m_givenLook; // so that a second click brings back the backdrop and the glow
            ExportChoices::setTransparent(scene.look, transparent);
        });
    });
    m_transparencyRow = new QWidget(this);
    m_transparencyRow->setLayout(labelledRow(tr("Transparent"), box));
    m_transparencyRow->layout()->setContentsMargins({});
    return m_transparencyRow;
}

QLayout* ExportDialog::buildFileRow()
{
    nameControl(m_path, "path", tr("File"),
                plainTip(tr("The file to write. A relative path starts at %1.")
                             .arg(QDir::toNativeSeparators(m_folder.absolutePath()))));
    connect(m_path, &QLineEdit::editingFinished, this, &ExportDialog::takeTypedPath);
    connect(m_path, &QLineEdit::textEdited, this, &ExportDialog::judgeTypedPath);
    auto* label = new QLabel(tr("&File"), this);
    label->setBuddy(m_path);
    auto* button = new QPushButton(tr("&Browse…"), this);
    nameControl(button, "browse", tr("Browse"), tr("Chooses the folder and the name."));
    button->setAutoDefault(false);
    setTabOrder(m_path, button);
    connect(button, &QPushButton::clicked, this, &ExportDialog::browse);

    auto* row = new QHBoxLayout;
    row->addWidget(label);
    row->addWidget(m_path, 1);
    row->addWidget(button);
    return row;
}

void ExportDialog::fillFormats()
{
    nameControl(m_format, "format", tr("Format"), tr("What kind of file is written."));
    for (const FormatInfo& info : exportFormats())
        m_format->addItem(ExportChoices::title(info.format));
    m_format->setMaxVisibleItems(m_format->count());
    connect(m_format, &QComboBox::activated, this, [this](int row) {
        change(
            [row](ExportSettings& draft) { ExportChoices::setFormat(draft, exportFormats()[row].format); });
    });
}

void ExportDialog::fillSpans()
{
    nameControl(m_span, "frames", tr("Frames"),
                tr("Which frames are exported. Ranges are named on the timeline."));
    const auto add = [this](const QString& text, ExportSpan span) {
        m_span->addItem(text, static_cast<int>(span));
    };
    const auto withEnds = [](const QString& name, FrameRange frames) {
        return tr("%1 (%2–%3)").arg(name, QString::number(frames.first), QString::number(frames.last));
    };
    const Timeline& timeline = m_draft.scene().timeline;
    add(tr("One frame"), ExportSpan::Still);
    add(withEnds(tr("In to out"), timeline.frames), ExportSpan::Timeline);
    for (const NamedRange& range : timeline.ranges) {
        add(withEnds(QString::fromStdString(range.name), range.frames), ExportSpan::Range);
        m_span->setItemData(m_span->count() - 1, QString::fromStdString(range.name), rangeRole);
    }
    add(timeline.ranges.empty() ? tr("Ranges, if any") : tr("All named ranges"), ExportSpan::AllRanges);
    add(tr("Custom"), ExportSpan::Custom);
    m_span->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);

    connect(m_span, &QComboBox::activated, this, [this](int row) {
        change([&](ExportSettings& draft) {
            ExportChoices::setSpan(draft, static_cast<ExportSpan>(m_span->itemData(row, spanRole).toInt()),
                                   m_span->itemData(row, rangeRole).toString().toStdString());
        });
    });
}

void ExportDialog::browse()
{
    const QString filter = tr("%1 (*.%2);;All files (*)")
                               .arg(ExportChoices::title(settings().format),
                                    QString::fromUtf8(formatInfo(settings().format).extension));
    auto* chooser = new QFileDialog(this, tr("Export To"), m_folder.absoluteFilePath(m_path->text()), filter);
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    chooser->setOption(
        QFileDialog::DontConfirmOverwrite); // the exporter asks, about every file of the export
    connect(chooser, &QFileDialog::fileSelected, this, [this](const QString& path) {
        change([&](ExportSettings& draft) { ExportChoices::setPath(draft, path); });
    });
    chooser->open();
}

void ExportDialog::change(FunctionRef<void(ExportSettings&)> edit)
{
    const auto apply = [&](Scene& scene) {
        const ExportFormat before = scene.exports.format;
        edit(scene.exports);
        ExportChoices::fitColor(scene, before);
    };
    if (m_draft.edit({}, apply))
        refresh(); // an edit that changes nothing sends no signal, but may leave stale text
}

void ExportDialog::takeTypedPath()
{
    if (m_path->isModified())
        change([this](ExportSettings& draft) { ExportChoices::setPath(draft, m_path->text().trimmed()); });
}

/// The choices themselves wait for the whole name: half of one may have another format's extension.
void ExportDialog::judgeTypedPath()
{
    Scene typed = m_draft.scene();
    ExportChoices::setPath(typed.exports, m_path->text().trimmed());
    ExportChoices::fitColor(typed, settings().format);
    judge(typed);
}

void ExportDialog::refresh()
{
    m_format->setCurrentIndex(static_cast<int>(settings().format));
    m_sheetChoices->setVisible(settings().format == ExportFormat::Sheet);
    m_sheet->setVisible(settings().format == ExportFormat::Sheet);
    m_span->setCurrentIndex(rowOfSpan(*m_span, settings()));
    m_path->setText(QString::fromStdString(settings().path));
    const bool canBeClear = formatInfo(settings().format).hasAlpha || settings().format == ExportFormat::Svg;
    m_transparencyRow->setVisible(canBeClear && canClearBackground(m_givenLook));
    if (const std::optional<ExportPlan> plan = judge(m_draft.scene())) {
        m_preview->play(m_draft.snapshot(), *plan);
        m_sheet->survey(m_draft.snapshot(), *plan);
        estimate(*plan);
    } else {
        m_preview->stop();
        m_sheet->clear();
    }
}

/// Shows what the scene's export would write, or why it cannot.
std::optional<ExportPlan> ExportDialog::judge(const Scene& scene)
{
    m_estimating.cancel();
    try {
        ExportPlan plan = planExportFrom(m_folder, scene, scene.exports);
        showVerdict(verdictOn(scene, plan), true);
        return plan;
    } catch (const Error& error) {
        showVerdict(QString::fromUtf8(error.what()), false);
        return std::nullopt;
    }
}

QString ExportDialog::verdictOn(const Scene& scene, const ExportPlan& plan, std::optional<qint64> bytes) const
{
    QString verdict = ExportChoices::summary(plan);
    if (bytes)
        verdict += ' ' + tr("About %1.").arg(ExportChoices::sizeText(*bytes));
    for (const std::string& notice : colorNotices(scene, plan))
        verdict += '\n' + tr("Note: %1.").arg(QString::fromStdString(notice));
    if (isTransparent() != hasClearBackground(m_givenLook))
        verdict += '\n'
                   + (scene.look.glow == m_givenLook.glow
                          ? tr("The scene's own background changes too.")
                          : tr("The scene's own background changes too, and its glow is turned off."));
    return verdict;
}

void ExportDialog::estimate(const ExportPlan& plan)
{
    m_estimating.add([this, plan, scene = m_draft.snapshot()](const std::stop_token& stop) {
        return [this, plan, scene, bytes = estimateSize(*scene, replay(scene, stop), plan, stop)] {
            showVerdict(verdictOn(*scene, plan, bytes), true);
        };
    });
}

void ExportDialog::showVerdict(const QString& text, bool exportable)
{
    QPalette colors = palette();
    colors.setColor(QPalette::WindowText, exportable ? dimTextColor(colors) : warningColor(colors));
    m_verdict->setPalette(colors);
    m_verdict->setText(text);
    m_export->setEnabled(exportable);
}

} // namespace metablobs
