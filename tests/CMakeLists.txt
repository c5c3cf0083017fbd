find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(metablobs_test_support STATIC)
file(GLOB support CONFIGURE_DEPENDS support/*.cpp support/*.h)
metablobs_configure(metablobs_test_support ${support})
target_link_libraries(metablobs_test_support PUBLIC metablobs_core Qt6::Test Qt6::Widgets)
target_compile_definitions(metablobs_test_support PRIVATE METABLOBS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# A layer's tests are one program, and each NAME_test.cpp below its folder is one CTest test.
function(metablobs_tests layer)
    file(GLOB_RECURSE sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS ${layer}/*.cpp ${layer}/*.h)
    set(program test_${layer})
    add_executable(${program})
    set_target_properties(${program} PROPERTIES AUTOMOC ON)
    metablobs_configure(${program} ${sources})
    target_link_libraries(${program} PRIVATE metablobs_test_support ${ARGN})
    target_precompile_headers(${program} PRIVATE <QImage> <QTemporaryDir> <QTest>)
    foreach(source IN LISTS sources)
        if(source MATCHES "^(.*/([a-z0-9_]+))_test\\.cpp$")
            add_test(NAME ${CMAKE_MATCH_1} COMMAND ${program} ${CMAKE_MATCH_2})
            set_tests_properties(${CMAKE_MATCH_1} PROPERTIES
                TIMEOUT 1800 ENVIRONMENT METABLOBS_PROGRAM=$<TARGET_FILE:metablobs>)
        endif()
    endforeach()
endfunction()

metablobs_tests(core hwy::hwy)
metablobs_tests(physics metablobs_physics hwy::hwy)
metablobs_tests(presets metablobs_physics)
metablobs_tests(ui metablobs_ui)
metablobs_tests(cli)

# These only drive the product, so optimising them would cost more time than it saves.
foreach(program test_presets test_ui test_cli)
    target_compile_options(${program} PRIVATE -O0)
endforeach()

add_test(NAME layers COMMAND ${PROJECT_SOURCE_DIR}/scripts/check-layers)

if(METABLOBS_BENCH)
    add_subdirectory(bench)
endif()
if(METABLOBS_FUZZ)
    add_subdirectory(fuzz)
endif()
