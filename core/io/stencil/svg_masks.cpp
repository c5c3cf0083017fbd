#include "core/io/stencil/svg_masks.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace metablobs {

SvgMasks::SvgMasks(const QByteArray& svg)
{
    QXmlStreamReader reader(svg);
    reader.setNamespaceProcessing(false);
    for (bool inStyle = false; !reader.atEnd();) {
        reader.readNext();
        if (inStyle && reader.isCharacters())
            readStyleSheet(reader.text().toString());
        if (reader.isStartElement() || reader.isEndElement())
            inStyle = reader.isStartElement() && reader.qualifiedName().endsWith(u"style");
        const bool clips = reader.qualifiedName().endsWith(u"clipPath");
        if (!reader.isStartElement() || !(clips || reader.qualifiedName().endsWith(u"mask")))
            continue;
        const QXmlStreamAttributes attributes = reader.attributes();
        const bool byAlpha =
            attributes.value("style").contains(u"alpha") || attributes.value("mask-type") == u"alpha";
        if (attributes.value(clips ? "clipPathUnits" : "maskContentUnits") == u"objectBoundingBox")
            m_hasRelative = true;
        else
            m_ends[attributes.value("id").toString()] = clips     ? MaskCue::EndClip
                                                        : byAlpha ? MaskCue::EndByAlpha
                                                                  : MaskCue::EndByLight;
    }
}

std::vector<SvgMasks::Mask> SvgMasks::on(const QXmlStreamAttributes& element) const
{
    static const QRegularExpression link(R"(url\(\s*["']?#([^"')\s]+))");
    std::vector<Mask> masks;
    if (m_ends.isEmpty())
        return masks;
    QString styles =
        element.value("clip-path").toString().append(element.value("mask")).append(element.value("style"));
    for (const QStringView name : element.value("class").split(u' ', Qt::SkipEmptyParts))
        styles += m_classRules.value(name.toString());
    for (const QRegularExpressionMatch& match : link.globalMatch(styles)) {
        if (const auto end = m_ends.find(match.captured(1)); end != m_ends.end() && masks.size() < 2)
            masks.push_back({end.key(), *end});
    }
    return masks;
}

/// Only rules for plain classes, which is what Illustrator writes.
void SvgMasks::readStyleSheet(const QString& sheet)
{
    constexpr qsizetype longestRules = 1000;
    for (const QString& rule : sheet.split('}')) {
        const QString body = rule.section('{', 1).left(longestRules);
        if (!body.contains("clip-path") && !body.contains("mask"))
            continue;
        for (const QString& selector : rule.section('{', 0, 0).split(',')) {
            if (selector.trimmed().startsWith('.'))
                m_classRules[selector.trimmed().mid(1)] = body;
        }
    }
}

} // namespace metablobs
