#include "physics/simulation.h"

#include "core/base/cancellation.h"
#include "physics/blobs/attraction.h"
#include "physics/blobs/hands.h"
#include "physics/blobs/keyed_blobs.h"
#include "physics/blobs/match_scene.h"
#include "physics/blobs/merge.h"
#include "physics/blobs/resting.h"
#include "physics/blobs/settled_start.h"
#include "physics/blobs/split.h"
#include "physics/emitters/live_emitters.h"
#include "physics/liquid/live_liquids.h"
#include "physics/stencils/live_stencils.h"

#include <utility>

namespace metablobs {
namespace {

/// The least rate of steps. A frame is a whole number of them, so that the feel hardly depends on the fps.
constexpr double stepsPerSecond = 240.0;

/// What changes slowly (heat, attraction, merging and splitting) is worked out once in this many steps.
constexpr int stepsPerTick = 4;

/// The world without what only changes the picture.
World solidPartOf(World world)
{
    world.walls.crop = false;
    for (Obstacle& obstacle : world.obstacles)
        obstacle.tint = 0.0;
    return world;
}

} // namespace

struct Simulation::State {
    /// A pointer that `held` a blob before a fresh start loses it, as the take that it records will.
    State(std::shared_ptr<const Scene> first, int frame, std::stop_token token, const LiveInput& input = {},
          const Hands& held = {})
        : keyed(std::move(first), frame), scene(&keyed.scene()), keyedBlobs(*scene), space(*scene),
          hands(held), targets(scene->seed), start(frame), runsTo(runAround(scene->timeline, frame).last),
          stop(std::move(token))
    {
        pose.clock.frame = frame;
        followScene();
        if (scene->world.startSettled)
            settleStandingRings(liveBlobs, space, *scene, stepSeconds(), stop);
        keyedBlobs.place(liveBlobs, now());
        if (cutAll(input.cuts) || !keyedBlobs.isEmpty() || scene->world.startSettled)
            liveBlobs.updatePoses();
        hands.grab(liveBlobs, *scene, input, frame);
        emitters.match(*keyed.saved(), 0);
        emitters.advance(*scene, frame, liveBlobs, space.arena());
        liquids.start(surroundings());
        liquids.endFrame(surroundings(), emitters);
        draw();
    }

    Moment now() const { return {pose.clock.frame, scene->fps, start, runsTo}; }

    int stepsPerFrame() const { return static_cast<int>(std::ceil(stepsPerSecond / scene->fps)); }
    double stepSeconds() const { return 1.0 / (scene->fps * stepsPerFrame()); }

    LiveLiquids::Setting surroundings() { return {*scene, space.arena(), liveBlobs, pose.clock.frame}; }

    void followScene()
    {
        space.setSlowBounces(scene->world.slowBounces);
        matchScene(liveBlobs, keyed, space, now());
        keyedBlobs.applySettings(liveBlobs, now());
        stencils.match(liveBlobs, *scene, space, now());
    }

    void movePaths()
    {
        for (LiveBlob& live : liveBlobs.all()) {
            if (live.path() && live.grips.empty())
                live.path()->advance(now(), space.arena(), targets);
            else if (live.path())
                live.path()->carryTo(live.grips.back().target(1.0), now(), space.arena());
        }
    }

    void moveBodiesAndLiquids(const LiveInput& input)
    {
        const int steps = stepsPerFrame();
        const double seconds = stepSeconds();
        liquids.beginFrame(surroundings(), input, seconds);
        for (int step = 0; step < steps; ++step) {
            throwIfStopped(stop);
            if (!liveBlobs.bodies().empty())
                stepBodies(static_cast<double>(step) / steps, seconds);
            liquids.step(surroundings(), (step + 1.0) / steps, seconds, stop);
        }
    }

    void stepBodies(double share, double seconds)
    {
        if (stepsIntoTick == 0)
            beginTick(seconds * stepsPerTick);
        const std::vector<BodyPair> neighbours = applyForces(share, seconds);
        space.advance(liveBlobs.bodies(), neighbours, seconds);
        liveBlobs.age(seconds);
        stepsIntoTick = (stepsIntoTick + 1) % stepsPerTick;
        if (stepsIntoTick == 0) {
            if (scene->world.rest)
                restSettled(liveBlobs.bodies(), neighbours, scene->world.drag, seconds * stepsPerTick);
            merger.advance(liveBlobs, space, scene->world, neighbours, seconds * stepsPerTick);
            splitStrainedRings(liveBlobs, space, scene->world);
        }
    }

    /// To all that are awake or have to wake. Returns the pairs that may touch in the step.
    std::vector<BodyPair> applyForces(double share, double seconds)
    {
        if (scene->world.rest)
            wakeDisturbed(liveBlobs, scene->world.gravity);
        std::vector<LiveBlob*> resting;
        for (LiveBlob& live : liveBlobs.all()) {
            if (live.body() && live.body()->isResting())
                resting.push_back(&live);
            else if (live.body())
                live.applyForces(*scene, space.arena(), share, seconds);
        }
        std::vector<BodyPair> neighbours = findNeighbours(liveBlobs.bodies(), seconds);
        if (!resting.empty())
            wakeNeighbours(neighbours);
        for (LiveBlob* live : resting) {
            if (!live->body()->isResting())
                live->applyForces(*scene, space.arena(), share, seconds);
        }
        return neighbours;
    }

    void beginTick(double seconds)
    {
        space.admit(liveBlobs.bodies());
        const Heat& heat = scene->world.heat;
        const std::vector<Vec2> pulls = attractions(liveBlobs.bodies(), scene->world.attraction);
        for (std::size_t i = 0; i < pulls.size(); ++i) {
            LiveBlob& live = *liveBlobs.find(liveBlobs.bodies()[i]->id());
            live.pull = pulls[i];
            if (heat.enabled) {
                live.warmth.advance(heat, *live.body(), space.arena().frame(), seconds);
                live.pull.y -= heat.lift * live.warmth.level;
            }
        }
    }

    /// Makes the scene's cuts of this frame, and then the live ones. Returns whether there were any.
    bool cutAll(std::span<const Cut> live)
    {
        std::vector<Cut> due;
        std::ranges::copy_if(scene->cuts, std::back_inserter(due),
                             [this](const Cut& cut) { return cut.frame == pose.clock.frame; });
        due.insert(due.end(), live.begin(), live.end());
        for (const Cut& cut : due)
            cutRings(liveBlobs, space, cut);
        return !due.empty();
    }

    void draw()
    {
        pose.blobs.clear();
        pose.look = keyed.lookValues();
        mixed.clear();
        liveBlobs.draw(pose.blobs, mixed);
        emitters.draw(*scene, liveBlobs, pose.sprays);
        liquids.draw(*scene, pose.liquids);
        BlobId id = -1;
        for (const Obstacle& obstacle : scene->world.obstacles) {
            if (obstacle.visible)
                pose.blobs.push_back(obstaclePose(obstacle, id));
            --id;
        }
    }

    KeyedScene keyed;
    const Scene* scene; ///< with its keyed values at the present frame
    KeyedBlobs keyedBlobs;
    Space space;
    LiveBlobs liveBlobs;
    LiveEmitters emitters;
    LiveLiquids liquids;
    LiveStencils stencils;
    Hands hands;
    Merger merger;
    TargetSource targets;
    int start = 0;
    int runsTo = 0;
    std::stop_token stop;
    int stepsIntoTick = 0;
    Pose pose;
    std::vector<MixedSource> mixed;
};

Simulation::Simulation(std::shared_ptr<const Scene> scene, int start, std::stop_token stop)
    : m_state(std::make_unique<State>(std::move(scene), start, std::move(stop)))
{
}

Simulation::~Simulation() = default;

void Simulation::step(const LiveInput& input)
{
    if (const int next = pose().clock.frame + 1;
        m_startsAfresh && runAround(m_state->scene->timeline, next).first == next) {
        m_state = std::make_unique<State>(m_state->keyed.saved(), next, m_state->stop, input, m_state->hands);
        return;
    }
    State& state = *m_state;
    const int frame = ++state.pose.clock.frame;
    state.keyed.at(state.now().scripted());
    state.keyedBlobs.applySettings(state.liveBlobs, state.now());
    state.hands.move(state.liveBlobs, *state.scene, input, frame);
    state.keyedBlobs.lead(state.liveBlobs, state.now());
    state.stencils.advance(state.liveBlobs, *state.scene, state.space, state.now(), state.stop);
    state.movePaths();
    state.moveBodiesAndLiquids(input);
    if (frame <= state.runsTo && state.keyedBlobs.isAnyBornOrDead(frame)) {
        state.liquids.meltRings(state.surroundings());
        state.followScene();
    }
    state.keyedBlobs.place(state.liveBlobs, state.now());
    state.cutAll(input.cuts);
    state.liveBlobs.updatePoses();
    state.hands.grab(state.liveBlobs, *state.scene, input, frame);
    state.emitters.advance(*state.scene, frame, state.liveBlobs, state.space.arena());
    state.liquids.endFrame(state.surroundings(), state.emitters);
    state.draw();
}

void Simulation::retune(std::shared_ptr<const Scene> scene)
{
    if (pose().clock.frame == m_state->start) {
        m_state = std::make_unique<State>(std::move(scene), m_state->start, m_state->stop);
        return;
    }
    State& state = *m_state;
    const KeyedScene outgoing =
        std::exchange(state.keyed, KeyedScene(std::move(scene), state.now().scripted()));
    const Scene* before = std::exchange(state.scene, &state.keyed.scene());
    const Scene& after = *state.scene;
    state.keyedBlobs = KeyedBlobs(after);
    // An edit of the look must wake nothing, or a recording made across it would not replay.
    if (!movesAlike(*outgoing.saved(), *state.keyed.saved())) {
        for (Body* body : state.liveBlobs.bodies())
            body->repose().disturb();
    }
    if (Arena::frameOf(after) != Arena::frameOf(*before)
        || solidPartOf(after.world).walls != solidPartOf(before->world).walls
        || solidPartOf(after.world).obstacles != solidPartOf(before->world).obstacles) {
        state.space.rebuildArena(after);
        state.stepsIntoTick = 0; // new walls may sweep every body onto one spot
    }
    if (after.takes != before->takes)
        Hands::dropTakes(state.liveBlobs);
    if (after.seed != before->seed)
        state.targets = TargetSource(after.seed);
    state.followScene();
    state.emitters.match(*state.keyed.saved(), state.now().frame);
    state.liquids.retune(*before, state.surroundings());
    state.liveBlobs.updatePoses();
    state.draw();
}

const Pose& Simulation::pose() const
{
    return m_state->pose;
}

const std::vector<MixedSource>& Simulation::mixedSources() const
{
    return m_state->mixed;
}

bool movesAlike(const Scene& a, const Scene& b)
{
    const auto sameInMotion = [](Blob blob, const Blob& other) {
        blob.name = other.name;
        blob.emission = other.emission;
        return blob == other;
    };

    return Arena::frameOf(a) == Arena::frameOf(b) && a.fps == b.fps && a.seed == b.seed
           && solidPartOf(a.world) == solidPartOf(b.world) && a.takes == b.takes && a.cuts == b.cuts
           && std::ranges::equal(a.emitters, b.emitters, emitsAlike)
           && std::ranges::equal(a.liquids, b.liquids, flowsAlike)
           && freshStarts(a.timeline) == freshStarts(b.timeline)
           && std::ranges::equal(a.blobs, b.blobs, sameInMotion) && keysMoveAlike(a, b);
}

void reviseEmissions(Pose& pose, std::span<const MixedSource> mixed, const KeyedScene& keyed,
                     const BlobIndex& blobs)
{
    const Scene& scene = keyed.scene();
    pose.look = keyed.lookValues();
    for (BlobPose& blob : pose.blobs) {
        if (blob.id < 0) // obstacles count down from -1
            blob.emission.tint = scene.world.obstacles[-1 - blob.id].tint;
        else
            blob.emission = blobs.at(blob.origin)->emission;
    }
    for (std::size_t place = 0; place < pose.sprays.size(); ++place)
        pose.sprays[place].look = scene.emitters[place].look;
    for (std::size_t place = 0; place < pose.liquids.size(); ++place)
        pose.liquids[place].look = scene.liquids[place].look;
    for (const MixedSource& source : mixed) {
        Emission& emission = pose.blobs[source.place].emission;
        emission = source.lineage.emission(blobs, scene.look.mixing);
        source.temper(emission);
    }
}

} // namespace metablobs
