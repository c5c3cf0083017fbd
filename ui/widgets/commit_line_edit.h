#pragma once

#include <QLineEdit>

namespace metablobs {

/// A line of text that stands for something in the document. Undo and Redo are the document's, except
/// while there is typing that has not been taken.
class CommitLineEdit : public QLineEdit {
    Q_OBJECT

public:
    CommitLineEdit();

protected:
    bool event(QEvent* event) override;
};

} // namespace metablobs
