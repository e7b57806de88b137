# What is installed, and the Debian package of it.
include(GNUInstallDirs)
set(share ${CMAKE_INSTALL_DATADIR})
install(TARGETS his-majestys-reign hmr)
install(FILES his-majestys-reign.desktop DESTINATION ${share}/applications)
install(FILES his-majestys-reign.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES his-majestys-reign.xml DESTINATION ${share}/mime/packages)
install(DIRECTORY ../samples DESTINATION ${share}/his-majestys-reign)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md ${PROJECT_SOURCE_DIR}/LICENSE
        DESTINATION ${share}/doc/his-majestys-reign)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/licences DESTINATION ${share}/doc/his-majestys-reign)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME his-majestys-reign)
set(CPACK_PACKAGE_CONTACT "The His Majesty's Reign campaign manager contributors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "campaign manager for the Napoleonic tabletop game")
set(CPACK_PACKAGE_DESCRIPTION "Builds and prints characters, rolls with exact odds, and runs fights,
skirmishes and the companion games, with a whole campaign in one file.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-image-formats-plugins, fonts-ebgaramond, fonts-inter, fonts-linuxlibertine, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "shared-mime-info, hicolor-icon-theme")
include(CPack)
