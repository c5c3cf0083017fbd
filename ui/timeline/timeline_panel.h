#pragma once

#include <QWidget>

namespace metablobs {

class Document;
class Engine;

/// The switch between free play and the timeline, the controls of the played range, and the lanes.
class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    TimelinePanel(Document& document, Engine& engine, QWidget* parent = nullptr);

signals:
    void notice(const QString& message);

private:
    QWidget* makeModeSwitch(Engine& engine);
};

} // namespace metablobs
