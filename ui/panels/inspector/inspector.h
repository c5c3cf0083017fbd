#pragma once

#include <QTabWidget>

namespace metablobs {

class Document;
class ScenePage;
class Selection;
class SettingsForm;

/// The settings of the selected blobs, the world, the look and the scene, a tab each.
/// It stays on its tab when the selection changes, so that a blob can be thrown while the world is tuned.
class Inspector : public QTabWidget {
    Q_OBJECT

public:
    enum class Page { Blobs, World, Look, Scene };

    Inspector(Document& document, Selection& selection, QWidget* parent = nullptr);

    void showPage(Page page);

    QSize sizeHint() const override;

public slots:
    void showSelection();
    void showObstacle(int index);
    void addRandomLand();
    /// Adds the picture's brightness as a relief. When it cannot, `notice` says why.
    void addPicture(const QString& path);

signals:
    void notice(const QString& message);

private:
    void addPage(QWidget* page, const QString& title, const QString& tip);

    SettingsForm* m_world;
    ScenePage* m_scene;
};

} // namespace metablobs
