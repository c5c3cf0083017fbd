# What every target of the project has in common.

if(METABLOBS_SANITIZE)
    add_compile_options(-fsanitize=${METABLOBS_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${METABLOBS_SANITIZE})
endif()

# Gives `target` the project's warnings and include root, and the sources after it.
# A unity build compiles a folder at a time, so names in anonymous namespaces differ within a folder.
function(metablobs_configure target)
    target_sources(${target} PRIVATE ${ARGN})
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
        -Wnon-virtual-dtor -Woverloaded-virtual
        -Wno-missing-field-initializers # designated initialisers leave defaults out on purpose
        -ffp-contract=off               # fused multiply-adds would make the bytes depend on the CPU
        # GCC takes the sources of a unity build for headers, where private helper types would be a fault.
        $<$<AND:$<BOOL:${CMAKE_UNITY_BUILD}>,$<CXX_COMPILER_ID:GNU>>:-Wno-subobject-linkage>
        $<$<BOOL:${METABLOBS_WERROR}>:-Werror>)
    target_compile_definitions(${target} PRIVATE QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_NO_FOREACH)

    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS ARGN)
        # Highway includes a kernel file once for each instruction set, so it must stand alone.
        if(source MATCHES "\\.cpp$" AND NOT source MATCHES "_kernel\\.cpp$")
            cmake_path(ABSOLUTE_PATH source)
            cmake_path(GET source PARENT_PATH folder)
            cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
            string(MAKE_C_IDENTIFIER ${folder} group)
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
        endif()
    endforeach()
endfunction()

# A layer is every source below the current folder.
function(metablobs_layer target)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    metablobs_configure(${target} ${sources})
endfunction()

# Builds the files of resources/`folder` into `target`, as :/`folder`/NAME.
function(metablobs_resources target folder)
    file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/${folder}/*)
    qt_add_resources(${target} ${folder} BASE ${PROJECT_SOURCE_DIR}/resources PREFIX / FILES ${files})
endfunction()
