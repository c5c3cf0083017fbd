#pragma once

#include "ui/document/preset_file.h"

#include <QDateTime>
#include <QLockFile>

#include <memory>
#include <vector>

namespace metablobs {

/// One editor's copy of its unsaved work: an ordinary preset, and a note of where it belongs.
/// A lock file says whose it is, so a running editor's is never offered to another.
class RecoverySlot {
public:
    using Origin = PresetFile::Origin;

    /// An empty slot for this editor.
    RecoverySlot();

    /// The newest work that an editor left behind when it died, now locked by this one; or null.
    static std::unique_ptr<RecoverySlot> claimAbandoned();

    /// Both throw Error.
    void write(const Scene& scene, const Origin& origin);
    Scene read() const;

    Origin origin() const;
    QDateTime writtenAt() const;
    void clear();

private:
    explicit RecoverySlot(const QString& stem);

    QString m_stem; ///< the path of its files, less their extensions
    QLockFile m_lock;
};

} // namespace metablobs
