find_package(benchmark REQUIRED)
pkg_check_modules(pixman REQUIRED IMPORTED_TARGET pixman-1)

# Debian ships OpenCV's CMake files only with the whole of OpenCV, and two of its libraries are enough.
find_path(OPENCV_HEADERS opencv2/imgproc.hpp PATH_SUFFIXES opencv4 REQUIRED)
find_library(OPENCV_CORE opencv_core REQUIRED)
find_library(OPENCV_IMGPROC opencv_imgproc REQUIRED)

# The peers get whatever the compiler can do for this CPU.
add_library(metablobs_peers OBJECT)
file(GLOB peers CONFIGURE_DEPENDS peers/*.cpp peers/*.h)
metablobs_configure(metablobs_peers ${peers})
target_compile_options(metablobs_peers PRIVATE -O3 -march=native -ffast-math -ffp-contract=fast)
target_include_directories(metablobs_peers SYSTEM PRIVATE ${OPENCV_HEADERS})
target_link_libraries(metablobs_peers
    PUBLIC metablobs_core benchmark::benchmark PkgConfig::pixman ${OPENCV_CORE} ${OPENCV_IMGPROC})

add_executable(metablobs_bench)
file(GLOB contests CONFIGURE_DEPENDS *_bench.cpp)
metablobs_configure(metablobs_bench ${contests} main.cpp results.cpp workloads.cpp
    ../core/field/brute_force.cpp ../core/field/sample_blobs.cpp)
target_link_libraries(metablobs_bench PRIVATE metablobs_physics metablobs_peers hwy::hwy)

include(${CMAKE_CURRENT_SOURCE_DIR}/physics.cmake OPTIONAL)
