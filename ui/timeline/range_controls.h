#pragma once

#include "ui/document/edit_gesture.h"
#include "ui/timeline/timeline_item.h"
#include "ui/widgets/background_work.h"

#include <QWidget>

class QAction;
class QBoxLayout;
class QCheckBox;
class QToolButton;

namespace metablobs {

class ChoiceBox;
class Engine;
class NumberField;

/// Chooses the range that the timeline plays, and edits its name, its ends, its start and its loop.
class RangeControls : public QWidget {
    Q_OBJECT

public:
    RangeControls(Document& document, Engine& engine, QWidget* parent = nullptr);

    /// Asks for another name for the chosen range.
    void renameRange();

    QSize minimumSizeHint() const override;

signals:
    void notice(const QString& message);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    NumberField* makeEndField(ItemPart end, const QString& label, const QString& tip);
    TimelineItem chosen() const;
    void play(const QString& name);
    void askName(const QString& title, const QString& current,
                 const std::function<void(const QString&)>& use);
    void addRange();
    void deleteRange();
    void chooseLoop(int index);
    void setFresh(bool fresh);
    void findLoop();
    void takeLoop(TimelineItem stretch, FrameRange found);
    void refresh();

    Document& m_document;
    Engine& m_engine;
    EditGesture m_gesture;
    QBoxLayout* m_lines = nullptr;
    ChoiceBox* m_ranges;
    QToolButton* m_add;
    QToolButton* m_rename;
    QToolButton* m_delete;
    NumberField* m_in;
    NumberField* m_out;
    QCheckBox* m_fresh;
    ChoiceBox* m_loop;
    QToolButton* m_find;
    QAction* m_keepLength = nullptr;
    BackgroundWork m_search;
};

} // namespace metablobs
