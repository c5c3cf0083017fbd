#include "core/io/stencil/plain_svg.h"

#include "core/base/error.h"
#include "core/io/stencil/drawing_costs.h"
#include "core/io/stencil/svg_masks.h"

#include <QXmlStreamReader>
#include <QXmlStreamWriter>

#include <algorithm>
#include <functional>
#include <set>

namespace metablobs {
namespace {

constexpr int mostSvgShapes = 5'000;
constexpr int mostSvgData = 1'000'000; ///< characters of paths and text

/// Elements that are dropped, and what the user is told they were.
constexpr std::pair<QStringView, std::string_view> droppedElements[] = {{u"image", "pictures"},
                                                                        {u"filter", "filters"},
                                                                        {u"pattern", "patterns"},
                                                                        {u"marker", "markers"},
                                                                        {u"svg", "nested drawings"},
                                                                        {u"flowRoot", "flowed text"},
                                                                        {u"textPath", "text on a path"},
                                                                        {u"animate", "animation"},
                                                                        {u"animateColor", "animation"},
                                                                        {u"animateMotion", "animation"},
                                                                        {u"animateTransform", "animation"},
                                                                        {u"set", "animation"},
                                                                        {u"foreignObject", "foreign objects"},
                                                                        {u"script", {}},
                                                                        {u"metadata", {}}};

constexpr QStringView shapeElements[] = {u"path",     u"rect",    u"circle", u"ellipse", u"line",
                                         u"polyline", u"polygon", u"text",   u"use"};

class SvgCleaner {
public:
    explicit SvgCleaner(const QByteArray& svg) : m_reader(svg), m_writer(&m_plain.bytes), m_masks(svg)
    {
        m_reader.setNamespaceProcessing(false);
        if (m_masks.hasRelative())
            m_leftOut.insert("masks in relative units");
    }

    PlainSvg run()
    {
        while (!m_reader.atEnd()) {
            m_reader.readNext();
            if (m_reader.isStartElement())
                startElement();
            else if (m_reader.isEndElement())
                endElement();
            else if (m_reader.isCharacters() && m_costs.isInside())
                addText();
            if (m_plain.bytes.size() > 16 * mostSvgData) // entities can make much of little
                throw Error("is too large once its entities are filled in");
        }
        if (m_reader.hasError())
            throw Error("line " + std::to_string(m_reader.lineNumber()),
                        "this is damaged, or is no SVG (" + m_reader.errorString().toStdString() + ')');

        const DrawingCosts::Cost cost = m_costs.whole();
        if (cost.shapes > mostSvgShapes)
            throw Error("draws more than " + std::to_string(mostSvgShapes) + " shapes, which is the limit");
        if (cost.data > mostSvgData)
            throw Error("has more than " + std::to_string(mostSvgData)
                        + " characters of paths, which is the limit");
        m_plain.shapes = cost.shapes;
        std::string list;
        for (const std::string_view what : m_leftOut)
            list += (list.empty() ? "" : ", ") + std::string(what);
        if (!list.empty())
            m_plain.notices.push_back("left out: " + list);
        if (m_plain.hasText)
            m_plain.notices.emplace_back(
                "its text is set in this computer's fonts; convert it to paths to keep it exact");
        return m_plain;
    }

private:
    struct OpenElement {
        bool defines = false; ///< it has been put in a `defs` of its own
        bool clips = false;   ///< it is, or lies in, a clipping path
        std::vector<SvgMasks::Mask> masks;
    };

    QString elementName() const
    {
        const QStringView name = m_reader.qualifiedName();
        return (name.startsWith(u"svg:") ? name.mid(4) : name).toString();
    }

    void startElement()
    {
        const QString name = elementName();
        if (!m_costs.isInside() && name != "svg")
            throw Error("is no SVG: it starts with <" + name.left(40).toStdString() + '>');
        if (name.contains(':')) // an editor's own data, which in Illustrator's files can be megabytes
            return m_reader.skipCurrentElement();
        const auto* dropped =
            std::ranges::find(droppedElements, name, [](const auto& entry) { return entry.first; });
        if (m_costs.isInside() && dropped != std::end(droppedElements)) {
            // Illustrator keeps its own data in a foreign object that needs an extension.
            if (!dropped->second.empty() && !m_reader.attributes().hasAttribute("requiredExtensions"))
                m_leftOut.insert(dropped->second);
            m_reader.skipCurrentElement();
            return;
        }

        QXmlStreamAttributes attributes = m_reader.attributes();
        if (attributes.hasAttribute("href")
            && !attributes.hasAttribute("xlink:href")) // Qt knows only the older name
            attributes.append("xlink:href", attributes.value("href").toString());
        note(name, attributes);

        // What Qt lacks becomes a group among the definitions, for a `use` to draw.
        OpenElement element{.defines = name == "symbol" || name == "clipPath" || name == "mask",
                            .clips = name == "clipPath" || (!m_open.empty() && m_open.back().clips)};
        if (element.defines)
            m_writer.writeStartElement("defs");
        else if (!m_open.empty())
            element.masks = m_masks.on(attributes);
        if (element.clips)
            paintAsClip(attributes);
        if (!element.masks.empty())
            startMasking(attributes, element.masks);
        writeStart(element.defines || name == "a" ? "g" : name, attributes);
        m_open.push_back(std::move(element));
    }

    void note(const QString& name, const QXmlStreamAttributes& attributes)
    {
        const QString link = attributes.value("xlink:href").toString();
        if (name == "use" && !link.startsWith('#'))
            m_leftOut.insert("links to other files");
        if (name == "symbol" && attributes.hasAttribute("viewBox"))
            m_leftOut.insert("the sizes of symbols");
        m_plain.hasText |= name == "text";
        m_costs.open(attributes.value(attributes.hasAttribute("id") ? "id" : "xml:id").toString(),
                     name == "use" ? link.mid(1) : QString(),
                     {1.0 * static_cast<int>(std::ranges::count(shapeElements, name))});
        m_costs.addData(attributes.value("d").size() + attributes.value("points").size());
    }

    /// A clipping path is its shapes, however they are painted.
    static void paintAsClip(QXmlStreamAttributes& attributes)
    {
        const bool evenOdd =
            attributes.value("clip-rule") == u"evenodd" || attributes.value("style").contains(u"evenodd");
        attributes.removeIf([](const QXmlStreamAttribute& attribute) {
            return QStringList{"style", "class", "fill", "stroke", "opacity", "fill-opacity"}.contains(
                attribute.qualifiedName());
        });
        attributes.append("style", QString("fill:#fff;stroke:none") + (evenOdd ? ";fill-rule:evenodd" : ""));
    }

    /// A mask lies in the element's own coordinates, so a group around both takes over the transform, and the
    /// id.
    void startMasking(QXmlStreamAttributes& attributes, const std::vector<SvgMasks::Mask>& masks)
    {
        constexpr double shapesToAMask = 20.0;
        const auto isOuter = [](const QXmlStreamAttribute& attribute) {
            return attribute.qualifiedName() == u"transform" || attribute.qualifiedName() == u"id";
        };
        QXmlStreamAttributes outer = attributes;
        outer.removeIf(std::not_fn(isOuter));
        attributes.removeIf(isOuter);
        writeStart("g", outer);
        for (const SvgMasks::Mask& mask : masks) {
            writeCue(MaskCue::Content);
            m_costs.open({}, mask.id, {shapesToAMask});
            m_costs.close();
        }
    }

    void writeStart(const QString& name, const QXmlStreamAttributes& attributes)
    {
        m_writer.writeStartElement(name);
        for (const QXmlStreamAttribute& attribute : attributes)
            m_writer.writeAttribute(attribute.qualifiedName().toString(), attribute.value().toString());
    }

    /// With nothing of the paint of the groups around it.
    void writeAlone(const QString& name, const QString& key, const QString& value)
    {
        m_writer.writeEmptyElement(name);
        m_writer.writeAttribute(key, value);
        m_writer.writeAttribute("style", "fill:#000;fill-opacity:1;fill-rule:nonzero;stroke:none");
    }

    void writeCue(MaskCue cue)
    {
        writeAlone("path", "d", QString("M%1 0h1v1h-1z").arg(leftOfCue(cue), 0, 'f', 0));
    }

    void endElement()
    {
        const OpenElement element = std::move(m_open.back());
        m_open.pop_back();
        m_costs.close();
        m_writer.writeEndElement();
        for (const SvgMasks::Mask& mask : element.masks) {
            writeCue(MaskCue::Mask);
            writeAlone("use", "xlink:href", '#' + mask.id);
            writeCue(mask.end);
        }
        if (element.defines || !element.masks.empty())
            m_writer.writeEndElement();
    }

    void addText()
    {
        m_costs.addData(m_reader.isWhitespace() ? 0 : m_reader.text().size());
        m_writer.writeCharacters(m_reader.text().toString());
    }

    PlainSvg m_plain;
    QXmlStreamReader m_reader;
    QXmlStreamWriter m_writer;
    SvgMasks m_masks;
    DrawingCosts m_costs;
    std::vector<OpenElement> m_open;
    std::set<std::string_view> m_leftOut;
};

} // namespace

PlainSvg makePlain(const QByteArray& svg)
{
    return SvgCleaner(svg).run();
}

} // namespace metablobs
