#pragma once

#include <QWidget>

class QLabel;
class QProgressBar;

namespace metablobs {

struct Progress;

/// A running export in the status bar: its name, a bar, the time left and a button to cancel it.
class ExportProgress : public QWidget {
    Q_OBJECT

public:
    explicit ExportProgress(QWidget* parent);

    void begin(const QString& fileName);
    void advance(const Progress& progress);

signals:
    void cancelRequested();

private:
    QLabel* m_name;
    QProgressBar* m_bar;
};

} // namespace metablobs
