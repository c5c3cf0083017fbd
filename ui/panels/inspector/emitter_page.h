#pragma once

#include <QWidget>

class QAbstractButton;
class QLabel;

namespace metablobs {

class Document;
class Selection;
struct EmitterStyle;

/// The selected emitters' settings, and the stock styles. It hides itself while there are none.
class EmitterPage : public QWidget {
    Q_OBJECT

public:
    EmitterPage(Document& document, Selection& selection, QWidget* parent = nullptr);

private:
    QWidget* makeStyles();
    void applyStyle(const EmitterStyle& style);
    void playOnce();
    void summarize();

    Document& m_document;
    Selection& m_selection;
    QLabel* m_title;
    QAbstractButton* m_playOnce;
};

} // namespace metablobs
