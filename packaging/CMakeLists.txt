include(CMakePackageConfigHelpers)

install(TARGETS corbel)
install(TARGETS corbel-scene corbel-draco corbel-map DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/corbel)
if(CORBEL_IFC)
  install(TARGETS corbel-ifc DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/corbel)
endif()
install(TARGETS corbel_engine EXPORT Corbel FILE_SET HEADERS)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Corbel)
install(EXPORT Corbel FILE CorbelConfig.cmake NAMESPACE Corbel:: DESTINATION ${package_folder})
write_basic_package_version_file(CorbelConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/CorbelConfigVersion.cmake DESTINATION ${package_folder})

# It finds the prefix from its own place, so that an installed tree can be moved.
file(RELATIVE_PATH up_to_prefix /${CMAKE_INSTALL_LIBDIR}/pkgconfig /)
configure_file(corbel.pc.in corbel.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/corbel.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

set(data ${CMAKE_INSTALL_DATADIR})
# scripts/build-player makes it.
install(FILES ${PROJECT_BINARY_DIR}/player.html DESTINATION ${data}/corbel OPTIONAL)
install(FILES ../bindings/Corbel.cs DESTINATION ${data}/corbel)
install(FILES corbel.desktop DESTINATION ${data}/applications)
install(FILES corbel.xml DESTINATION ${data}/mime/packages)
install(FILES corbel.bash RENAME corbel DESTINATION ${data}/bash-completion/completions)
install(FILES corbel.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ../resources/icons/corbel.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(DIRECTORY ../resources/examples ../resources/library ../schemas DESTINATION ${data}/corbel)
install(DIRECTORY ../docs ../examples DESTINATION ${data}/doc/corbel)
install(FILES ../README.md ../CHANGELOG.md ../NOTICES.md DESTINATION ${data}/doc/corbel)
install(FILES ../LICENSE RENAME copyright DESTINATION ${data}/doc/corbel)

# These are compiled into the program, so their notices go with it.
foreach(package libglm-dev libboost-dev nlohmann-json3-dev rapidjson-dev libeigen3-dev libexpected-dev libcli11-dev wayland-protocols)
  install(FILES /usr/share/doc/${package}/copyright RENAME ${package} DESTINATION ${data}/doc/corbel/notices OPTIONAL)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME corbel)
set(CPACK_PACKAGE_CONTACT "The Corbel project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "editor for block buildings that stand or fall")
set(CPACK_PACKAGE_DESCRIPTION "Build and chisel on smooth terrain, see what holds what up, and step through a collapse
both ways. Keep it as a test, or export it to a game engine.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
# What Qt loads while running, which the linker does not see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, libgl1, libgl1-mesa-dri, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, fonts-noto-cjk, shared-mime-info")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "xvfb, ffmpeg")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_SOURCE_DIR}/triggers)
include(CPack)
