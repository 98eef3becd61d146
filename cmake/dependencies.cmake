# utf8proc, zlib, iconv and, for the program, Jansson. Sets:
#   dependency_headers   a target that the library compiles against
#   dependency_flags     what a user of the static library links
#   dependency_archives  the same as archives, for a Python module that needs nothing beside it
#   bundled_objects      what is compiled into the library instead, with WORDLADDER_BUNDLE
#   jansson_library
find_package(Iconv REQUIRED)
add_library(dependency_headers INTERFACE)
target_link_libraries(dependency_headers INTERFACE Iconv::Iconv)
set(dependency_flags ${platform_flags})
if(NOT Iconv_IS_BUILT_IN)
  list(APPEND dependency_flags ${Iconv_LIBRARIES})
endif()
set(dependency_archives ${dependency_flags})

if(WORDLADDER_PYTHON AND NOT WORDLADDER_BUNDLE)
  find_library(UTF8PROC_ARCHIVE libutf8proc.a)
  find_library(ZLIB_ARCHIVE libz.a)
  find_package(PkgConfig)
  if(UTF8PROC_ARCHIVE AND ZLIB_ARCHIVE AND PKG_CONFIG_FOUND)
    list(PREPEND dependency_archives ${UTF8PROC_ARCHIVE} ${ZLIB_ARCHIVE})
  else()
    message(STATUS "libutf8proc.a, libz.a or pkg-config is not installed, so the dependencies are bundled")
    set(WORDLADDER_BUNDLE ON)
  endif()
endif()

if(NOT WORDLADDER_BUNDLE)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(DEPENDENCIES REQUIRED IMPORTED_TARGET libutf8proc zlib)
  target_link_libraries(dependency_headers INTERFACE PkgConfig::DEPENDENCIES)
  list(TRANSFORM CMAKE_C_IMPLICIT_LINK_DIRECTORIES PREPEND -L OUTPUT_VARIABLE needless_flags)
  list(REMOVE_ITEM DEPENDENCIES_LDFLAGS "" ${needless_flags})
  list(PREPEND dependency_flags ${DEPENDENCIES_LDFLAGS})
  if(WORDLADDER_PROGRAM)
    pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
    set(jansson_library PkgConfig::JANSSON)
  endif()
  return()
endif()

# -DFETCHCONTENT_SOURCE_DIR_ZLIB=FOLDER, and likewise for the others, takes the place of a download.
include(FetchContent)
if(POLICY CMP0135)
  cmake_policy(SET CMP0135 NEW)
endif()
function(fetch name url checksum)
  # There is no such subfolder, so their own builds are not added.
  FetchContent_Declare(${name} URL ${url} URL_HASH SHA256=${checksum} SOURCE_SUBDIR none)
  FetchContent_MakeAvailable(${name})
  set(${name}_source ${${name}_SOURCE_DIR} PARENT_SCOPE)
endfunction()

fetch(utf8proc https://github.com/JuliaStrings/utf8proc/archive/v2.8.0.tar.gz
      a0a60a79fe6f6d54e7d411facbfcc867a6e198608f2cd992490e46f04b1bcecc)
fetch(zlib https://zlib.net/fossils/zlib-1.3.2.tar.gz
      bb329a0a2cd0274d05519d61c667c062e06990d72e125ee2dfa8de64f0119d16)
set(inflate_sources adler32.c crc32.c inffast.c inflate.c inftrees.c zutil.c)
list(TRANSFORM inflate_sources PREPEND ${zlib_source}/)
add_library(bundled OBJECT ${utf8proc_source}/utf8proc.c ${inflate_sources})
target_compile_definitions(bundled PRIVATE ${platform_zlib_definitions})
target_compile_options(bundled PRIVATE -w)
target_link_libraries(bundled PRIVATE dependency_headers)
target_compile_definitions(dependency_headers INTERFACE UTF8PROC_STATIC)
target_include_directories(dependency_headers SYSTEM INTERFACE ${utf8proc_source} ${zlib_source})
set(bundled_objects $<TARGET_OBJECTS:bundled>)

if(WORDLADDER_PROGRAM)
  fetch(jansson https://github.com/akheron/jansson/archive/v2.14.tar.gz
        c739578bf6b764aa0752db9a2fdadcfe921c78f1228c7ec0bb47fa804c55d17b)
  set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
  set(CMAKE_POLICY_DEFAULT_CMP0063 NEW)
  set(CMAKE_POLICY_VERSION_MINIMUM 3.5)
  set(JANSSON_BUILD_DOCS OFF)
  set(JANSSON_EXAMPLES OFF)
  set(JANSSON_INSTALL OFF)
  set(JANSSON_WITHOUT_TESTS ON)
  add_subdirectory(${jansson_source} jansson EXCLUDE_FROM_ALL)
  target_include_directories(jansson SYSTEM INTERFACE ${PROJECT_BINARY_DIR}/jansson/include)
  set(jansson_library jansson)
endif()
