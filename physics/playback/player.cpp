#include "physics/playback/player.h"

#include <algorithm>
#include <utility>

namespace metablobs {

Player::Player(std::shared_ptr<const Scene> scene, std::stop_token stop)
    : m_scene(std::move(scene)), m_stop(std::move(stop)),
      m_mode(Live{.simulation = std::make_unique<Simulation>(m_scene, 0, m_stop)})
{
}

void Player::setScene(std::shared_ptr<const Scene> scene)
{
    m_looped = {};
    if (m_bake && movesAlike(*m_scene, *scene))
        m_bake->revise(scene);
    else
        m_bake.reset();
    const int shown = playhead();
    m_scene = std::move(scene);
    Live* live = std::get_if<Live>(&m_mode);
    if (!live)
        return seek(shown);
    live->simulation->retune(m_scene);
    live->shown.reset();
}

void Player::playFreely()
{
    if (Live* live = std::get_if<Live>(&m_mode))
        live->recording = false;
    else
        goLive(playhead(), false);
}

void Player::record(int serial)
{
    goLive(std::holds_alternative<Playback>(m_mode) ? playhead() : passage().frames.first, true);
    m_recorded.serial = serial;
}

void Player::showTimeline()
{
    if (std::holds_alternative<Live>(m_mode))
        seek(passage().frames.first);
}

void Player::setPlayedRange(std::string name)
{
    m_playedRange = std::move(name);
    m_looped = {};
    if (std::holds_alternative<Playback>(m_mode))
        reset();
}

void Player::setRate(ShownRate rate)
{
    if (std::exchange(m_rate, rate) != rate)
        m_looped = {};
}

void Player::seek(int frame)
{
    m_mode = Playback{.frame = std::max(frame, 0), .inPassage = passage().frames.contains(frame)};
    m_recorded = {};
    if (!m_bake)
        m_bake = std::make_unique<Bake>(m_scene, Bake::usualBytes, m_stop);
}

void Player::reset()
{
    if (std::holds_alternative<Playback>(m_mode))
        seek(passage().frames.first);
    else
        goLive(0, false);
}

void Player::advance(const LiveInput& input)
{
    if (!isReady())
        return;
    if (Live* live = std::get_if<Live>(&m_mode)) {
        if (!live->recording)
            live->simulation->ignoreFreshStarts();
        if ((playhead() + 1) % m_rate.frames() == 0)
            live->shown.reset();
        else if (!live->shown)
            live->shown = live->simulation->pose();
        live->simulation->step(input);
        if (live->recording)
            note(*live, input);
        return;
    }
    const Passage played = passage();
    auto& playback = std::get<Playback>(m_mode);
    const bool goesOn = playback.inPassage && playback.frame + 1 < played.frameAt(played.count());
    constexpr double pauseSeconds = 0.5; // a range that plays once is seen to end before it is shown again
    if (!goesOn && playback.inPassage && played.loop == LoopMode::Once
        && ++playback.waited < pauseSeconds * m_scene->fps)
        return;
    playback = {.frame = goesOn ? playback.frame + 1 : played.frames.first, .inPassage = true};
}

bool Player::hasChores() const
{
    if (std::holds_alternative<Live>(m_mode))
        return !isReady();
    const BakeProgress bake = progress();
    return bake.behind || (bake.baked < bake.wanted && !bake.full);
}

void Player::doChore()
{
    if (Live* live = std::get_if<Live>(&m_mode))
        live->simulation->step();
    else if (isBaked() && !isReady())
        m_bake->searchFor(passage()).advance();
    else
        m_bake->extend();
}

bool Player::isReady() const
{
    if (const Live* live = std::get_if<Live>(&m_mode))
        return live->simulation->pose().clock.frame >= live->startFrame;
    return isBaked() && (!isClosed() || m_bake->hasClosed(passage()));
}

const Pose& Player::pose()
{
    if (const Live* live = std::get_if<Live>(&m_mode))
        return live->shown ? *live->shown : live->simulation->pose();
    return playedPose(std::get<Playback>(m_mode).frame);
}

const Pose* Player::poseAfter(int frames)
{
    const Playback* playback = std::get_if<Playback>(&m_mode);
    if (!playback)
        return nullptr;
    const Passage played = passage();
    const FrameRange lap{played.frames.first, played.frameAt(played.count()) - 1};
    const int frame = playback->frame + frames;
    if (isLooped())
        return &playedPose(lap.first + ((frame - lap.first) % lap.count() + lap.count()) % lap.count());
    return (playback->inPassage ? lap.contains(frame) : frame >= 0) ? &playedPose(frame) : nullptr;
}

const Pose& Player::playedPose(int frame)
{
    frame -= (frame - (std::get<Playback>(m_mode).inPassage ? passage().frames.first : 0)) % m_rate.frames();
    if (!isLooped())
        return m_bake->at(frame);
    if (!m_looped)
        m_looped = isClosed() ? m_bake->searchFor(passage()).open(*m_scene)
                              : readLooped(*m_scene, m_bake->clip(), passage());
    return m_looped(frame);
}

int Player::playhead() const
{
    if (const Live* live = std::get_if<Live>(&m_mode))
        return live->simulation->pose().clock.frame;
    const int frame = std::get<Playback>(m_mode).frame;
    return isLooped() ? passage().sourceOf(frame) : frame;
}

BakeProgress Player::progress() const
{
    const int baked = m_bake ? m_bake->frames() : 0;
    if (std::holds_alternative<Live>(m_mode))
        return {.baked = baked, .wanted = baked, .behind = !isReady()};
    int last = std::max(playhead(), m_scene->timeline.frames.last);
    for (const NamedRange& range : m_scene->timeline.ranges)
        last = std::max(last, range.frames.last);
    return {.baked = baked,
            .wanted = last + 1,
            .full = m_bake->isFull() && baked <= last,
            .behind = !isReady(),
            .loop = passage().loop == LoopMode::Closed && m_bake->hasClosed(passage())
                        ? m_bake->searchFor(passage()).report()
                        : LoopReport{}};
}

void Player::goLive(int startFrame, bool recording)
{
    m_mode = Live{.simulation = std::make_unique<Simulation>(m_scene, 0, m_stop),
                  .startFrame = startFrame,
                  .recording = recording};
    m_recorded = {};
}

void Player::note(Live& live, const LiveInput& input)
{
    if (input.hand && !live.holding)
        m_recorded.takes.push_back({.blob = input.hand->blob,
                                    .start = playhead(),
                                    .action = input.hand->action,
                                    .liquid = input.hand->liquid});
    if (input.hand)
        m_recorded.takes.back().path.push_back(input.hand->at);
    live.holding = input.hand.has_value();
    for (const Cut& cut : input.cuts)
        m_recorded.cuts.push_back({.frame = playhead(), .from = cut.from, .to = cut.to});
}

Passage Player::passage() const
{
    const Timeline& timeline = m_scene->timeline;
    if (const NamedRange* named = findRange(timeline, m_playedRange))
        return {.frames = named->frames, .loop = named->loop, .every = m_rate.every};
    return {.frames = timeline.frames, .loop = timeline.loop, .every = m_rate.every};
}

bool Player::isLooped() const
{
    return std::get<Playback>(m_mode).inPassage && passage().isLoop();
}

bool Player::isClosed() const
{
    return isLooped() && passage().loop == LoopMode::Closed && passage().count() > 1;
}

bool Player::isBaked() const
{
    // Every frame of a loop depends on how its ends meet.
    const int needed = isLooped() ? passage().frames.last : playhead();
    return m_bake->frames() > needed || m_bake->isFull();
}

} // namespace metablobs
