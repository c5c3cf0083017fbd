#pragma once

#include "ui/document/document.h"

namespace metablobs {

class NumberField;

/// Lets a control make its edits in one way, whether they are typed or dragged. Between `begin` and `end`
/// each edit replaces the one before, and together they are one undo step.
class EditGesture : public QObject {
    Q_OBJECT

public:
    explicit EditGesture(Document& document) : m_document(document) {}

    void begin();
    bool edit(const QString& label, Document::Edit change);
    void end(bool kept);

    /// For edits that give a whole value, as typing does: if a save or an undo has ended their step, the next
    /// one starts another.
    void resume();
    bool isHeld() const { return m_state != State::Idle; }

    /// Begins and ends with the field's drags, and passes on its refusals.
    void follow(NumberField* field) const;

signals:
    void refused(const QString& reason);

private:
    enum class State { Idle, Held, Editing };

    Document& m_document;
    State m_state = State::Idle;
};

} // namespace metablobs
