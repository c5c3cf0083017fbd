#pragma once

#include "ui/window/editor.h"

#include <QMainWindow>

namespace metablobs {

/// The editor's window: its toolbar, its remembered layout, dropped files and closing.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(QWidget* parent = nullptr);

    Editor& editor() { return m_editor; }

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildToolBar();
    void restoreLayout();
    bool mayAbandonExport();

    Editor m_editor{*this};
    QToolBar* m_toolBar = nullptr;
};

} // namespace metablobs
