#include "ui/export/export_progress.h"

#include "core/io/export/export.h"
#include "ui/widgets/buttons.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace metablobs {

ExportProgress::ExportProgress(QWidget* parent)
    : QWidget(parent), m_name(new QLabel(this)), m_bar(new QProgressBar(this))
{
    m_name->setTextFormat(Qt::PlainText);
    m_bar->setAccessibleName(tr("Export progress"));
    m_bar->setToolTip(tr("You can go on editing; the export keeps the scene as it was."));
    m_bar->setFixedSize(fontMetrics().averageCharWidth() * 24, fontMetrics().height() + 2);
    QToolButton* cancel = iconButton("cancel", tr("Cancel Export"), this);
    cancel->setObjectName("cancelExport");
    connect(cancel, &QToolButton::clicked, this, &ExportProgress::cancelRequested);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_name);
    layout->addWidget(m_bar);
    layout->addWidget(cancel);
    hide();
}

void ExportProgress::begin(const QString& fileName)
{
    m_name->setText(fontMetrics().elidedText(fileName, Qt::ElideMiddle, m_bar->width()));
    m_bar->setRange(0, 0); // busy, while the motion is simulated up to the first frame
    show();
}

void ExportProgress::advance(const Progress& progress)
{
    m_bar->setRange(0, progress.total);
    m_bar->setValue(progress.done);
    m_bar->setFormat(progress.secondsLeft ? tr("%p%, %1 left").arg(clockText(*progress.secondsLeft))
                                          : tr("%p%"));
}

} // namespace metablobs
