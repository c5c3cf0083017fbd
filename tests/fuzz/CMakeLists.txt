# libFuzzer targets; scripts/fuzz builds and runs them. They compile the parts of core that they need
# themselves, so that only those carry coverage counters. Other compilers get as far as the object files.

function(metablobs_fuzzer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;FILES;LIBRARIES")
    if(NOT CMAKE_CXX_COMPILER_ID MATCHES Clang)
        add_library(fuzz_${name} OBJECT EXCLUDE_FROM_ALL)
        metablobs_configure(fuzz_${name} ${name}_fuzz.cpp)
        target_link_libraries(fuzz_${name} PRIVATE Qt6::Gui)
        return()
    endif()
    list(TRANSFORM arg_FOLDERS APPEND /*.cpp)
    set(patterns ${arg_FOLDERS} ${arg_FILES})
    list(TRANSFORM patterns PREPEND ${PROJECT_SOURCE_DIR}/core/)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})

    add_executable(fuzz_${name})
    metablobs_configure(fuzz_${name} ${name}_fuzz.cpp ${sources})
    target_compile_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    target_link_libraries(fuzz_${name} PRIVATE ${arg_LIBRARIES})
endfunction()

metablobs_fuzzer(palette
    FOLDERS base io/palette
    FILES color/color_space.cpp geometry/stored_picture.cpp io/deep_heights.cpp io/files.cpp io/picture_decoding.cpp
    LIBRARIES Qt6::Gui PNG::PNG PkgConfig::zip)

metablobs_fuzzer(preset
    FOLDERS base param color geometry scene
    FILES io/json_text.cpp io/preset/preset.cpp  io/preset/writer.cpp
    LIBRARIES nlohmann_json::nlohmann_json PkgConfig::muparser PNG::PNG)
