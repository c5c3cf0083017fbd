#pragma once

#include <QWidget>

class QLabel;

namespace metablobs {

class CurveEditor;
class Document;
class FalloffModel;
class FalloffPreviews;
class OneLineLabel;
class Selection;
class ShapeRow;

/// The falloff editor: the scene's named curves, one of them to edit, and what it makes.
class FalloffPanel : public QWidget {
    Q_OBJECT

public:
    FalloffPanel(Document& document, Selection& selection, QWidget* parent = nullptr);

    QSize sizeHint() const override;

signals:
    /// Plain text for the status bar.
    void notice(const QString& text);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void advise();
    QString quietAdvice() const;

    FalloffModel* m_model;
    CurveEditor* m_editor;
    FalloffPreviews* m_previews;
    ShapeRow* m_shape;
    OneLineLabel* m_advice;
    QLabel* m_reason; ///< why there is no curve to edit
};

} // namespace metablobs
