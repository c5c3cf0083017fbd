#include "ui/timeline/item_text.h"

#include "core/scene/keys/keyed_setting.h"
#include "core/scene/owners.h"
#include "ui/document/scene_text.h"
#include "ui/form/setting_text.h"

#include <QObject>

namespace metablobs {
namespace {

/// Such as "sun azimuth": the setting's label, after the group that it is in, unless that is one of the
/// scene's own parts.
QString settingTitle(const SettingAddress& setting, const Param& param)
{
    QStringList keys = QString::fromStdString(setting.path).split('.');
    if (keys.size() > 1 && (setting.blob == SettingAddress::wholeScene || keys.size() == 2)
        && keys[1].size() > 1)
        keys.removeFirst();
    QStringList words;
    for (const QString& key : keys)
        words << settingLabel(key.toStdString());
    if (!param.label.empty())
        words.back() = settingLabel(param);
    return words.join(' ').toLower();
}

} // namespace

QStringList trackTitles(const Scene& scene)
{
    QStringList titles;
    if (scene.tracks.empty())
        return titles;
    Scene walked = scene;
    for (const KeyedSetting& keyed : keyedSettings(walked)) {
        const SettingAddress setting = ownedAddress(scene, scene.tracks[titles.size()].setting);
        const QString title = settingTitle(setting, keyed.param);
        titles << (setting.blob == SettingAddress::wholeScene
                       ? title.left(1).toUpper() + title.mid(1)
                       : QObject::tr("%1: %2").arg(blobTitle(scene, setting.blob), title));
    }
    return titles;
}

QString itemTitle(const Scene& scene, TimelineItem item)
{
    switch (item.type) {
    case TimelineItem::Type::InOut:
        return QObject::tr("In to out");
    case TimelineItem::Type::Range:
        return rangeName(scene, item);
    case TimelineItem::Type::Take:
        return QObject::tr("Take of %1").arg(blobTitle(scene, scene.takes[item.index].subject()));
    case TimelineItem::Type::Cut:
        return QObject::tr("Cut");
    case TimelineItem::Type::Life:
        return QObject::tr("%1: life").arg(blobTitle(scene.blobs[item.index]));
    case TimelineItem::Type::Track:
        return trackTitles(scene)[static_cast<qsizetype>(item.index)];
    case TimelineItem::Type::Emitter:
        return emitterTitle(scene.emitters[item.index]);
    case TimelineItem::Type::Melt:
        return QObject::tr("%1: melt").arg(blobTitle(scene.blobs[item.index]));
    }
    return {};
}

QString shiftLabel(TimelineItem item, ItemPart part)
{
    switch (item.type) {
    case TimelineItem::Type::InOut:
        return QObject::tr("Change In and Out");
    case TimelineItem::Type::Range:
        return QObject::tr("Change Range");
    case TimelineItem::Type::Take:
        return part == ItemPart::Whole ? QObject::tr("Move Take") : QObject::tr("Trim Take");
    case TimelineItem::Type::Cut:
        return QObject::tr("Move Cut");
    case TimelineItem::Type::Life:
        return QObject::tr("Change Life");
    case TimelineItem::Type::Track:
        return QObject::tr("Move Keys");
    case TimelineItem::Type::Emitter:
        return QObject::tr("Retime Emitter");
    case TimelineItem::Type::Melt:
        return QObject::tr("Change Melt");
    }
    return {};
}

QString removalLabel(TimelineItem item)
{
    switch (item.type) {
    case TimelineItem::Type::InOut:
    case TimelineItem::Type::Range:
        return QObject::tr("Delete Range");
    case TimelineItem::Type::Take:
        return QObject::tr("Delete Take");
    case TimelineItem::Type::Cut:
        return QObject::tr("Delete Cut");
    case TimelineItem::Type::Life:
        return QObject::tr("Live for Ever");
    case TimelineItem::Type::Track:
        return QObject::tr("Delete Keys");
    case TimelineItem::Type::Emitter:
        return QObject::tr("Delete Emitter");
    case TimelineItem::Type::Melt:
        return QObject::tr("Delete Melt");
    }
    return {};
}

} // namespace metablobs
