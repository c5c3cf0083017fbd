#include "ui/form/setting_text.h"

#include "ui/widgets/labels.h"

#include <QCoreApplication>

namespace metablobs {

QString settingText(std::string_view text)
{
    return QCoreApplication::translate("Settings", std::string(text).c_str());
}

QString settingLabel(std::string_view key)
{
    static const QStringList capitals{"dos",  "fps", "gif", "id",  "json", "mp4",
                                      "nasm", "pcx", "png", "svg", "vga",  "xor"};
    std::string source(key);
    std::ranges::replace(source, '_', ' ');
    QStringList words = settingText(source).replace("color", "colour").split(' ');
    for (QString& word : words) {
        if (capitals.contains(word))
            word = word.toUpper();
    }
    const QString label = words.join(' ');
    return label.left(1).toUpper() + label.mid(1);
}

QString settingLabel(const Param& param)
{
    return settingLabel(param.label.empty() ? param.key : param.label);
}

QString settingTip(const Param& param)
{
    const QString unit = param.unit.empty() ? QString() : " (" + settingText(param.unit) + ')';
    const QString key = param.label.empty()
                            ? QString()
                            : '\n' + QObject::tr("In presets: %1").arg(QString::fromUtf8(param.key));
    return plainTip(settingLabel(param) + unit + '\n' + settingText(param.help) + key);
}

} // namespace metablobs
