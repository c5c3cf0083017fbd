add_executable(metablobs)
metablobs_layer(metablobs)
target_link_libraries(metablobs PRIVATE metablobs_ui)
set_target_properties(metablobs PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
