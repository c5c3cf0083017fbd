#pragma once

#include "core/base/function_ref.h"
#include "ui/document/autosave.h"
#include "ui/document/preset_file.h"
#include "ui/widgets/message_bar.h"

class QCheckBox;

namespace metablobs {

class Engine;

/// The questions and messages around opening and saving. No path through it discards work unasked.
class FileDialogs : public QObject {
    Q_OBJECT

public:
    /// The offer to recover floats over `canvas`.
    FileDialogs(Document& document, PresetFile& file, Engine& engine, QWidget& canvas);

    void startNew();
    void browse();
    void open(const QString& path);
    void openBundled(const QString& name);

    /// What a save does when the blobs on screen are not at the scene's start.
    enum class Arrangement { Offer, Keep, Leave };

    /// These return false when the user backs out or the write fails.
    bool save(Arrangement arrangement = Arrangement::Offer);
    bool saveAs(Arrangement arrangement = Arrangement::Offer);
    bool saveToGallery(Arrangement arrangement = Arrangement::Offer);

    /// Offers to save unsaved work. Returns whether the scene may now be replaced.
    bool mayDiscard();

    /// The same for the window's end, after which no recovery copy is wanted.
    bool mayClose();

    /// Asks for a file to write, starting beside the preset and under its name. Empty when the user backs
    /// out.
    QString askSavePath(const QString& caption, const QString& filter, const QString& suffix);
    QString askOpenPath(const QString& caption, const QString& filter);

    /// Runs `work`, and shows any Error that it throws. Returns whether there was none.
    bool attempt(const QString& heading, FunctionRef<void()> work);
    void report(const QString& heading, const QString& cause);

signals:
    void notice(const QString& message);

private:
    QString startFolder() const;

    /// A tick for keeping the blobs where they are seen; null when that is not in question.
    QCheckBox* makeArrangementBox() const;

    static Arrangement answerOf(const QCheckBox* box);

    bool write(const QString& path, Arrangement arrangement);
    bool isAwayFromStart() const;
    void offerRecovery();
    void recover();

    Document& m_document;
    PresetFile& m_file;
    Engine& m_engine;
    QWidget& m_canvas;
    Autosave m_autosave;
    MessageBar* m_offer;
    MessageBar* m_arrangementOffer;
    std::unique_ptr<RecoverySlot> m_abandoned;
};

} // namespace metablobs
