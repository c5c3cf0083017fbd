#pragma once

#include "core/edit/apply_palette.h"
#include "core/io/palette/formats.h"

#include <QMenu>

#include <memory>

namespace metablobs {

class PaletteModel;

/// Opens and saves palette files, and lists the bundled palettes and the user's. The scene tries on the one
/// under the pointer.
class PaletteFilesMenu : public QMenu {
    Q_OBJECT

public:
    PaletteFilesMenu(PaletteModel& model, QWidget* panel);

    /// A file that cannot be read gives a notice, and changes nothing. A doubtful picture is shown first.
    void openFile(const QString& path);
    void browse();
    void saveAs(const QString& folder = {});

private:
    /// The last palette that was loaded, kept so that it can be placed in another way.
    struct Load {
        PaletteFile file;

        std::shared_ptr<const Scene> after;
    };

    void addSpreadMenu();
    void listLibrary();
    void addToList(const QString& fileOrName);
    void tryOn(QAction* action);
    std::vector<std::string> place(Scene& scene, const PaletteFile& file) const;
    void load(const PaletteFile& file);
    void review(const PaletteFile& file, const QImage& picture);
    void save(const QString& path, std::size_t format);
    PaletteFile currentPalette() const;

    PaletteModel& m_model;
    QHash<QAction*, PaletteFile> m_library;
    QList<QAction*> m_listed;
    Spread m_spread = Spread::Automatic;
    Load m_last;
};

} // namespace metablobs
