#include "ui/window/file_dialogs.h"

#include "core/base/error.h"
#include "core/io/preset/preset_files.h"
#include "ui/document/document.h"
#include "ui/engine/engine.h"
#include "ui/panels/gallery/preset_gallery.h"
#include "ui/window/save_dialog.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace metablobs {
namespace {

QString presetFilter()
{
    return FileDialogs::tr("Metablobs presets (*.blobs);;All files (*)");
}

void wordMessage(QMessageBox& box, QMessageBox::Icon icon, const QString& heading, const QString& detail)
{
    box.setWindowTitle(FileDialogs::tr("Metablobs"));
    box.setIcon(icon);
    // Both hold file names and text from files, which must not be read as markup.
    box.setTextFormat(Qt::PlainText);
    box.setText(heading + "\n\n" + detail);
}

} // namespace

FileDialogs::FileDialogs(Document& document, PresetFile& file, Engine& engine, QWidget& canvas)
    : m_document(document), m_file(file), m_engine(engine), m_canvas(canvas),
      m_autosave(document, file, [&engine] { return engine.sceneWithRecording(); }),
      m_offer(new MessageBar(canvas, Qt::TopEdge)), m_arrangementOffer(new MessageBar(canvas, Qt::BottomEdge))
{
    m_arrangementOffer->addButton(tr("&Keep This Arrangement"), [this] { save(Arrangement::Keep); });
    connect(&document, &Document::changed, m_arrangementOffer, &QWidget::hide);
    connect(&engine, &Engine::transportChanged, m_arrangementOffer, &QWidget::hide);
    connect(&m_autosave, &Autosave::failed, this, &FileDialogs::notice);
    connect(&engine, &Engine::frameReady, this, [this, &engine] {
        if (engine.mode() == PlayMode::Recording)
            m_autosave.schedule();
    });
    m_offer->addButton(tr("&Recover"), [this] { recover(); });
    m_offer->addButton(tr("&Discard"), [this] {
        m_abandoned->clear();
        offerRecovery();
    });
    m_offer->addButton(tr("&Later"), [this] {
        m_abandoned.reset();
        m_offer->hide();
    });
    offerRecovery();
}

void FileDialogs::startNew()
{
    if (mayDiscard())
        m_file.startNew();
}

void FileDialogs::browse()
{
    if (const QString path = askOpenPath(tr("Open Preset"), presetFilter()); !path.isEmpty())
        open(path);
}

void FileDialogs::open(const QString& path)
{
    if (mayDiscard())
        attempt(tr("The preset could not be opened."), [&] { m_file.open(path); });
}

void FileDialogs::openBundled(const QString& name)
{
    if (mayDiscard())
        attempt(tr("The preset could not be opened."), [&] { m_file.openBundled(name); });
}

bool FileDialogs::save(Arrangement arrangement)
{
    if (m_file.path().isEmpty())
        return saveToGallery(arrangement);
    if (!m_file.hasChangedOnDisk())
        return write(m_file.path(), arrangement);

    QMessageBox box(m_canvas.window());
    wordMessage(box, QMessageBox::Warning, tr("%1 may have changed on disk.").arg(m_file.title()),
                tr("Saving over it would lose whatever another program has written to it."));
    QPushButton* elsewhere = box.addButton(tr("Save &As…"), QMessageBox::AcceptRole);
    const QPushButton* overwrite = box.addButton(tr("&Overwrite"), QMessageBox::DestructiveRole);
    box.addButton(QMessageBox::Cancel);
    box.setDefaultButton(elsewhere);
    box.exec();
    return box.clickedButton() == overwrite ? write(m_file.path(), arrangement)
                                            : box.clickedButton() == elsewhere && saveAs(arrangement);
}

bool FileDialogs::saveAs(Arrangement arrangement)
{
    const QString path = askSavePath(tr("Save Preset"), presetFilter(), "blobs");
    return !path.isEmpty() && write(path, arrangement);
}

bool FileDialogs::saveToGallery(Arrangement arrangement)
{
    QCheckBox* keep = arrangement == Arrangement::Offer ? makeArrangementBox() : nullptr;
    const QString name = QFileInfo(m_file.title()).completeBaseName();
    SaveDialog dialog(bundledPresets().contains(name) ? tr("my %1").arg(name) : name, keep,
                      m_canvas.window());
    const int result = dialog.exec();
    arrangement = keep ? answerOf(keep) : arrangement;
    if (result == SaveDialog::Elsewhere)
        return saveAs(arrangement);
    QDir().mkpath(PresetFile::galleryFolder());
    return result == QDialog::Accepted && write(dialog.path(), arrangement);
}

bool FileDialogs::mayDiscard()
{
    m_document.settle();
    if (!m_file.isModified())
        return true;
    QMessageBox box(m_canvas.window());
    wordMessage(box, QMessageBox::NoIcon, tr("Save the changes to %1?").arg(m_file.title()),
                tr("They are lost if you do not."));
    box.setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box.button(QMessageBox::Discard)->setText(tr("&Discard"));
    box.setDefaultButton(QMessageBox::Save);
    if (!m_file.path().isEmpty()) // else the next dialog asks
        box.setCheckBox(makeArrangementBox());
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(answerOf(box.checkBox())));
}

bool FileDialogs::mayClose()
{
    if (!mayDiscard())
        return false;
    m_autosave.discard();
    return true;
}

QString FileDialogs::askSavePath(const QString& caption, const QString& filter, const QString& suffix)
{
    QFileDialog dialog(m_canvas.window(), caption, startFolder(), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(QFileInfo(m_file.title()).completeBaseName() + '.' + suffix);
    connect(&dialog, &QFileDialog::filterSelected, &dialog, [&dialog](const QString& chosen) {
        if (chosen.contains("*."))
            dialog.setDefaultSuffix(chosen.section("*.", -1).chopped(1));
    });
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

QString FileDialogs::askOpenPath(const QString& caption, const QString& filter)
{
    return QFileDialog::getOpenFileName(m_canvas.window(), caption, startFolder(), filter);
}

bool FileDialogs::attempt(const QString& heading, FunctionRef<void()> work)
{
    try {
        work();
        return true;
    } catch (const Error& error) {
        report(heading, QString::fromUtf8(error.what()));
        return false;
    }
}

void FileDialogs::report(const QString& heading, const QString& cause)
{
    auto* box = new QMessageBox(m_canvas.window());
    wordMessage(*box, QMessageBox::Warning, heading, cause);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

QString FileDialogs::startFolder() const
{
    const QString known = m_file.path().isEmpty() ? PresetFile::recentFiles().value(0) : m_file.path();
    return known.isEmpty() || PresetFile::isInGallery(known) ? QDir::currentPath() : QFileInfo(known).path();
}

/// A scene that is merely running is no arrangement. One that was handled, or stopped on purpose, is.
bool FileDialogs::isAwayFromStart() const
{
    const std::shared_ptr<const Frame> frame = m_engine.frame();
    return frame && frame->playhead > 0 && m_engine.mode() == PlayMode::Free
           && (m_engine.isRearranged() || !m_engine.isPlaying());
}

QCheckBox* FileDialogs::makeArrangementBox() const
{
    if (!isAwayFromStart())
        return nullptr;
    const bool hasTakes = !m_document.scene().takes.empty() || !m_document.scene().cuts.empty();
    auto* box = new QCheckBox(hasTakes ? tr("Start from the &arrangement on screen, without the takes")
                                       : tr("Start from the &arrangement on screen"));
    box->setChecked(!hasTakes && (m_engine.isRearranged() || m_file.path().isEmpty()));
    return box;
}

FileDialogs::Arrangement FileDialogs::answerOf(const QCheckBox* box)
{
    return !box ? Arrangement::Offer : box->isChecked() ? Arrangement::Keep : Arrangement::Leave;
}

bool FileDialogs::write(const QString& path, Arrangement arrangement)
{
    m_arrangementOffer->hide();
    if (arrangement == Arrangement::Keep && !m_engine.useAsStart(!m_engine.isPlaying()))
        arrangement = Arrangement::Offer;
    if (!attempt(tr("The preset was not saved. Your work is still open; try Save As."),
                 [&] { m_file.save(path); }))
        return false;
    const QFileInfo file(m_file.path());
    const QString saved = PresetFile::isInGallery(file.filePath())
                              ? tr("Saved “%1” in the gallery.").arg(file.completeBaseName())
                              : tr("Saved %1").arg(QDir::toNativeSeparators(file.filePath()));
    if (arrangement == Arrangement::Offer && isAwayFromStart())
        m_arrangementOffer->flash(tr("Saved. It will open at its own start, which is not what you see now."));
    else
        emit notice(saved);
    return true;
}

void FileDialogs::offerRecovery()
{
    m_abandoned.reset();
    m_abandoned = RecoverySlot::claimAbandoned();
    if (m_abandoned)
        m_offer->post(tr("Unsaved work on %1 was kept from %2.")
                          .arg(m_abandoned->origin().title,
                               QLocale().toString(m_abandoned->writtenAt(), QLocale::ShortFormat)));
    else
        m_offer->hide();
}

void FileDialogs::recover()
{
    const auto reopen = [&] { m_file.openRecovered(m_abandoned->read(), m_abandoned->origin()); };
    // The old copy goes only once this editor has one of its own.
    if (mayDiscard() && attempt(tr("The work could not be recovered."), reopen) && m_autosave.flush())
        m_abandoned->clear();
    offerRecovery();
}

} // namespace metablobs
