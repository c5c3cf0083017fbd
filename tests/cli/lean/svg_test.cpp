#include "tests/cli/browser/browser.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

namespace metablobs::test {

class AnimatedSvgTest : public QObject {
    Q_OBJECT

private slots:
    void chromiumPlaysTheSpinnerAsItIsRendered()
    {
        REQUIRE_PROGRAM("chromium");
        const Workspace space;
        VERIFY_DONE(space.shell(R"("$0" render spinner -o a.svg --frames 0:29 &&
            "$0" render spinner -o once.svg --frames 0:29 --once &&
            "$0" render spinner -o f%d.png --frames 0:29 --size 240x240)"));
        QVERIFY(space.read("a.svg").size() < 60'000);
        // A canvas draws only an SVG's start, so each moment is copied with what SMIL shows at it.
        const Run run = runInBrowser(space, "", R"(
            const pixels = async source => {
                const image = new Image();
                await new Promise((loaded, failed) => Object.assign(image, {onload: loaded, onerror: failed, src: source}));
                const context = new OffscreenCanvas(240, 240).getContext('2d');
                context.drawImage(image, 0, 0, 240, 240);
                return context.getImageData(0, 0, 240, 240).data;
            };
            const results = [];
            for (const [file, step, frame] of [['a', 0, 0], ['a', 7, 7], ['a', 29, 29], ['a', 30, 0], ['a', 3016, 16], ['once', 45, 29]]) {
                document.body.innerHTML = await (await fetch(file + '.svg')).text();
                const svg = document.querySelector('svg');
                await new Promise(done => setTimeout(done));
                svg.pauseAnimations();
                svg.setCurrentTime((step + 0.5) / 30);
                const groups = [...svg.querySelectorAll('[id^=frame-]')];
                const shown = groups.filter(group => getComputedStyle(group).display != 'none');
                svg.querySelectorAll('animate').forEach(animation => animation.remove());
                groups.forEach(group => group.setAttribute('display', shown.includes(group) ? 'inline' : 'none'));
                const drawn = await pixels('data:image/svg+xml,' + encodeURIComponent(svg.outerHTML));
                const own = await pixels(`f${frame}.png`);
                let solid = 0, misshapen = 0, mistinted = 0;
                for (let i = 0; i < own.length; i += 4) {
                    solid += own[i + 3] == 255;
                    misshapen += Math.abs(own[i + 3] - drawn[i + 3]) > 110;
                    const pink = own[i] - own[i + 2];
                    mistinted += own[i + 3] == 255 && Math.abs(pink) > 60 && pink * (drawn[i] - drawn[i + 2]) <= 0;
                }
                if (shown.length != 1 || shown[0].id != 'frame-' + frame)
                    throw Error(`${file} at ${step} shows ${shown.map(group => group.id)}`);
                results.push((misshapen + mistinted) / solid);
            }
            return results;)");
        VERIFY_DONE(run);
        const QJsonArray wrongShares = QJsonDocument::fromJson(run.out).array();
        QCOMPARE(wrongShares.size(), 6);
        for (const auto& share : wrongShares)
            QVERIFY2(share.toDouble(1.0) < 0.005, run.out);
    }

    void reusedShapesDrawWhatAStillDoes()
    {
        REQUIRE_PROGRAM("pillow");
        REQUIRE_PROGRAM("rsvg-convert");
        const Workspace space;
        VERIFY_DONE(space.shell(
            R"("$0" render slime -o a.svg --frames 24:47 && "$0" render slime -o still.svg --frame 47 &&
            sed 's/"frame-0"/& display="none"/; s/\("frame-23"\) display="none"/\1/' a.svg >last.svg &&
            for name in last still; do rsvg-convert -z 4 -b white $name.svg -o $name.png; done)"));
        QVERIFY(space.read("a.svg").size() < 24 * 2'000);
        const QByteArray lastFrame = space.read("a.svg").sliced(space.read("a.svg").indexOf("frame-23"));
        QVERIFY(lastFrame.count("<use") > lastFrame.count("<path") && lastFrame.contains(" x="));
        VERIFY_DONE(space.python(R"(
from PIL import ImageChops
last, still = (Image.open(name).convert('L') for name in ('last.png', 'still.png'))
assert sum(still.histogram()[:250]) > 5000
wrong = sum(ImageChops.difference(last, still).histogram()[100:])
assert wrong < 20, wrong)"));
    }
};

METABLOBS_SUITE(AnimatedSvgTest)

} // namespace metablobs::test

#include "svg_test.moc"
