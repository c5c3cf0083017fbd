# libFuzzer targets; scripts/fuzz builds and runs them. Other compilers get as far as the object files.

foreach(name palette preset logo)
    if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
        add_executable(fuzz_${name})
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(fuzz_${name} OBJECT EXCLUDE_FROM_ALL)
    endif()
    metablobs_configure(fuzz_${name} ${name}_fuzz.cpp)
    target_link_libraries(fuzz_${name} PRIVATE metablobs_physics)
endforeach()
