#include "ui/document/document.h"

#include "core/base/error.h"
#include "core/edit/key_edits.h"
#include "core/io/stencil/typeset.h"

namespace metablobs {

Document::Document(Scene scene, QObject* parent)
    : QObject(parent), m_scene(std::make_shared<const Scene>(std::move(scene)))
{
    connect(this, &Document::keyed, this, &Document::frameWanted);
}

void Document::setPlayhead(int frame, std::shared_ptr<const Pose> seen)
{
    m_seen = std::move(seen);
    if (std::exchange(m_playhead, frame) != frame && !m_scene->tracks.empty())
        emit playheadMoved();
}

const Scene& Document::shown() const
{
    if (!m_shown || m_shown->saved() != m_scene)
        m_shown.emplace(m_scene);
    return m_shown->at(playhead());
}

void Document::load(Scene scene)
{
    m_drag.reset();
    m_scene = std::make_shared<const Scene>(std::move(scene));
    m_history = History();
    emit historyChanged();
    emit loaded();
    emit changed();
}

bool Document::edit(const QString& label, Edit change)
{
    begin(label);
    const bool accepted = preview(change);
    commit();
    return accepted;
}

void Document::begin(const QString& label)
{
    settle();
    m_drag = Drag{label, m_scene, m_playhead};
}

bool Document::preview(Edit change)
{
    if (!m_drag)
        return false;
    const int frame = m_drag->frame;
    EditAtFrame edited;
    try {
        edited = editAtFrame(m_drag->before, frame, change);
        validate(edited.scene);
        typesetStencils(edited.scene, *m_drag->before);
    } catch (const Error& error) {
        emit refused(QString::fromUtf8(error.what()));
        return false;
    }
    if (edited.scene != *m_scene)
        setScene(std::make_shared<const Scene>(std::move(edited.scene)));
    if (edited.setKeys)
        emit keyed(frame);
    return true;
}

void Document::commit()
{
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (!drag || *drag->before == *m_scene)
        return;
    m_history.add(drag->label, *drag->before, *m_scene);
    emit historyChanged();
}

void Document::cancel()
{
    if (const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt))
        setScene(drag->before);
}

void Document::settle()
{
    commit();
    emit settling();
}

void Document::undo()
{
    settle();
    if (m_history.canUndo())
        setScene(std::make_shared<const Scene>(m_history.undo(*m_scene)));
    emit historyChanged();
}

void Document::redo()
{
    settle();
    if (m_history.canRedo())
        setScene(std::make_shared<const Scene>(m_history.redo(*m_scene)));
    emit historyChanged();
}

void Document::setScene(std::shared_ptr<const Scene> scene)
{
    if (scene == m_scene)
        return;
    m_scene = std::move(scene);
    emit changed();
}

RefusalListener::RefusalListener(const Document& document)
{
    connect(&document, &Document::refused, this, [this](const QString& reason) { m_reason = reason; });
}

} // namespace metablobs
