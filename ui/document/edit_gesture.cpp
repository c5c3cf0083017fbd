#include "ui/document/edit_gesture.h"

#include "ui/widgets/number_field.h"

namespace metablobs {

void EditGesture::begin()
{
    end(true);
    m_state = State::Held;
}

bool EditGesture::edit(const QString& label, Document::Edit change)
{
    if (m_state == State::Idle)
        return m_document.edit(label, change);
    if (std::exchange(m_state, State::Editing) == State::Held)
        m_document.begin(label);
    return m_document.preview(change);
}

void EditGesture::end(bool kept)
{
    if (std::exchange(m_state, State::Idle) != State::Editing)
        return;
    if (kept)
        m_document.commit();
    else
        m_document.cancel();
}

void EditGesture::resume()
{
    if (m_state == State::Editing && !m_document.isDragging())
        m_state = State::Held;
}

void EditGesture::follow(NumberField* field) const
{
    connect(field, &NumberField::dragBegan, this, &EditGesture::begin);
    connect(field, &NumberField::dragEnded, this, &EditGesture::end);
    connect(field, &NumberField::refused, this, &EditGesture::refused);
}

} // namespace metablobs
