#include "core/io/pose_tape.h"

#include "core/base/error.h"
#include "core/io/liquid_tape.h"
#include "core/io/spray_tape.h"
#include "core/io/stencil_tape.h"

#include <QDir>
#include <QTemporaryFile>

#include <array>
#include <cerrno>
#include <cstring>
#include <utility>

namespace metablobs {
namespace {

constexpr std::array changingEmission{&Emission::weight,  &Emission::tint,    &Emission::reach,
                                      &Emission::inset,   &Emission::stretch, &Emission::angle,
                                      &Emission::exponent};

/// The frames of a passage, and those beyond it, as far as they have been asked for.
class Tape {
public:
    Tape(const Clip& clip, const Passage& passage) : m_simulated(clip()), m_passage(passage)
    {
        check(m_file.open());
    }

    void read(int frame, Pose& pose)
    {
        const int step = (frame - m_passage.frames.first) / m_passage.every;
        while (length() <= step)
            append(m_simulated(m_passage.frameAt(length())));
        m_simulated(m_passage.frameAt(length() - 1)); // it is there already, but may have been cancelled

        m_bytes.resize(m_ends[step + 1] - m_ends[step]);
        check(m_file.seek(m_ends[step]) && m_file.read(m_bytes.data(), m_bytes.size()) == m_bytes.size());
        const char* next = m_bytes.constData();
        pose.look.resize(m_lookValues);
        for (TrackValue& value : pose.look)
            std::memcpy(&value, std::exchange(next, next + sizeof(value)), sizeof(value));
        std::size_t count = 0;
        for (next = m_liquids.read(m_sprays.read(next, pose.sprays), pose.liquids);
             next != m_bytes.constEnd(); ++count) {
            Record record;
            std::memcpy(&record, next, sizeof(record));
            BlobPose& blob = count < pose.blobs.size() ? pose.blobs[count] : pose.blobs.emplace_back();
            blob = m_models[record.model];
            record.applyTo(blob);
            next += sizeof(record);
            for (Vec2& node : blob.nodes)
                std::memcpy(&node, std::exchange(next, next + sizeof(node)), sizeof(node));
            if (blob.kind == BlobKind::Stencil)
                next = readStencil(next, blob.stencil);
        }
        pose.blobs.resize(count);
        pose.clock = {.frame = frame};
    }

private:
    /// What changes in a blob from frame to frame. Its nodes follow, or the pose of a stencil.
    struct Record {
        std::size_t model = 0;
        Vec2 position;
        Vec2 velocity;
        double radius = 0.0;
        std::array<double, changingEmission.size()> emission{};

        static Record of(const BlobPose& blob, std::size_t model)
        {
            Record record{model, blob.position, blob.velocity, blob.radius};
            for (std::size_t i = 0; i < changingEmission.size(); ++i)
                record.emission[i] = blob.emission.*changingEmission[i];
            return record;
        }

        void applyTo(BlobPose& blob) const
        {
            blob.position = position;
            blob.velocity = velocity;
            blob.radius = radius;
            for (std::size_t i = 0; i < changingEmission.size(); ++i)
                blob.emission.*changingEmission[i] = emission[i];
        }
    };

    int length() const { return static_cast<int>(m_ends.size()) - 1; }

    void append(const Pose& pose)
    {
        m_bytes.resize(0);
        m_lookValues = pose.look.size();
        m_bytes.append(QByteArrayView(std::as_bytes(std::span(pose.look))));
        m_sprays.append(pose.sprays, m_bytes);
        m_liquids.append(pose.liquids, m_bytes);
        m_lastModels.resize(pose.blobs.size());
        for (std::size_t i = 0; i < pose.blobs.size(); ++i) {
            const BlobPose& blob = pose.blobs[i];
            if (m_models.empty() || !servesAsModel(m_models[m_lastModels[i]], blob)) {
                m_lastModels[i] = m_models.size();
                m_models.push_back(blob);
            }
            const Record record = Record::of(blob, m_lastModels[i]);
            m_bytes.append(reinterpret_cast<const char*>(&record), sizeof(record));
            m_bytes.append(QByteArrayView(std::as_bytes(std::span(blob.nodes))));
            if (blob.kind == BlobKind::Stencil)
                appendStencil(*blob.stencil, m_bytes);
        }
        check(m_file.seek(m_ends.back()) && m_file.write(m_bytes) == m_bytes.size() && m_file.flush());
        m_ends.push_back(m_ends.back() + m_bytes.size());
    }

    bool servesAsModel(const BlobPose& model, const BlobPose& blob)
    {
        m_trial = model;
        Record::of(blob, 0).applyTo(m_trial);
        m_trial.nodes = blob.nodes;
        if (model.stencil->contours == blob.stencil->contours)
            m_trial.stencil = blob.stencil;
        return model.nodes.size() == blob.nodes.size() && m_trial == blob;
    }

    /// After a short write, Qt knows only of an "unknown error", so the cause is the system's.
    static void check(bool succeeded)
    {
        if (!succeeded)
            throw Error(QDir::tempPath().toStdString(),
                        "the loop's frames could not be kept there: " + qt_error_string(errno).toStdString()
                            + "; set TMPDIR to a folder with room");
    }

    PoseReader m_simulated;
    Passage m_passage;
    QTemporaryFile m_file;
    std::vector<qint64> m_ends{0};
    std::vector<BlobPose> m_models;        ///< blobs that differ in more than a Record holds
    std::vector<std::size_t> m_lastModels; ///< by place in the last pose
    std::size_t m_lookValues = 0;          ///< in every pose
    BlobPose m_trial;
    SprayTape m_sprays;
    LiquidTape m_liquids;
    QByteArray m_bytes;
};

} // namespace

PoseReader readTaped(const Scene& scene, const Clip& clip, const Passage& passage, const LoopWarning& warn)
{
    if (!passage.isLoop())
        return clip();
    const Clip taped = [tape = std::make_shared<Tape>(clip, passage)]() -> PoseReader {
        return [tape, pose = Pose{}](int frame) mutable -> const Pose& {
            tape->read(frame, pose);
            return pose;
        };
    };
    return readLooped(scene, taped, passage, warn);
}

} // namespace metablobs
