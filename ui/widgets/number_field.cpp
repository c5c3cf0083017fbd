#include "ui/widgets/number_field.h"

#include "core/base/number_text.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/style.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace metablobs {
namespace {

constexpr double fineShare = 0.1;
constexpr int pageSteps = 10;

/// At most five significant digits, since a caption has little room. Typing shows them all.
QString briefNumber(double value)
{
    const int wholeDigits = std::abs(value) < 1.0 ? 1 : static_cast<int>(std::log10(std::abs(value))) + 1;
    return QString::fromStdString(toText(value, std::max(0, 5 - wholeDigits)));
}

/// Unless a number is being typed, Undo is the document's, and keys that start no number are shortcuts.
bool isForTheWindow(const QKeyEvent& key)
{
    const bool letter =
        key.key() >= Qt::Key_A && key.key() <= Qt::Key_Z && !(key.modifiers() & Qt::ControlModifier);
    return letter || key.key() == Qt::Key_Space || isDocumentKey(key);
}

} // namespace

NumberField::NumberField(QWidget* parent) : QLineEdit(parent)
{
    // A drag leaves the focus where it was, so the window's keys keep working.
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setAlignment(Qt::AlignCenter);
    setCursor(Qt::SizeHorCursor);
    showValue();
    connect(this, &QLineEdit::editingFinished, this, &NumberField::takeTypedText);
}

void NumberField::setScale(const NumberScale& scale)
{
    m_scale = scale;
    update();
}

void NumberField::setAffixes(const QString& prefix, const QString& unit)
{
    m_prefix = prefix;
    m_unit = unit;
    update();
}

void NumberField::setValue(double value, bool mixed)
{
    if (value == m_value && mixed == m_mixed)
        return;
    m_value = value;
    m_mixed = mixed;
    showValue();
}

QSize NumberField::sizeHint() const
{
    return {fontMetrics().horizontalAdvance("000000") + 12, rowHeight(*this)};
}

QSize NumberField::minimumSizeHint() const
{
    return {fontMetrics().horizontalAdvance("0000"), rowHeight(*this)};
}

void NumberField::showValue()
{
    setText(m_mixed ? QString() : QString::number(m_value, 'g', 12));
    if (hasFocus())
        selectAll();
}

bool NumberField::takeTypedText()
{
    if (!isModified())
        return false;
    QString typed = text().trimmed();
    showValue();
    if (typed.isEmpty())
        return false;
    if (typed.endsWith(m_unit))
        typed.chop(m_unit.size());
    const std::optional<double> number = parseNumber(typed.trimmed().replace(',', '.').toStdString());
    QString refusal;
    if (!number)
        refusal = tr("“%1” is not a number.").arg(typed);
    else if (m_scale.isWhole() && *number != std::round(*number))
        refusal = tr("This must be a whole number.");
    else if (*number < m_scale.min() || *number > m_scale.max())
        refusal =
            tr("This must be from %1 to %2.").arg(briefNumber(m_scale.min()), briefNumber(m_scale.max()));
    if (refusal.isEmpty())
        emit valueEdited(*number);
    else
        emit refused(refusal);
    return refusal.isEmpty();
}

void NumberField::step(int steps)
{
    takeTypedText();
    emit valueEdited(m_scale.stepped(m_value, steps));
}

void NumberField::endSlide(bool kept)
{
    const std::optional<Slide> slide = std::exchange(m_slide, std::nullopt);
    if (!slide || !slide->begun)
        return;
    releaseKeyboard();
    if (!kept)
        emit valueEdited(slide->from);
    emit dragEnded(kept);
}

bool NumberField::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (!isModified() && isForTheWindow(*key))
            return false;
        if (key->key() == Qt::Key_Escape && (m_slide || isModified()))
            event->accept();
        claimKeys(*event, {Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown});
    } else if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
        m_clicked = static_cast<QFocusEvent*>(event)->reason() == Qt::MouseFocusReason;
        setCursor(event->type() == QEvent::FocusIn ? Qt::IBeamCursor : Qt::SizeHorCursor);
    } else if (event->type() == QEvent::Hide) {
        endSlide(true);
    }
    return QLineEdit::event(event);
}

void NumberField::paintEvent(QPaintEvent* event)
{
    if (hasFocus() && !(m_slide && m_slide->begun)) {
        QLineEdit::paintEvent(event);
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF box = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
    QPainterPath outline;
    outline.addRoundedRect(box, cornerRadius, cornerRadius);
    painter.fillPath(outline, palette().base());
    if (m_scale.hasBar() && !m_mixed) {
        // A range that has both signs fills from zero.
        const QPointF start(m_scale.share(0.0) * width(), 0.0);
        painter.setClipRect(QRectF(start, QPointF(m_scale.share(m_value) * width(), height())).normalized());
        painter.fillPath(outline, faded(palette().highlight().color(), underMouse() ? 0.5 : 0.36));
        painter.setClipping(false);
    }
    painter.strokePath(outline,
                       underMouse() && isEnabled() ? palette().highlight().color() : ruleColor(palette()));
    paintCaption(painter);
}

void NumberField::paintCaption(QPainter& painter) const
{
    const QRect room = rect().adjusted(5, 0, -5, 0);
    const auto advance = [&](const QString& words) { return fontMetrics().horizontalAdvance(words); };
    const QString mixed = advance(tr("Mixed")) <= room.width() ? tr("Mixed") : "–";
    const bool worded = m_value == m_scale.min() && !m_lowestText.isEmpty();
    const QString number = m_mixed ? mixed : worded ? m_lowestText : briefNumber(m_value);
    const int prefixWidth = m_prefix.isEmpty() ? 0 : advance(m_prefix + ' ');
    const QString spaced = m_unit.size() == 1 && !m_unit.front().isLetter() ? m_unit : ' ' + m_unit;
    const bool unitFits = prefixWidth + advance(number + spaced) <= room.width();
    const QString unit = m_mixed || worded || m_unit.isEmpty() || !unitFits ? QString() : spaced;

    painter.setPen(dimTextColor(palette()));
    if (prefixWidth + advance(number) <= room.width())
        painter.drawText(room, Qt::AlignLeft | Qt::AlignVCenter, m_prefix);
    painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter, unit);
    if (!m_mixed)
        painter.setPen(palette().text().color());
    painter.drawText(room.adjusted(-4, 0, -advance(unit), 0), Qt::AlignRight | Qt::AlignVCenter, number);
}

void NumberField::mousePressEvent(QMouseEvent* event)
{
    if (isModified())
        QLineEdit::mousePressEvent(event);
    else if (event->button() == Qt::LeftButton)
        m_slide = Slide{.from = m_value, .lastX = event->position().x()};
    if (m_slide && m_jumps) {
        m_slide->pixels = m_slide->lastX - m_scale.share(m_value) * width();
        if (m_slide->lastX < width() - fontMetrics().horizontalAdvance(text() + m_unit) - 12)
            slideOn();
    }
}

void NumberField::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (hasFocus())
        selectAll();
    else
        mousePressEvent(event);
}

void NumberField::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_slide) {
        if (isModified())
            QLineEdit::mouseMoveEvent(event);
        return;
    }
    const double moved = event->position().x() - m_slide->lastX;
    if (!m_slide->begun && std::abs(moved) < 3.0)
        return;
    m_slide->lastX += moved;
    m_slide->pixels += event->modifiers() & Qt::ShiftModifier ? moved * fineShare : moved;
    slideOn();
}

void NumberField::slideOn()
{
    const double proposed = m_scale.dragged(m_slide->from, m_slide->pixels, width());
    if (!std::exchange(m_slide->begun, true)) {
        grabKeyboard();
        emit dragBegan();
    }
    emit valueEdited(proposed);
}

void NumberField::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_slide || event->button() != Qt::LeftButton) {
        QLineEdit::mouseReleaseEvent(event);
        return;
    }
    const bool clicked = !m_slide->begun;
    endSlide(true);
    if (clicked && hasFocus()) {
        setCursorPosition(cursorPositionAt(event->pos()));
    } else if (clicked) {
        setFocus(Qt::MouseFocusReason);
        selectAll();
    }
    update();
}

void NumberField::wheelEvent(QWheelEvent* event)
{
    const int turn = event->angleDelta().y();
    event->setAccepted(hasFocus() && turn != 0);
    if (event->isAccepted())
        step(turn > 0 ? 1 : -1);
}

void NumberField::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool page = key == Qt::Key_PageUp || key == Qt::Key_PageDown;
    const int steps = page || event->modifiers() & Qt::ShiftModifier ? pageSteps : 1;
    if (m_slide) {
        if (key == Qt::Key_Escape)
            endSlide(false);
    } else if (key == Qt::Key_Up || key == Qt::Key_PageUp) {
        step(steps);
    } else if (key == Qt::Key_Down || key == Qt::Key_PageDown) {
        step(-steps);
    } else if (key == Qt::Key_Escape && isModified()) {
        showValue();
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && isModified()) {
        // This does not also press a dialog's default button. After a click, the window gets its keys back.
        if (takeTypedText() && m_clicked)
            clearFocus();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

NumberField* captionedField(const char* objectName, const QString& prefix, const QString& toolTip,
                            const NumberScale& scale)
{
    auto* field = new NumberField;
    nameControl(field, objectName, prefix, toolTip);
    field->setAffixes(prefix, {});
    field->setScale(scale);
    return field;
}

} // namespace metablobs
