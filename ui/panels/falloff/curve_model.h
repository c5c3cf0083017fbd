#pragma once

#include "ui/document/edit_gesture.h"

#include <optional>

namespace metablobs {

/// What a CurveEditor edits: a curve that is kept somewhere in the document, and which of its points is
/// selected.
class CurveModel : public QObject {
    Q_OBJECT

public:
    /// A level line across the plot.
    struct Mark {
        double value = 0.0;
        QString label;
    };

    CurveModel(Document& document, QObject* parent);

    Document& document() const { return m_document; }
    EditGesture& gesture() { return m_gesture; }

    const Falloff& falloff() const { return m_curve; }

    /// The curve's points; for a formula, those that it would become.
    const std::vector<Vec2>& points() const { return m_asPoints.points; }
    int point() const { return m_point; }
    void selectPoint(int place);

    /// For a falloff, its threshold. The editor points out flaws only in a curve that has one.
    virtual std::optional<Mark> threshold() const { return std::nullopt; }

    /// Gives the curve this shape in the document.
    virtual bool reshape(const QString& label, Falloff shape) = 0;

    /// These turn a formula into points first. A point stays between its neighbours.
    void movePoint(Vec2 to);
    void addPoint(Vec2 at);
    void removePoint();

signals:
    void changed();
    void notice(const QString& text);

protected:
    /// Emits `changed`.
    void showCurve(Falloff curve);

private:
    Document& m_document;
    EditGesture m_gesture;
    Falloff m_curve;
    Falloff m_asPoints;
    int m_point = 0;
};

} // namespace metablobs
