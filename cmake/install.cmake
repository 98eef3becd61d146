# `cmake --install` and `cpack -G DEB`.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/wordladder)
if(WORDLADDER_PROGRAM)
  install(TARGETS wordladder)
endif()
install(TARGETS ${libraries} EXPORT wordladder INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES include/wordladder.h include/wordladder_practice.h TYPE INCLUDE)
install(EXPORT wordladder NAMESPACE wordladder:: FILE wordladder-config.cmake DESTINATION ${package_folder})
write_basic_package_version_file(wordladder-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/wordladder-config-version.cmake DESTINATION ${package_folder})

# Paths relative to the file itself, so that it is right for whatever prefix is chosen at install time.
file(RELATIVE_PATH include_from_pc ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
list(JOIN dependency_flags " " private_flags)
configure_file(cmake/wordladder.pc.in wordladder.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/wordladder.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(TARGET manual)
  install(FILES ${PROJECT_BINARY_DIR}/wordladder.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${PROJECT_BINARY_DIR}/wordladder.bash RENAME wordladder
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  # Debian's zsh looks in vendor-completions under /usr, and every zsh in site-functions under /usr/local.
  install(FILES ${PROJECT_BINARY_DIR}/_wordladder DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
  install(FILES ${PROJECT_BINARY_DIR}/_wordladder DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
endif()
install(FILES README.md LICENSE data/SCOWL-LICENSE data/WORDNET-LICENSE TYPE DOC)
install(FILES data/offensive.txt DESTINATION ${CMAKE_INSTALL_DATADIR}/wordladder)
install(DIRECTORY docs examples TYPE DOC)

set(CPACK_PACKAGE_CONTACT "The wordladder developers")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION text)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "A word-ladder solver, puzzle maker and C library.")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libedit2)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "graphviz, python3, default-jdk-headless, g++, nodejs")
set(CPACK_STRIP_FILES ON)
include(CPack)
