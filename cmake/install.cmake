# What `cmake --install` puts where, and the Debian package that CPack makes of it.
# Presets, palettes and icons are built into the program, so it needs none of the other files to run.

include(GNUInstallDirs)

install(TARGETS metablobs)
install(FILES resources/metablobs.schema.json DESTINATION ${CMAKE_INSTALL_DATADIR}/metablobs)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/metablobs)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/metablobs)

file(GLOB catalogs CONFIGURE_DEPENDS resources/translations/*.ts)
find_program(LRELEASE NAMES lrelease-qt6 lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS})
if(catalogs AND NOT LRELEASE)
    message(WARNING "Qt's lrelease was not found, so no translations will be installed.")
    set(catalogs "")
endif()
foreach(catalog IN LISTS catalogs)
    cmake_path(GET catalog STEM name)
    set(compiled ${PROJECT_BINARY_DIR}/${name}.qm)
    install(CODE "execute_process(COMMAND [[${LRELEASE}]] [[${catalog}]] -qm [[${compiled}]]
                                  COMMAND_ERROR_IS_FATAL ANY)")
    install(FILES ${compiled} DESTINATION ${CMAKE_INSTALL_DATADIR}/metablobs/translations)
endforeach()

if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    return()
endif()

install(FILES resources/linux/metablobs.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES resources/linux/metablobs.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES resources/linux/metablobs.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES resources/icons/metablobs.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES resources/linux/completion.bash
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME metablobs)

# Debian's zsh looks in vendor-completions below /usr, and every zsh in site-functions below /usr/local.
install(CODE [[
    if(CMAKE_INSTALL_PREFIX MATCHES "/usr/?$" AND EXISTS /etc/debian_version)
        set(zsh_folder vendor-completions)
    else()
        set(zsh_folder site-functions)
    endif()
]])
install(FILES resources/linux/completion.zsh
        DESTINATION "${CMAKE_INSTALL_DATADIR}/zsh/\${zsh_folder}" RENAME _metablobs)

# The man page is made from the program's --help when it is installed, so the two cannot differ.
install(CODE "
    execute_process(COMMAND [[${PROJECT_SOURCE_DIR}/scripts/man-page]] [[$<TARGET_FILE:metablobs>]]
                    COMMAND gzip -9n
                    OUTPUT_FILE [[${PROJECT_BINARY_DIR}/metablobs.1.gz]] COMMAND_ERROR_IS_FATAL ANY)
")
install(FILES ${PROJECT_BINARY_DIR}/metablobs.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME metablobs)
set(CPACK_PACKAGE_CONTACT "Metablobs maintainers <maintainers@users.noreply.metablobs.example>")
set(CPACK_PACKAGE_DESCRIPTION
    "Metablobs draws soft bodies and metaballs that fuse into one field, in 256
colours. Blobs are thrown by hand while their palette, falloff and light are
edited. Scenes leave as sprite sheets, GIF, PNG, video, SVG and tables for DOS
programs, from the editor or from a command line that needs no display.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads its plugins for X11, Wayland, TIFF and WebP at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, qt6-image-formats-plugins")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, fonts-dejavu-core")
include(CPack)
