#include "ui/engine/engine.h"

#include "core/edit/blob_edits.h"
#include "core/edit/start_pose.h"
#include "ui/document/document.h"
#include "ui/engine/engine_thread.h"

#include <algorithm>

namespace metablobs {
namespace {

using ThreadState = EngineThread::State;

/// Whether the same takes would now throw their blobs elsewhere. Whoever moves a key means to change the
/// motion.
bool movesTakes(const Scene& before, const Scene& edited)
{
    const bool throws = std::ranges::count(edited.takes, TakeAction::Throw, &Take::action) > 0;
    return throws && edited.tracks == before.tracks && edited.takes == before.takes
           && edited.cuts == before.cuts && !movesAlike(before, edited);
}

} // namespace

Engine::Engine(Document& document, QObject* parent)
    : QObject(parent), m_document(document),
      m_thread(std::make_unique<EngineThread>([this] { emit threadHasNews(QPrivateSignal()); }))
{
    connect(this, &Engine::threadHasNews, this, &Engine::collect, Qt::QueuedConnection);
    connect(&document, &Document::loaded, this, &Engine::onLoaded);
    connect(&document, &Document::changed, this, &Engine::onChanged);
    connect(&document, &Document::frameWanted, this, [this](int frame) {
        setPlaying(false);
        seek(frame);
    });
    connect(&document, &Document::replayWanted, this, [this] {
        setPlayedRange({});
        seek(m_document.scene().timeline.frames.first);
        setPlaying(true);
    });
    connect(&document, &Document::settling, this, [this] {
        if (m_mode == PlayMode::Recording)
            setMode(PlayMode::Timeline);
    });
    onLoaded();
}

Engine::~Engine() = default;

std::shared_ptr<const Frame> Engine::frame() const
{
    return m_frame;
}

PlayMode Engine::mode() const
{
    return m_mode;
}

bool Engine::isPlaying() const
{
    return m_playing;
}

QString Engine::playedRange() const
{
    return m_playedRange;
}

int Engine::bakedFrames() const
{
    return m_bakedFrames;
}

void Engine::setMode(PlayMode mode)
{
    if (mode == m_mode)
        return;
    // The takes come from the frame on screen, so the recording ends exactly where it was seen to.
    const std::shared_ptr<const Frame> recording = hasRecorded() ? m_frame : nullptr;
    m_mode = mode;
    m_rearranged = false;
    if (mode == PlayMode::Free)
        m_document.setPlayhead(m_document.playhead()); // the timeline's pose is no longer what is seen
    const int serial = ++m_recordings;
    m_thread->post([mode, serial](ThreadState& state) {
        state.hand = {};
        if (mode == PlayMode::Free)
            state.player->playFreely();
        else if (mode == PlayMode::Timeline)
            state.player->showTimeline();
        else
            state.player->record(serial);
    });
    if (recording)
        m_document.edit(tr("Record"),
                        [&](Scene& scene) { addRecording(scene, recording->recorded, recording->playhead); });
    if (mode == PlayMode::Recording) {
        m_document.commit();
        setPlaying(true);
    }
    emit transportChanged();
}

void Engine::setPlaying(bool playing)
{
    if (std::exchange(m_playing, playing) == playing)
        return;
    m_thread->post([playing](ThreadState& state) { state.playing = playing; });
    emit transportChanged();
}

void Engine::step(int frames)
{
    setPlaying(false);
    if (frames < 0 && isRearranged())
        return emit notice(
            tr("Free Play does not keep throws, so it cannot step back through them. Record keeps them."));
    if (m_request.exportsRate)
        frames *= exportedRate(*m_scene).frames();
    if (frames < 0 && m_mode != PlayMode::Timeline)
        return seek(std::max((m_frame ? m_frame->playhead : 0) + frames, 0));
    m_thread->post([frames, scrub = m_mode == PlayMode::Timeline](ThreadState& state) {
        if (scrub)
            state.player->seek(state.player->playhead() + frames);
        for (int i = 0; !scrub && i < frames; ++i)
            state.player->advance(state.hand.take(std::chrono::steady_clock::now()));
    });
}

void Engine::reset()
{
    m_rearranged = false;
    if (m_mode == PlayMode::Recording)
        setMode(PlayMode::Timeline);
    m_thread->post([](ThreadState& state) {
        state.hand = {};
        state.player->reset();
    });
}

void Engine::seek(int frame)
{
    setMode(PlayMode::Timeline);
    m_document.setPlayhead(frame);
    m_thread->post([frame](ThreadState& state) { state.player->seek(frame); });
}

void Engine::setPlayedRange(const QString& name)
{
    if (std::exchange(m_playedRange, name) == name)
        return;
    m_thread->post([range = name.toStdString()](ThreadState& state) { state.player->setPlayedRange(range); });
    emit transportChanged();
}

void Engine::setRequest(const FrameRequest& request)
{
    if (std::exchange(m_request, request) != request)
        m_thread->post([request](ThreadState& state) { state.request = request; });
}

void Engine::grip(const LiveInput::Hand& hand)
{
    goLive();
    m_thread->post(
        [=, when = std::chrono::steady_clock::now()](ThreadState& state) { state.hand.grip(hand, when); });
}

void Engine::drag(Vec2 to)
{
    m_rearranged = true;
    m_thread->post(
        [to, when = std::chrono::steady_clock::now()](ThreadState& state) { state.hand.drag(to, when); });
}

void Engine::release()
{
    m_thread->post(
        [when = std::chrono::steady_clock::now()](ThreadState& state) { state.hand.release(when); });
}

void Engine::cut(Vec2 from, Vec2 to)
{
    goLive();
    m_rearranged = true;
    m_thread->post([from, to](ThreadState& state) { state.hand.cut(from, to); });
}

bool Engine::useAsStart(bool opensPaused)
{
    // A frame that lags behind the document may still lack a blob that was just added.
    const std::shared_ptr<const Frame> shown = m_frame;
    m_document.settle();
    const auto start = [&](Scene& scene) {
        metablobs::useAsStart(scene, shown->pose);
        scene.opensPaused = opensPaused;
    };
    if (!shown || shown->scene->blobs != m_document.scene().blobs
        || !m_document.edit(tr("Use as Start"), start))
        return false;
    reset();
    return true;
}

std::shared_ptr<const Scene> Engine::sceneWithRecording() const
{
    if (!hasRecorded())
        return m_document.snapshot();
    auto scene = std::make_shared<Scene>(m_document.scene());
    addRecording(*scene, m_frame->recorded, m_frame->playhead);
    return scene;
}

void Engine::onLoaded()
{
    // A scene with takes or keys is an animation, which only the timeline repeats.
    m_scene = m_document.snapshot();
    m_mode = isScripted(*m_scene) ? PlayMode::Timeline : PlayMode::Free;
    m_document.setPlayhead(m_scene->timeline.frames.first);
    m_playedRange.clear();
    m_rearranged = false;
    m_playing = !m_scene->opensPaused;
    m_thread->post([scene = m_scene, mode = m_mode](ThreadState& state) {
        state.hand = {};
        state.playing = !scene->opensPaused;
        state.player.emplace(scene, state.stop);
        if (mode == PlayMode::Timeline)
            state.player->showTimeline();
    });
    emit transportChanged();
}

void Engine::onChanged()
{
    const std::shared_ptr<const Scene> before = std::exchange(m_scene, m_document.snapshot());
    if (before == m_scene)
        return;
    m_thread->postScene(m_scene);
    if (!findRange(m_scene->timeline, m_playedRange.toStdString()))
        setPlayedRange({});
    if (movesTakes(*before, *m_scene))
        emit notice(tr("This changes the motion, so the recorded throws now land elsewhere."));
}

void Engine::collect()
{
    const EngineThread::News news = m_thread->collect();
    if (news.failure)
        emit notice(QString::fromStdString(*news.failure));
    if (news.progress) {
        m_bakedFrames = news.progress->baked;
        m_behind = news.progress->behind;
        m_loopReport = news.progress->loop;
        emit bakeProgressed(news.progress->baked, news.progress->wanted);
        if (news.progress->full)
            emit notice(tr("The timeline can show this scene up to frame %1. Exports have no such limit.")
                            .arg(m_bakedFrames - 1));
    }
    if (news.frame) {
        m_frame = news.frame;
        if (m_mode != PlayMode::Free)
            m_document.setPlayhead(m_frame->playhead, {m_frame, &m_frame->pose});
        emit frameReady();
    }
}

void Engine::goLive()
{
    if (m_mode == PlayMode::Timeline)
        setMode(PlayMode::Free);
    setPlaying(true);
}

bool Engine::hasRecorded() const
{
    return m_mode == PlayMode::Recording && m_frame && m_frame->recorded.serial == m_recordings
           && !(m_frame->recorded.takes.empty() && m_frame->recorded.cuts.empty());
}

} // namespace metablobs
