// Plays sheets through the manual's snippets, which come before this, and compares what each engine draws with
// separately exported frames. `sheets` describes them: {key, paged, tags: [{name, pictures, milliseconds, once}]}.

const side = 96; // of the stage; sprites stand in its middle

function pixelsOf(draw) {
    const context = new OffscreenCanvas(side, side).getContext('2d');
    draw(context);
    return context.getImageData(0, 0, side, side).data.join();
}

async function expectedPixels(name) {
    const picture = await createImageBitmap(await (await fetch(name)).blob());
    return pixelsOf(context => context.drawImage(picture, (side - picture.width) / 2, (side - picture.height) / 2));
}

// Looks in the middle of each frame's time, for two rounds. A player has `advance(milliseconds)` and `draw()`.
async function judge(engine, sheet, tag, player) {
    const expected = await Promise.all(tag.pictures.map(expectedPixels));
    if (new Set(expected).size < 3)
        throw new Error(`${sheet.key}/${tag.name} has too few different frames to tell anything`);
    for (let step = 0; step < 2 * expected.length; ++step) {
        player.advance(step === 0 ? tag.milliseconds / 2 : tag.milliseconds);
        const wanted = tag.once ? Math.min(step, expected.length - 1) : step % expected.length;
        const shown = pixelsOf(context => context.drawImage(player.draw(), 0, 0));
        if (shown !== expected[wanted])
            throw new Error(`${engine} shows ${expected.indexOf(shown)} for ${wanted} of ${sheet.key}/${tag.name}`);
    }
    return 2 * expected.length;
}

async function judgeAll(engine, sheets, startPlayer) {
    let judged = 0;
    for (const sheet of sheets) {
        for (const tag of sheet.tags)
            judged += await judge(engine, sheet, tag, startPlayer(sheet, tag));
    }
    return judged;
}

async function playInPhaser(sheets, ManualScene, addAnimations) {
    const others = sheets.filter(sheet => !['slime', 'jelly'].includes(sheet.key));
    const scene = await new Promise(started => {
        class TestScene extends ManualScene {
            preload() {
                super.preload();
                for (const {key, paged} of others) {
                    if (paged)
                        this.load.multiatlas(key, `${key}.json`);
                    else
                        this.load.aseprite(key, `${key}.png`, `${key}.json`);
                }
            }

            create() {
                super.create();
                others.forEach(sheet => addAnimations(this, sheet.key));
                started(this);
            }
        }
        new Phaser.Game({type: Phaser.CANVAS, width: side, height: side, transparent: true, banner: false,
                         audio: {noAudio: true}, scene: TestScene});
    });
    const game = scene.game;
    game.loop.stop();
    if (!scene.children.first.anims.isPlaying)
        throw new Error("the manual's sprite does not play in Phaser");
    return judgeAll('Phaser', sheets, (sheet, tag) => {
        [...scene.children.list].forEach(child => child.destroy());
        const sprite = scene.add.sprite(side / 2, side / 2);
        game.step(0, 0); // a new sprite is first updated in the step after this
        sprite.play(`${sheet.key}/${tag.name}`);
        return {advance: milliseconds => game.step(0, milliseconds), draw: () => game.canvas};
    });
}

async function startPixi() {
    const app = new PIXI.Application();
    await app.init({width: side, height: side, backgroundAlpha: 0, preference: 'canvas', autoStart: false});
    return app;
}

async function playInPixi(sheets, app, loadSheet) {
    if (!app.stage.children[0].playing)
        throw new Error("the manual's sprite does not play in PixiJS");
    const makers = {};
    for (const sheet of sheets)
        makers[sheet.key] = await loadSheet(`${sheet.key}.json`);
    const ticker = PIXI.Ticker.shared;
    ticker.autoStart = false;
    ticker.stop();
    ticker.minFPS = 1; // or it would shorten long steps
    return judgeAll('PixiJS', sheets, (sheet, tag) => {
        app.stage.removeChildren().forEach(child => child.destroy());
        app.stage.addChild(makers[sheet.key](tag.name)).position.set(side / 2);
        const draw = () => {
            app.render();
            return app.canvas;
        };
        return {advance: milliseconds => ticker.update(ticker.lastTime + milliseconds), draw};
    });
}
