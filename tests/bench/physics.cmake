# The whole torture suite, and the measures of feel and cost. The tests share its scenes.
set(shared faults feel stage torture)
list(TRANSFORM shared REPLACE ".+" "${PROJECT_SOURCE_DIR}/tests/physics/\\0.cpp")
add_executable(metablobs_torture)
metablobs_configure(metablobs_torture ${CMAKE_CURRENT_LIST_DIR}/torture_main.cpp ${shared})
target_link_libraries(metablobs_torture PRIVATE metablobs_physics)
