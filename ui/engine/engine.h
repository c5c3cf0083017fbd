#pragma once

#include "core/clip/loop_report.h"
#include "physics/blobs/live_input.h"
#include "ui/engine/frame.h"

#include <QObject>

namespace metablobs {

class Document;
class EngineThread;

/// Runs the document's scene on a thread of its own. No call waits for that thread.
class Engine : public QObject {
    Q_OBJECT

public:
    explicit Engine(Document& document, QObject* parent = nullptr);
    ~Engine() override;

    /// The newest frame; null until the first is ready.
    std::shared_ptr<const Frame> frame() const;

    PlayMode mode() const;
    bool isPlaying() const;

    /// Leaving PlayMode::Recording adds what was recorded to the scene, as one edit.
    void setMode(PlayMode mode);
    void setPlaying(bool playing);

    /// Pauses, and moves by that many frames. Only the timeline can go back, so free play gives way to it,
    /// unless it is rearranged.
    void step(int frames);

    /// Back to frame 0 or, on the timeline, to the start of the played range.
    void reset();

    /// Moves the playhead, in PlayMode::Timeline.
    void seek(int frame);

    /// The named range that the timeline plays; empty for the in and out points.
    QString playedRange() const;
    void setPlayedRange(const QString& name);

    /// The frames, from 0, that the timeline can show at once.
    int bakedFrames() const;

    /// What closing the played range did to it. It is empty unless the timeline has closed it.
    const LoopReport& loopReport() const { return m_loopReport; }

    /// Whether `frame` is out of date, because the motion is still being worked out.
    bool isBehind() const { return m_behind; }

    void setRequest(const FrameRequest& request);

    /// The live hand, in scene coordinates. A grip or a cut leaves the timeline for free play, and plays.
    void grip(const LiveInput::Hand& hand);
    void grip(BlobId blob, Vec2 at) { grip({blob, at}); }
    void drag(Vec2 to);
    void release();
    void cut(Vec2 from, Vec2 to);

    /// Whether blobs have been dragged or cut in this spell of free play.
    bool isRearranged() const { return m_rearranged && m_mode == PlayMode::Free; }

    /// Makes the frame on screen the scene's start, as one edit, which also says whether the scene opens
    /// paused. Returns false when it could not.
    bool useAsStart(bool opensPaused);

    /// The document's scene, with the takes of a recording that is still going on.
    std::shared_ptr<const Scene> sceneWithRecording() const;

signals:
    void frameReady();
    void transportChanged(); ///< the mode, the played range, or playing
    void bakeProgressed(int baked, int wanted);
    void notice(const QString& message);
    void threadHasNews(QPrivateSignal); ///< emitted on the engine's thread

private:
    void onLoaded();
    void onChanged();
    void collect();
    void goLive();
    bool hasRecorded() const;

    Document& m_document;
    std::shared_ptr<const Scene> m_scene; ///< the last one sent to the thread
    std::shared_ptr<const Frame> m_frame;
    PlayMode m_mode = PlayMode::Free;
    bool m_playing = true;
    QString m_playedRange;
    int m_bakedFrames = 0;
    LoopReport m_loopReport;
    bool m_behind = false;
    bool m_rearranged = false;
    int m_recordings = 0;
    FrameRequest m_request;
    std::unique_ptr<EngineThread> m_thread;
};

} // namespace metablobs
