#include "ui/canvas/toolbox.h"

#include "ui/canvas/tools/add_tool.h"
#include "ui/canvas/tools/arrange_tool.h"
#include "ui/canvas/tools/band_tool.h"
#include "ui/canvas/tools/draw_tool.h"
#include "ui/canvas/tools/emitter_tool.h"
#include "ui/canvas/tools/knife_tool.h"
#include "ui/canvas/tools/obstacle_tool.h"
#include "ui/canvas/tools/orbit_tool.h"
#include "ui/canvas/tools/pan_tool.h"
#include "ui/canvas/tools/path_tool.h"
#include "ui/canvas/tools/section_tool.h"
#include "ui/canvas/tools/stencil_handle_tool.h"
#include "ui/canvas/tools/stir_tool.h"
#include "ui/canvas/tools/sun_tool.h"
#include "ui/canvas/tools/text_tool.h"
#include "ui/canvas/tools/throw_tool.h"
#include "ui/canvas/tools/walls_tool.h"

namespace metablobs {

Toolbox::Toolbox(const Workbench& bench, Viewport& viewport, QObject* parent)
    : QObject(parent), m_stir(std::make_unique<StirTool>(bench)), m_sun(std::make_unique<SunTool>(bench)),
      m_path(std::make_unique<PathTool>(bench)), m_stencilHandles(std::make_unique<StencilHandleTool>(bench)),
      m_orbit(std::make_unique<OrbitTool>(bench)), m_band(std::make_unique<BandTool>(bench.selection)),
      m_pan(std::make_unique<PanTool>(viewport))
{
    const auto tell = [this](const QString& message) { emit notice(message); };
    const auto reveal = [this](int index) { emit obstacleTouched(index); };
    const auto showSection = [this](Vec2 from, Vec2 to) { emit sectionMoved(from, to); };
    m_tools[ToolKind::Throw] = std::make_unique<ThrowTool>(bench, tell);
    m_tools[ToolKind::Arrange] = std::make_unique<ArrangeTool>(bench);
    m_tools[ToolKind::Ring] = std::make_unique<AddTool>(bench, BlobKind::Ring);
    m_tools[ToolKind::Point] = std::make_unique<AddTool>(bench, BlobKind::Point);
    m_tools[ToolKind::Emitter] = std::make_unique<EmitterTool>(bench);
    m_tools[ToolKind::Liquid] = std::make_unique<LiquidTool>(bench, m_liquidChoice, tell);
    m_tools[ToolKind::Draw] = std::make_unique<DrawTool>(bench, tell);
    m_tools[ToolKind::Text] = std::make_unique<TextTool>(
        bench.document, [this](const Blob& stencil) { emit typingWanted(stencil); });
    m_tools[ToolKind::Knife] = std::make_unique<KnifeTool>(bench.engine);
    m_tools[ToolKind::Box] = std::make_unique<ObstacleTool>(bench, ObstacleType::Box, reveal);
    m_tools[ToolKind::Disc] = std::make_unique<ObstacleTool>(bench, ObstacleType::Disc, reveal);
    m_tools[ToolKind::Line] = std::make_unique<ObstacleTool>(bench, ObstacleType::Line, reveal);
    m_tools[ToolKind::Walls] = std::make_unique<WallsTool>(bench.document);
    m_tools[ToolKind::Section] = std::make_unique<SectionTool>(showSection);
}

Toolbox::~Toolbox() = default;

bool Toolbox::isOnPath(const Stage& stage, const Pointer& pointer) const
{
    if (m_chosen == ToolKind::Arrange) // which moves blobs itself, and has handles on them
        return m_path->isOnKeyOrHandle(stage, pointer);
    return m_chosen == ToolKind::Throw && m_path->isUnder(stage, pointer);
}

void Toolbox::choose(ToolKind kind)
{
    cancel();
    m_chosen = kind;
}

Tool& Toolbox::chosenFor(const Stage& stage) const
{
    return *m_tools.at(m_chosen == ToolKind::Throw && stage.isEmpty() ? ToolKind::Ring : m_chosen);
}

Tool& Toolbox::chosenFor(const Stage& stage, const Pointer& pointer) const
{
    if (m_chosen == ToolKind::Arrange && m_stencilHandles->isUnder(stage, pointer))
        return *m_stencilHandles;
    auto& emitters = static_cast<EmitterTool&>(*m_tools.at(ToolKind::Emitter));
    const bool takesHold = m_chosen == ToolKind::Throw || m_chosen == ToolKind::Arrange;
    if (takesHold && emitters.isUnder(stage, pointer))
        return emitters;
    return m_chosen == ToolKind::Throw && StirTool::isWanted(stage, pointer) ? *m_stir : chosenFor(stage);
}

const Tool& Toolbox::toolAt(const Stage& stage, const Pointer& pointer) const
{
    if (m_dragging)
        return *m_dragging;
    if (SunTool::isUnder(stage, pointer))
        return *m_sun;
    if (isOnPath(stage, pointer))
        return *m_path;
    if (stage.isLandscape() && m_chosen == ToolKind::Throw && !stage.blobAt(pointer)
        && !stage.nozzleAt(pointer) && !StirTool::isWanted(stage, pointer))
        return *m_orbit;
    return chosenFor(stage, pointer);
}

void Toolbox::press(const Stage& stage, const Pointer& pointer, Qt::MouseButton button)
{
    cancel();
    const std::vector<Tool*> inTurn =
        button == Qt::LeftButton
            ? std::vector{m_sun.get(), isOnPath(stage, pointer) ? m_path.get() : &chosenFor(stage, pointer),
                          m_orbit.get(), m_band.get()}
            : std::vector{m_pan.get()};
    const auto taker = std::ranges::find_if(inTurn, [&](Tool* tool) { return tool->press(stage, pointer); });
    m_dragging = taker == inTurn.end() ? nullptr : *taker;
}

void Toolbox::move(const Stage& stage, const Pointer& pointer)
{
    if (m_dragging)
        m_dragging->move(stage, pointer);
}

void Toolbox::release(const Stage& stage, const Pointer& pointer)
{
    if (Tool* tool = std::exchange(m_dragging, nullptr))
        tool->release(stage, pointer);
}

void Toolbox::cancel()
{
    if (Tool* tool = std::exchange(m_dragging, nullptr))
        tool->cancel();
}

void Toolbox::paint(QPainter& painter, const Stage& stage, const Pointer* hover) const
{
    const Tool* chosenTool = &chosenFor(stage);
    m_path->paint(painter, stage, hover);
    chosenTool->paint(painter, stage, hover);
    if (m_chosen == ToolKind::Arrange && m_dragging != m_stencilHandles.get())
        m_stencilHandles->paint(painter, stage, hover);
    if (m_chosen != ToolKind::Section)
        paintSection(painter, stage);
    if (m_dragging && m_dragging != chosenTool && m_dragging != m_path.get())
        m_dragging->paint(painter, stage, nullptr);
    if (hover)
        m_sun->paint(painter, stage, hover);
}

void Toolbox::paintSection(QPainter& painter, const Stage& stage) const
{
    if (m_sectionShown)
        m_tools.at(ToolKind::Section)->paint(painter, stage, nullptr);
}

} // namespace metablobs
