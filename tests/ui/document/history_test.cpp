#include "core/base/random.h"
#include "core/edit/blob_edits.h"
#include "core/io/preset/preset_files.h"
#include "tests/support/suite.h"
#include "ui/document/document.h"

#include <QTest>

namespace metablobs::test {
namespace {

Scene throng()
{
    Scene scene;
    for (int id = 0; id < 20'000; ++id)
        scene.blobs.push_back({.id = id, .kind = BlobKind::Point});
    return scene;
}

void changeAtRandom(Scene& scene, Random& random)
{
    const auto any = [&](auto& list) { return list.begin() + random.below(static_cast<int>(list.size())); };
    const BlobId id = addBlob(scene, {.radius = random.between(5.0, 9.0)});
    for (int changes = random.below(4); changes > 0; --changes) {
        any(scene.blobs)->emission.weight = random.between(0.0, 99.0);
        scene.takes.insert(scene.takes.begin(),
                           {.blob = id, .path = std::vector<Vec2>(changes, {1.0 * id, 0.0})});
        any(scene.takes)->start = random.below(50);
    }
    if (random.below(2) == 0)
        removeBlobs(scene, std::array{any(scene.blobs)->id});
    if (random.below(9) == 0)
        std::ranges::reverse(scene.reliefs);
    scene.seed = random.below(3);
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private slots:
    void anyEditsAreUndoneAndRedoneExactly()
    {
        Random random(3);
        Document document(loadPreset(sourcePath("tests/data/saved-v1.blobs")));
        std::vector<Scene> states{document.scene()};
        while (states.size() < 200) {
            document.edit("Edit", [&](Scene& scene) { changeAtRandom(scene, random); });
            if (document.scene() != states.back())
                states.push_back(document.scene());
        }
        QCOMPARE(document.history().count(), 199);
        for (auto state = states.rbegin() + 1; state != states.rend(); ++state) {
            document.undo();
            QVERIFY(document.scene() == *state);
        }
        for (auto state = states.begin() + 1; state != states.end(); ++state) {
            document.redo();
            QVERIFY(document.scene() == *state);
        }
    }

    void aStepHoldsOnlyWhatChanged()
    {
        Scene scene = throng();
        scene.takes = {{.path = std::vector<Vec2>(100'000)}};
        scene.reliefs = {{.picture = std::string(1 << 20, 'A')}};
        scene.look.backdrop.picture = std::string(1 << 20, 'B');
        const std::function<void(Scene&)> changes[] = {
            [](Scene& edited) { edited.world.drag = 2.0; },
            [](Scene& edited) { edited.blobs.front().radius = edited.blobs.back().radius = 9.0; },
            [](Scene& edited) { edited.blobs.erase(edited.blobs.begin() + 5); },
            [](Scene& edited) { edited.takes.front().start = 7; },
            [](Scene& edited) { edited.reliefs.front().high = 7.0; }};
        for (const auto& change : changes) {
            Scene edited = scene;
            change(edited);
            QVERIFY(ScenePatch(edited, scene).bytes() < 20'000);
            QVERIFY(ScenePatch(edited, scene).appliedTo(edited) == scene);
        }
    }

    void theOldestStepsGoWhenMemoryIsShort()
    {
        constexpr std::size_t room = 20 << 20;
        History history(room);
        Scene scene = throng();
        for (int step = 1; step <= 6; ++step) {
            const Scene before = scene;
            for (Blob& blob : scene.blobs)
                blob.radius = step;
            history.add("Resize", before, scene);
            QVERIFY(history.bytes() <= room);
        }
        QCOMPARE(history.count(), static_cast<int>(room / (sizeof(Blob) * scene.blobs.size())));
        while (history.canUndo())
            scene = history.undo(scene);
        QCOMPARE(scene.blobs.back().radius, 6.0 - history.count());
    }
};

METABLOBS_SUITE(HistoryTest)

} // namespace metablobs::test

#include "history_test.moc"
