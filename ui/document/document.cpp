#include "ui/document/document.h"

#include "core/base/error.h"

namespace metablobs {
namespace {

/// Each step holds a whole scene, so the history is what bounds the editor's memory.
constexpr int mostUndoSteps = 1000;

} // namespace

/// The only kind of undo command: the scene before, and the scene after.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, Drag drag)
        : QUndoCommand(drag.label), m_document(document), m_before(std::move(drag.before)),
          m_after(document.snapshot())
    {
    }

    void undo() override { m_document.setScene(m_before); }
    void redo() override { m_document.setScene(m_after); }

private:
    Document& m_document;
    std::shared_ptr<const Scene> m_before;
    std::shared_ptr<const Scene> m_after;
};

Document::Document(Scene scene, QObject* parent)
    : QObject(parent), m_scene(std::make_shared<const Scene>(std::move(scene)))
{
    m_history.setUndoLimit(mostUndoSteps);
}

void Document::load(Scene scene)
{
    m_drag.reset();
    m_scene = std::make_shared<const Scene>(std::move(scene));
    m_history.clear();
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
    m_drag = Drag{label, m_scene};
}

bool Document::preview(Edit change)
{
    if (!m_drag)
        return false;
    Scene scene = *m_drag->before;
    try {
        change(scene);
        validate(scene);
    } catch (const Error& error) {
        emit refused(QString::fromUtf8(error.what()));
        return false;
    }
    if (scene != *m_scene)
        setScene(std::make_shared<const Scene>(std::move(scene)));
    return true;
}

void Document::commit()
{
    std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (drag && *drag->before != *m_scene)
        m_history.push(new Step(*this, std::move(*drag)));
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
    m_history.undo();
}

void Document::redo()
{
    settle();
    m_history.redo();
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
