#include "ui/panels/palette/palette_files_menu.h"

#include "core/base/error.h"
#include "core/io/palette/palette_file.h"
#include "core/io/palette/palette_library.h"
#include "core/io/picture_file.h"
#include "ui/panels/palette/found_colors_dialog.h"
#include "ui/panels/palette/palette_model.h"
#include "ui/widgets/style.h"

#include <QActionGroup>
#include <QFileDialog>
#include <QSettings>

namespace metablobs {
namespace {

constexpr const char* paletteFolderKey = "palette/folder";

/// Sixteen of the colours, from first to last, as a square of four by four.
QIcon swatchIcon(std::span<const Rgb> colors)
{
    QImage swatches(4, 4, QImage::Format_RGB32);
    for (int cell = 0; cell < 16; ++cell)
        swatches.setPixelColor(cell % 4, cell / 4, toQColor(colors[(2 * cell + 1) * colors.size() / 32]));
    return QPixmap::fromImage(swatches.scaled(64, 64));
}

/// Null for the kinds of which only the colours can be read.
QImage pictureIn(const QString& path)
{
    try {
        return readPictureFile(path);
    } catch (const Error&) {
        return {};
    }
}

QString fromView(std::string_view text)
{
    return QString::fromUtf8(text.data(), std::ssize(text));
}

} // namespace

PaletteFilesMenu::PaletteFilesMenu(PaletteModel& model, QWidget* panel) : QMenu(panel), m_model(model)
{
    setToolTipsVisible(true);
    addAction(tr("&Open Palette…"), this, &PaletteFilesMenu::browse);
    addAction(tr("&Save Palette As…"), this, [this] { saveAs(); });
    addAction(tr("Save to My &Library…"), this, [this] {
        QDir().mkpath(userPaletteFolder());
        saveAs(userPaletteFolder());
    });
    addSpreadMenu();
    QAction* drop = addAction(tr("&Drop Colours…"), this, [this] { review(m_last.file, {}); });
    drop->setToolTip(tr("Loads the last palette again, without the colours that you choose"));
    drop->setEnabled(false);
    connect(this, &QMenu::aboutToShow, drop, [this, drop] { drop->setEnabled(!m_last.file.colors.empty()); });
    connect(this, &QMenu::aboutToShow, this, &PaletteFilesMenu::listLibrary);
    connect(this, &QMenu::hovered, this, &PaletteFilesMenu::tryOn);
    connect(this, &QMenu::aboutToHide, this, [this] { m_model.gesture().end(false); });
}

void PaletteFilesMenu::addSpreadMenu()
{
    QMenu* menu = addMenu(tr("&Place Colours"));
    auto* group = new QActionGroup(menu);
    const auto addChoice = [&](const QString& text, Spread spread) {
        QAction* action = menu->addAction(text, this, [this, spread] {
            m_spread = spread;
            m_model.document().settle();
            if (m_last.after == m_model.document().snapshot()) {
                m_model.document().undo();
                load(PaletteFile(m_last.file));
            }
        });
        action->setCheckable(true);
        action->setChecked(spread == m_spread);
        group->addAction(action);
    };
    addChoice(tr("To &Suit the Scene"), Spread::Automatic);
    addChoice(tr("Sorted by &Lightness"), Spread::Sorted);
    addChoice(tr("As &Hard Bands over All Levels"), Spread::Bands);
    addChoice(tr("&Blended over All Levels"), Spread::Blend);
    addChoice(tr("From the Selected &Entry On"), Spread::AtIndex);
}

void PaletteFilesMenu::listLibrary()
{
    m_library.clear();
    qDeleteAll(std::exchange(m_listed, {}));
    for (const QStringList& shelf : {userPalettes(), bundledPalettes()}) {
        m_listed << addSeparator();
        for (const QString& fileOrName : shelf)
            addToList(fileOrName);
    }
}

void PaletteFilesMenu::addToList(const QString& fileOrName)
{
    QAction* action = m_listed.emplace_back(addAction(QString()));
    const auto label = [](const QString& name) {
        return name.left(48).replace('&', "&&").replace('\t', ' ');
    };
    try {
        const PaletteFile file = loadPalette(fileOrName);
        action->setText(label(QString::fromStdString(file.name)) + '\t'
                        + QString::number(file.colors.size()));
        action->setToolTip(tr("%1 colours").arg(file.colors.size()));
        action->setIcon(swatchIcon(file.colors));
        if (const Scheme& shown = shownScheme(m_model.palette()); shown.loaded && shown.name == file.name)
            setDefaultAction(action); // which shows it in bold
        connect(action, &QAction::triggered, this, [this, file] { load(file); });
        m_library.insert(action, file);
    } catch (const Error& error) {
        action->setText(label(QFileInfo(fileOrName).fileName()));
        action->setToolTip("<p>" + QString::fromUtf8(error.what()).toHtmlEscaped() + "</p>");
        action->setEnabled(false);
    }
}

void PaletteFilesMenu::tryOn(QAction* action)
{
    const auto file = m_library.constFind(action);
    // Choosing an action reports it as hovered once more, after the menu has closed.
    if (file == m_library.cend() || !isVisible()) {
        m_model.gesture().end(false);
        return;
    }
    if (!m_model.gesture().isHeld())
        m_model.gesture().begin();
    m_model.gesture().edit(tr("Load Palette"), [&](Scene& scene) { place(scene, *file); });
}

std::vector<std::string> PaletteFilesMenu::place(Scene& scene, const PaletteFile& file) const
{
    const bool sorts = m_spread == Spread::Automatic && wantsSorting(scene, file.colors);
    std::vector<std::string> notices = applyPalette(
        scene, file.colors, {sorts ? Spread::Sorted : m_spread, indicesOf(m_model.selection()).front()});
    if (sorts)
        notices.push_back(tr("sorted by lightness, which Place Colours can change").toStdString());
    if (m_spread != Spread::AtIndex)
        shownScheme(scene.palette).name = QString::fromStdString(file.name).left(48).toStdString();
    notices.insert(notices.begin(), file.notices.begin(), file.notices.end());
    return notices;
}

void PaletteFilesMenu::load(const PaletteFile& file)
{
    std::vector<std::string> notices;
    const bool loaded =
        m_model.document().edit(tr("Load Palette"), [&](Scene& scene) { notices = place(scene, file); });
    if (!loaded)
        return;
    m_last = {file, m_model.document().snapshot()};
    m_model.report(
        tr("Loaded “%1”, %2 colours")
            .arg(QString::fromStdString(m_last.file.name), QString::number(m_last.file.colors.size())),
        notices);
}

void PaletteFilesMenu::openFile(const QString& path)
{
    try {
        const PaletteFile file = loadPalette(path);
        if (file.doubtful)
            review(file, pictureIn(path));
        else
            load(file);
    } catch (const Error& error) {
        emit m_model.notice(QString::fromUtf8(error.what()));
    }
}

void PaletteFilesMenu::review(const PaletteFile& file, const QImage& picture)
{
    auto* dialog = new FoundColorsDialog(file, picture, parentWidget());
    connect(dialog, &FoundColorsDialog::chosen, this, &PaletteFilesMenu::load);
    dialog->open();
}

void PaletteFilesMenu::browse()
{
    auto* dialog =
        new QFileDialog(parentWidget(), tr("Open Palette"), QSettings().value(paletteFolderKey).toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setOption(QFileDialog::HideNameFilterDetails); // too many to fit
    dialog->setNameFilters(
        {tr("Palettes and pictures (%1)").arg(paletteWildcards().join(' ')), tr("All files (*)")});
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        QSettings().setValue(paletteFolderKey, QFileInfo(path).path());
        openFile(path);
    });
    dialog->open();
}

void PaletteFilesMenu::saveAs(const QString& folder)
{
    QStringList filters;
    for (const PaletteFormat& format : paletteFormats())
        filters << fromView(format.title) + " (*." + fromView(format.extension) + ')';
    auto* dialog =
        new QFileDialog(parentWidget(), tr("Save Palette"),
                        folder.isEmpty() ? QSettings().value(paletteFolderKey).toString() : folder);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    const auto chosen = [dialog, filters] {
        return std::max<qsizetype>(0, filters.indexOf(dialog->selectedNameFilter()));
    };
    const auto matchSuffix = [dialog, chosen] {
        dialog->setDefaultSuffix(fromView(paletteFormats()[chosen()].extension));
    };
    matchSuffix();
    connect(dialog, &QFileDialog::filterSelected, dialog, matchSuffix);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, chosen](const QString& path) { save(path, chosen()); });
    dialog->open();
}

/// A typed extension wins over the filter, which is still needed to tell the three kinds of .pal apart.
void PaletteFilesMenu::save(const QString& path, std::size_t format)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    const auto fits = [&](const PaletteFormat& other) { return fromView(other.extension) == suffix; };
    const PaletteFormat& filtered = paletteFormats()[format];
    const bool overruled = !fits(filtered) && std::ranges::any_of(paletteFormats(), fits);
    PaletteFile file = currentPalette();
    file.name = QFileInfo(path).completeBaseName().toStdString();
    try {
        m_model.report(tr("Saved %1").arg(QFileInfo(path).fileName()),
                       savePalette(file, path, overruled ? choosePaletteFormat(path) : filtered));
    } catch (const Error& error) {
        emit m_model.notice(QString::fromUtf8(error.what()));
    }
}

/// The entries up to the last that is set, so that a short palette is saved short.
PaletteFile PaletteFilesMenu::currentPalette() const
{
    int count = paletteSize;
    while (count > 1 && m_model.layerOf(count - 1) == Layer::Black)
        --count;
    return {.colors = {m_model.colors().begin(), m_model.colors().begin() + count}};
}

} // namespace metablobs
