#pragma once

#include <QWidget>

class QLabel;

namespace metablobs {

class Document;
class Selection;
struct Scene;

/// The selected liquids' settings, under the stock liquids. It hides itself while there are none.
class LiquidPage : public QWidget {
    Q_OBJECT

public:
    LiquidPage(Document& document, Selection& selection, QWidget* parent = nullptr);

private:
    std::vector<int> selectedLiquids(const Scene& scene) const;
    QWidget* makeStocks();
    void summarize();

    Document& m_document;
    Selection& m_selection;
    QLabel* m_title;
};

} // namespace metablobs
