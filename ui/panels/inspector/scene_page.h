#pragma once

#include <QWidget>

namespace metablobs {

class Document;
class RefusalLabel;
class SettingsForm;
struct Relief;

/// The scene's own settings, its canvas and its reliefs.
class ScenePage : public QWidget {
    Q_OBJECT

public:
    explicit ScenePage(Document& document, QWidget* parent = nullptr);

    void addRandomLand();
    void addPicture(const QString& path);

signals:
    void notice(const QString& message);

private:
    void choosePicture();
    void addRelief(const QString& undoLabel, const Relief& relief);

    Document& m_document;
    SettingsForm* m_form;
    RefusalLabel* m_refusal;
};

} // namespace metablobs
