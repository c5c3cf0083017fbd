#include "tests/support/driving.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QTest>

namespace metablobs::test {
namespace {

void sendMouse(QWidget& widget, QEvent::Type type, QPointF at, Qt::KeyboardModifiers modifiers)
{
    const Qt::MouseButton button = type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton;
    const Qt::MouseButton held = type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton;
    QMouseEvent event(type, at, widget.mapToGlobal(at), button, held, modifiers);
    QApplication::sendEvent(&widget, &event);
}

} // namespace

void present(QWidget& widget, QSize size)
{
    widget.resize(size);
    widget.show();
    widget.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&widget));
}

void click(const QWidget& parent, const QString& name)
{
    QCoreApplication::processEvents(); // lays out new rows
    auto* button = findControl<QAbstractButton>(parent, name);
    QVERIFY2(button, qPrintable(name));
    QTest::mouseClick(button, Qt::LeftButton, {}, {5, button->height() / 2});
}

void type(const QWidget& parent, const QString& name, const QString& text)
{
    auto* field = findControl<QLineEdit>(parent, name);
    QVERIFY2(field, qPrintable(name));
    field->setFocus();
    field->selectAll();
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
}

void choose(const QWidget& parent, const QString& name, const QString& choice)
{
    auto* box = findControl<QComboBox>(parent, name);
    QVERIFY2(box && box->findText(choice) >= 0, qPrintable(name + ": " + choice));
    box->setCurrentIndex(box->findText(choice));
    emit box->activated(box->currentIndex());
}

void dragTo(QWidget& widget, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers)
{
    constexpr int steps = 4;
    sendMouse(widget, QEvent::MouseButtonPress, from, modifiers);
    for (int step = 1; step <= steps; ++step)
        sendMouse(widget, QEvent::MouseMove, from + (to - from) * step / steps, modifiers);
}

void letGo(QWidget& widget)
{
    sendMouse(widget, QEvent::MouseButtonRelease, {}, {});
}

void drag(QWidget& widget, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers)
{
    dragTo(widget, from, to, modifiers);
    letGo(widget);
}

void press(QWidget& window, Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(window.windowHandle(), key, modifiers);
}

QStringList faultyControls(const QWidget& parent)
{
    for (int level = 0; level < 5; ++level)
        QCoreApplication::processEvents(); // each round lays out one more level of parents
    QStringList faulty;
    for (const QWidget* control : parent.findChildren<QWidget*>()) {
        if (!control->isVisible() || !(control->focusPolicy() & Qt::TabFocus) || control->inherits("QTabBar"))
            continue;
        const bool inside = control->mapTo(&parent, control->rect().topRight()).x() < parent.width();
        if (control->accessibleName().isEmpty() || control->toolTip().isEmpty() || !inside)
            faulty << control->metaObject()->className() + (' ' + control->objectName());
    }
    return faulty;
}

} // namespace metablobs::test
