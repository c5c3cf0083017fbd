#include "core/io/stencil/plain_svg.h"

#include "core/base/error.h"

#include <QHash>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>

#include <algorithm>
#include <optional>
#include <set>

namespace metablobs {
namespace {

constexpr int deepestSvg = 100;
constexpr int mostSvgElements = 50'000;
constexpr int mostSvgShapes = 5'000;
constexpr int mostSvgData = 1'000'000; ///< characters of paths and text

/// Elements that are dropped, and what the user is told they were.
constexpr std::pair<QStringView, std::string_view> droppedElements[] = {{u"image", "pictures"},
                                                                        {u"clipPath", "clipping paths"},
                                                                        {u"mask", "masks"},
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

/// What it takes to draw each element, where a `use` draws another again.
class DrawingCosts {
public:
    struct Cost {
        double shapes = 0.0;
        double data = 0.0;
    };

    void open(const QString& id, const QString& used, Cost cost)
    {
        if (std::ssize(m_open) >= deepestSvg)
            throw Error("its groups are nested more than " + std::to_string(deepestSvg) + " deep");
        if (std::ssize(m_elements) >= mostSvgElements)
            throw Error("has more than " + std::to_string(mostSvgElements) + " elements, which is the limit");
        if (!m_open.empty())
            m_elements[m_open.back()].children.push_back(m_elements.size());
        if (!id.isEmpty())
            m_byId[id].push_back(m_elements.size());
        m_open.push_back(m_elements.size());
        m_elements.push_back({.own = cost, .used = used});
    }

    void addData(qsizetype characters)
    {
        m_elements[m_open.back()].own.data += static_cast<double>(characters);
    }
    void close() { m_open.pop_back(); }
    bool isInside() const { return !m_open.empty(); }

    Cost whole(std::size_t index = 0, int depth = 0)
    {
        if (depth > 2 * deepestSvg)
            throw Error("has a <use> that leads back to itself, or through too many others");
        Element& element = m_elements[index];
        if (element.whole)
            return *element.whole;
        Cost sum = element.own;
        for (const std::vector<std::size_t>& parts : {element.children, m_byId.value(element.used)}) {
            for (const std::size_t part : parts) {
                const Cost cost = whole(part, depth + 1);
                sum = {sum.shapes + cost.shapes, sum.data + cost.data};
            }
        }
        return *(element.whole = sum);
    }

private:
    struct Element {
        Cost own;
        QString used;
        std::vector<std::size_t> children;
        std::optional<Cost> whole;
    };

    std::vector<Element> m_elements;
    std::vector<std::size_t> m_open;
    QHash<QString, std::vector<std::size_t>> m_byId;
};

class SvgCleaner {
public:
    explicit SvgCleaner(const QByteArray& svg) : m_reader(svg), m_writer(&m_plain.bytes)
    {
        m_reader.setNamespaceProcessing(false);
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
        const QString link = attributes.value("xlink:href").toString();
        if (name == "use" && !link.startsWith('#'))
            m_leftOut.insert("links to other files");
        m_costs.open(attributes.value(attributes.hasAttribute("id") ? "id" : "xml:id").toString(),
                     name == "use" ? link.mid(1) : QString(),
                     {1.0 * static_cast<int>(std::ranges::count(shapeElements, name))});
        m_costs.addData(attributes.value("d").size() + attributes.value("points").size());
        m_plain.hasText |= name == "text";

        // Qt has no symbols, but a group among the definitions does nearly the same.
        if (name == "symbol")
            m_writer.writeStartElement("defs");
        if (name == "symbol" && attributes.hasAttribute("viewBox"))
            m_leftOut.insert("the sizes of symbols");
        m_writer.writeStartElement(name == "symbol" || name == "a" ? "g" : name);
        for (const QXmlStreamAttribute& attribute : attributes)
            m_writer.writeAttribute(attribute.qualifiedName().toString(), attribute.value().toString());
    }

    void endElement()
    {
        m_costs.close();
        m_writer.writeEndElement();
        if (elementName() == "symbol")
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
    DrawingCosts m_costs;
    std::set<std::string_view> m_leftOut;
};

} // namespace

PlainSvg makePlain(const QByteArray& svg)
{
    return SvgCleaner(svg).run();
}

} // namespace metablobs
