#pragma once

#include "ui/document/edit_gesture.h"

namespace metablobs {

class Selection;

/// What the parts of the falloff panel share: which curve is shown, and which of its points is selected.
/// It follows the selected blob, and otherwise starts with the curve that the first blob uses.
class FalloffModel : public QObject {
    Q_OBJECT

public:
    FalloffModel(Document& document, Selection& selection, QObject* parent);

    Document& document() const { return m_document; }
    Selection& selection() const { return m_selection; }
    EditGesture& gesture() { return m_gesture; }

    const Falloff& falloff() const { return m_shown.falloff; }
    void show(const std::string& name);

    /// The curve's points; for a formula, those that it would become.
    const std::vector<Vec2>& points() const { return m_asPoints.points; }
    int point() const { return m_point; }
    void selectPoint(int place);

    const std::vector<BlobId>& users() const { return m_shown.users; }

    /// The size of the weight of a blob that uses the curve: the level that a value of 1 stands for.
    double weight() const { return m_shown.weight; }
    double threshold() const { return m_shown.threshold; }

    /// The colours that field shading gives the levels, or greys under any other shading.
    const ColorTable& levelColors() const { return m_shown.levelColors; }

    /// Gives the curve this shape, under its own name. A built-in one is copied into the scene.
    bool reshape(const QString& label, Falloff shape);

    /// These turn a formula into points first. A point stays between its neighbours.
    void setInterpolation(Interpolation interpolation);
    void movePoint(Vec2 to);
    void addPoint(Vec2 at);
    void removePoint();

signals:
    void changed();
    void notice(const QString& text);

private:
    struct Shown {
        Falloff falloff;
        std::vector<BlobId> users;
        double weight = 255.0;
        double threshold = 0.0;
        ColorTable levelColors;
    };

    Shown read(const std::string& name) const;
    std::string likeliestName() const;
    void followSelection();

    Document& m_document;
    Selection& m_selection;
    EditGesture m_gesture;
    Shown m_shown;
    Falloff m_asPoints;
    int m_point = 0;
};

} // namespace metablobs
