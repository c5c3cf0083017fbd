#include "tests/ui/driver.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMessageBox>
#include <QMimeData>

namespace metablobs::test {
namespace {

constexpr int patience = 120'000; ///< milliseconds; only a failure ever waits that long

} // namespace

Driver::Driver(const Scene& scene)
{
    window.resize(1366, 736);
    editor.document.load(scene);
    window.show();
    QVERIFY(QTest::qWaitForWindowActive(&window));
    frame();
}

std::shared_ptr<const Frame> Driver::frameWhere(const std::function<bool(const Frame&)>& wanted) const
{
    const auto arrived = [&] {
        const std::shared_ptr<const Frame> shown = editor.engine.frame();
        return shown && *shown->scene == scene() && wanted(*shown);
    };
    if (!QTest::qWaitFor(arrived, patience))
        QTest::qFail("The wanted frame never came", __FILE__, __LINE__);
    return editor.engine.frame();
}

std::shared_ptr<const Frame> Driver::frame() const
{
    return frameWhere([](const Frame&) { return true; });
}

void Driver::rewind() const
{
    editor.engine.setPlaying(false);
    const std::shared_ptr<const Frame> before = editor.engine.frame();
    give(Command::Reset);
    frameWhere([&](const Frame& shown) { return &shown != before.get() && shown.playhead == 0; });
}

void Driver::press(Vec2 at, Qt::KeyboardModifiers modifiers) const
{
    send(QEvent::MouseButtonPress, at, modifiers);
}

void Driver::moveTo(Vec2 at, Qt::KeyboardModifiers modifiers) const
{
    send(QEvent::MouseMove, at, modifiers);
}

void Driver::release(Vec2 at, Qt::KeyboardModifiers modifiers) const
{
    send(QEvent::MouseButtonRelease, at, modifiers);
}

void Driver::click(Vec2 at, Qt::KeyboardModifiers modifiers) const
{
    press(at, modifiers);
    release(at, modifiers);
}

void Driver::drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers) const
{
    press(from, modifiers);
    for (const double share : {0.3, 0.6, 1.0})
        moveTo(lerp(from, to, share), modifiers);
    release(to, modifiers);
}

void Driver::drop(const QString& path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QT_WARNING_PUSH
    QT_WARNING_DISABLE_DEPRECATED // Qt 6.12 wants a QPointF, which 6.4 does not take
        QDragEnterEvent enter(QPoint(), Qt::CopyAction, &data, Qt::LeftButton, {});
    QT_WARNING_POP
    QDropEvent dropped({}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    QApplication::sendEvent(&window, &dropped);
    QApplication::processEvents();
}

void Driver::throwFrom(Vec2 from, Vec2 to) const
{
    constexpr int moves = 10;
    press(from);
    for (int i = 1; i <= moves; ++i) {
        moveTo(lerp(from, to, 1.0 * i / moves));
        frameWhere([before = frame()->playhead](const Frame& shown) { return shown.playhead != before; });
    }
    release(to);
}

void Driver::send(QEvent::Type type, Vec2 at, Qt::KeyboardModifiers modifiers) const
{
    const QPointF place = editor.canvas.stage()->toWidget(at);
    QMouseEvent event(type, place, editor.canvas.mapToGlobal(place),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, modifiers);
    event.setTimestamp(m_milliseconds);
    QApplication::sendEvent(&editor.canvas, &event);
}

Scene floatingScene()
{
    return {.world = {.gravity = {}},
            .blobs = {{.id = 0, .position = {60.0, 60.0}},
                      {.id = 1, .position = {60.0, 150.0}},
                      {.id = 2, .kind = BlobKind::Point, .position = {270.0, 160.0}}}};
}

std::shared_ptr<QString> answerNextBox(const QString& button)
{
    auto text = std::make_shared<QString>();
    auto* poll = new QTimer(qApp);
    QObject::connect(poll, &QTimer::timeout, poll, [=] {
        const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        for (QAbstractButton* candidate : box ? box->buttons() : QList<QAbstractButton*>()) {
            if (candidate->text().remove('&') != button)
                continue;
            *text = box->text();
            poll->stop();
            poll->deleteLater();
            candidate->click();
            return;
        }
    });
    poll->start(5);
    return text;
}

bool wantsLongTests()
{
    return qEnvironmentVariableIsSet("METABLOBS_LONG_TESTS");
}

} // namespace metablobs::test
