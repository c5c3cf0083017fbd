cmake_minimum_required(VERSION 3.25)
project(Metablobs VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Editor for springy blobs and classic metaballs")

option(CMAKE_UNITY_BUILD "Compile a folder at a time, which makes a first build four times as quick" ON)
option(METABLOBS_WERROR "Treat compiler warnings as errors" OFF)
option(METABLOBS_TESTS "Build the tests" ON)
option(METABLOBS_BENCH "Build the benchmarks, which need their peers" OFF)
option(METABLOBS_FUZZ "Build the libFuzzer targets, which need Clang" OFF)
set(METABLOBS_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Gui Widgets Svg)
find_package(box2d 2.4.1 QUIET) # accepts any later 2.x
if(NOT box2d_FOUND)
    message(FATAL_ERROR "Box2D 2.4.1 or 2.4.2 is needed; version 3 is another interface. Install libbox2d-dev on "
                        "Debian 12, or build Box2D's tag v2.4.2 and give its prefix as -Dbox2d_ROOT=PREFIX. "
                        "Versions seen: [${box2d_CONSIDERED_VERSIONS}]")
endif()
find_package(hwy CONFIG REQUIRED)
find_package(TBB REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(GIF REQUIRED)
find_package(PNG REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(muparser REQUIRED IMPORTED_TARGET muparser)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(webp REQUIRED IMPORTED_TARGET libwebp libwebpmux)

include(cmake/targets.cmake)

add_subdirectory(core)
add_subdirectory(physics)
add_subdirectory(ui)
add_subdirectory(app)
include(cmake/install.cmake)

if(METABLOBS_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
