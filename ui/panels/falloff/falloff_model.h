#pragma once

#include "ui/panels/falloff/curve_model.h"

#include <optional>

namespace metablobs {

class Selection;

/// What the parts of the falloff panel share: which curve is shown.
/// The curve is always one that the selected blobs are drawn with or, without a selection, that some blob is.
class FalloffModel : public CurveModel {
    Q_OBJECT

public:
    FalloffModel(Document& document, Selection& selection, QObject* parent);

    Selection& selection() const { return m_selection; }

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

    const std::vector<BlobId>& users() const { return m_shown.users; }

    /// The size of the weight of a blob that uses the curve: the level that a value of 1 stands for.
    double weight() const { return m_shown.weight; }
    double thresholdLevel() const { return m_shown.threshold; }
    std::optional<Mark> threshold() const override;

    /// The colours that field shading gives the levels, or greys under any other shading.
    const ColorTable& levelColors() const { return m_shown.levelColors; }

    /// Gives the curve this shape, under its own name. A built-in one is copied into the scene.
    bool reshape(const QString& label, Falloff shape) override;

    /// Turns a formula into points first.
    void setInterpolation(Interpolation interpolation);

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
    const Liquid* modelLiquid() const;

    Selection& m_selection;

    Shown m_shown;
    EmitterCurve m_emitterCurve = EmitterCurve::Size;
};

} // namespace metablobs
