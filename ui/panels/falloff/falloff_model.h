#pragma once

#include "ui/document/edit_gesture.h"

#include <optional>

namespace metablobs {

class Selection;

/// What the parts of the falloff panel share: which curve is shown, and which of its points is selected.
/// The curve is always one that the selected blobs are drawn with or, without a selection, that some blob is.
class FalloffModel : public QObject {
    Q_OBJECT

public:
    FalloffModel(Document& document, Selection& selection, QObject* parent);

    Document& document() const { return m_document; }
    Selection& selection() const { return m_selection; }
    EditGesture& gesture() { return m_gesture; }

    const Falloff& falloff() const { return m_shown.falloff; }
    void show(const std::string& name);

    /// The selected blobs, or else all.
    std::vector<BlobId> targets() const;

    /// False when none of them is drawn with a curve, so that there is nothing to edit.
    bool isInUse() const { return m_shown.inUse; }

    /// Gives them that curve. During a gesture it is only tried on.
    void use(const std::string& name);

    /// The same within an edit.
    void assign(Scene& scene, const std::string& name) const;

    /// An emitter has two curves. While only emitters are selected, one of these is shown.
    enum class EmitterCurve { Size, Field };
    std::optional<EmitterCurve> emitterCurve() const;
    void chooseEmitterCurve(EmitterCurve curve);
    bool showsSize() const { return emitterCurve() == EmitterCurve::Size; }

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
        bool inUse = false;
        double weight = 255.0;
        double threshold = 0.0;
        ColorTable levelColors;
    };

    Shown read(const std::string& name) const;
    /// The first target that is drawn with that curve, else with any. Null when there is none.
    const Blob* modelBlob(const std::string& name) const;

    Document& m_document;
    Selection& m_selection;
    EditGesture m_gesture;
    Shown m_shown;
    Falloff m_asPoints;
    int m_point = 0;
    EmitterCurve m_emitterCurve = EmitterCurve::Size;
};

} // namespace metablobs
