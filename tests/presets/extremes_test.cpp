#include "core/base/error.h"
#include "core/io/preset/preset_files.h"
#include "core/param/key_path.h"
#include "core/param/param.h"
#include "core/render/renderer.h"
#include "physics/simulation.h"
#include "tests/support/suite.h"

#include <QTest>

#include <set>

using namespace metablobs;

namespace {

/// Sets each setting in turn to each of its extremes, calls `attempt`, and puts it back.
/// A setting is tried once, in the first scene where it has an effect.
class ExtremeSetter final : public ParamVisitor {
public:
    explicit ExtremeSetter(std::function<void(const std::string&)> attempt) : m_attempt(std::move(attempt)) {}

    void real(double& value, const Param& param) override { tryEach(value, {param.min, param.max}, param); }
    void toggle(bool& value, const Param& param) override { tryEach(value, {!value}, param); }
    void text(std::string& /*value*/, const Param& /*param*/) override {}
    void color(Rgb& value, const Param& param) override
    {
        tryEach(value, {{0, 0, 0}, {255, 255, 255}}, param);
    }
    void colors(std::vector<Rgb>& values, const Param& param) override
    {
        tryEach(values, {{}, std::vector<Rgb>(param.most)}, param);
    }
    void path(std::vector<Vec2>& /*points*/, const Param& /*param*/) override {}
    void polygons(SharedPolygons& /*value*/, const Param& /*param*/) override {}

    void integer(int& value, const Param& param) override
    {
        tryEach(value, {static_cast<int>(param.min), static_cast<int>(param.max)}, param);
    }

    void vector(Vec2& value, const Param& param) override
    {
        tryEach(value, {{param.min, param.min}, {param.max, param.max}}, param);
    }

    void option(int& /*index*/, std::span<const std::string_view> /*names*/, const Param& /*param*/) override
    {
    }

    void section(const Param& param, FunctionRef<void()> describeMembers) override
    {
        const KeyPath::Step step(m_path, param.key);
        if (param.active)
            describeMembers();
    }

    void items(ParamList& list, const Param& param) override
    {
        const KeyPath::Step step(m_path, param.key);
        for (std::size_t i = 0; param.active && i < list.size(); ++i)
            list.describeItem(*this, i);
    }

    std::size_t settingsTried() const { return m_tried.size(); }

private:
    template <typename Value>
    void tryEach(Value& value, std::initializer_list<Value> extremes, const Param& param)
    {
        if (!param.active || !m_tried.insert(m_path.to(param.key)).second)
            return;
        const Value usual = value;
        for (const Value& extreme : extremes) {
            value = extreme;
            m_attempt(m_path.to(param.key));
        }
        value = usual;
    }

    std::function<void(const std::string&)> m_attempt;
    std::set<std::string> m_tried;
    KeyPath m_path;
};

bool isValid(const Scene& scene)
{
    try {
        validate(scene);
        return true;
    } catch (const Error&) {
        return false; // such as a range that ends before it starts
    }
}

void verifyRuns(const Scene& scene, const std::string& key)
{
    Simulation simulation(std::make_shared<Scene>(scene));
    for (int frame = 0; frame < 3; ++frame)
        simulation.step();
    for (const BlobPose& blob : simulation.pose().blobs)
        QVERIFY2(std::isfinite(length(blob.position) + length(blob.velocity)), key.c_str());
    QImage image;
    Renderer().render(scene, simulation.pose(), fittedView(scene.canvas, 97, 61), image);
    QVERIFY2(image.size() == QSize(97, 61) && image.colorCount() == paletteSize, key.c_str());
}

} // namespace

class ExtremesTest : public QObject {
    Q_OBJECT

private slots:
    void everySettingRendersAtBothEnds()
    {
        Scene scene;
        ExtremeSetter setter([&](const std::string& key) {
            if (isValid(scene))
                verifyRuns(scene, key);
        });
        for (const QString& name : bundledPresets()) {
            scene = loadPreset(name);
            describe(setter, scene);
        }
        QVERIFY(setter.settingsTried() > 100);
    }
};

METABLOBS_SUITE(ExtremesTest)
#include "extremes_test.moc"
