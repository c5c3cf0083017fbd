#pragma once

#include "ui/canvas/tools/liquid_tool.h"

#include <QFrame>

class QToolButton;

namespace metablobs {

/// Floats at the top of its parent while the Liquid tool is chosen: what the tool does, and with which
/// liquid.
class LiquidBar : public QFrame {
    Q_OBJECT

public:
    /// `choice` must outlive the bar.
    LiquidBar(Document& document, LiquidChoice& choice, QWidget* parent);

signals:
    void chosen();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QToolButton* addButton(const QString& name, const QString& text, const QString& tip,
                           std::function<void()> choose);
    void startScene();
    void refresh();
    void place();

    Document& m_document;
    LiquidChoice& m_choice;
    std::vector<QToolButton*> m_modes;
    std::vector<QToolButton*> m_stocks;
    std::vector<QToolButton*>
        m_own; ///< one for each liquid that a scene may have, hidden where a stock one stands for it
};

} // namespace metablobs
