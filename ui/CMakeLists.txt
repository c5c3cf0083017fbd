add_library(metablobs_ui STATIC)
set_target_properties(metablobs_ui PROPERTIES AUTOMOC ON)
metablobs_layer(metablobs_ui)
metablobs_resources(metablobs_ui icons)
target_link_libraries(metablobs_ui PUBLIC metablobs_physics Qt6::Widgets PRIVATE Qt6::Svg)
target_precompile_headers(metablobs_ui PRIVATE
    <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QLabel> <QLineEdit> <QMenu> <QMouseEvent>
    <QPainter> <QPushButton> <QSpinBox> <QToolButton> <QWidget> <stop_token> <thread>)
