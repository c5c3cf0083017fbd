#include "ui/panels/palette/found_colors_dialog.h"

#include "ui/widgets/style.h"
#include "ui/widgets/swatch_grid.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QVBoxLayout>

namespace metablobs {
namespace {

constexpr int foundColumns = 16;
constexpr int foundWidth = 480;

QLabel* pictureLabel(const QImage& picture)
{
    const QSize size = picture.size().scaled(foundWidth, 130, Qt::KeepAspectRatio).expandedTo({16, 16});
    QPixmap shown(size);
    QPainter painter(&shown);
    painter.fillRect(shown.rect(), checkerboard());
    painter.drawImage(
        0, 0,
        picture.scaled(size, Qt::IgnoreAspectRatio,
                       size.width() < picture.width() ? Qt::SmoothTransformation : Qt::FastTransformation));
    painter.end();
    auto* label = new QLabel;
    label->setPixmap(shown);
    label->setAlignment(Qt::AlignCenter);
    label->setAccessibleName(FoundColorsDialog::tr("The picture"));
    return label;
}

QLabel* wrappedLabel(const QString& text)
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setFixedWidth(foundWidth);
    return label;
}

} // namespace

FoundColorsDialog::FoundColorsDialog(PaletteFile found, const QImage& picture, QWidget* parent)
    : QDialog(parent), m_found(std::move(found)), m_swatches(new SwatchGrid(foundColumns))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Colours in “%1”").arg(QString::fromStdString(m_found.name)));
    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    if (!picture.isNull())
        column->addWidget(pictureLabel(picture));
    for (const std::string& notice : m_found.notices) {
        const QString text = QString::fromStdString(notice);
        column->addWidget(wrappedLabel(text.left(1).toUpper() + text.mid(1) + '.'));
    }

    const int shown = static_cast<int>(std::min<std::size_t>(m_found.colors.size(), paletteSize));
    const int rows = (shown + foundColumns - 1) / foundColumns;
    m_swatches->setColors({m_found.colors.begin(), m_found.colors.begin() + shown});
    m_swatches->setFixedSize(foundWidth, std::min(rows * 40, 320));
    m_swatches->setAccessibleName(tr("Colours found"));
    column->addWidget(m_swatches);
    column->addWidget(
        wrappedLabel(shown < std::ssize(m_found.colors)
                         ? tr("These are the first %1 of %2. Click a colour to drop it, or to bring it back.")
                               .arg(shown)
                               .arg(m_found.colors.size())
                         : tr("Click a colour to drop it, or to bring it back.")));
    connect(m_swatches, &SwatchGrid::chosen, this, &FoundColorsDialog::toggle);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_use = buttons->button(QDialogButtonBox::Ok);
    column->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this] { emit chosen(kept()); });
    showCount();
    m_use->setFocus();
}

void FoundColorsDialog::toggle(int index)
{
    m_swatches->setCrossed(index, !m_swatches->isCrossed(index));
    showCount();
}

void FoundColorsDialog::showCount()
{
    const std::size_t count = std::min<std::size_t>(kept().colors.size(), paletteSize);
    m_use->setText(count == 1 ? tr("&Use 1 Colour") : tr("&Use %1 Colours").arg(count));
    m_use->setEnabled(count > 0);
}

/// Without the notices, which have been read here.
PaletteFile FoundColorsDialog::kept() const
{
    PaletteFile file{.name = m_found.name};
    for (int index = 0; index < std::ssize(m_found.colors); ++index) {
        if (!m_swatches->isCrossed(index))
            file.colors.push_back(m_found.colors[index]);
    }
    return file;
}

} // namespace metablobs
