add_library(metablobs_ui STATIC)
set_target_properties(metablobs_ui PROPERTIES AUTOMOC ON)
metablobs_layer(metablobs_ui)
metablobs_resources(metablobs_ui icons)
target_link_libraries(metablobs_ui PUBLIC metablobs_physics Qt6::Widgets PRIVATE Qt6::Svg)
if(METABLOBS_SANITIZE)
    target_compile_options(metablobs_ui PRIVATE -O0) # optimising checked code takes minutes, and the time goes into Qt
endif()
target_precompile_headers(metablobs_ui PRIVATE
    <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QLabel> <QLineEdit> <QMenu> <QMouseEvent>
    <QPainter> <QPushButton> <QSpinBox> <QToolButton> <QWidget> <stop_token> <thread>)
