# All that differs in the build between systems.
add_compile_definitions(_XOPEN_SOURCE=700 _DEFAULT_SOURCE _FILE_OFFSET_BITS=64)
set(platform_flags -lm -pthread)
set(platform_has_shared_libraries ON)
set(platform_merges_objects ON)
set(platform_hide_archives -Wl,--exclude-libs,ALL)

if(APPLE)
  add_compile_definitions(_DARWIN_C_SOURCE)
  set(platform_merges_objects OFF) # there is no objcopy
  set(platform_hide_archives "")
  set(platform_zlib_definitions fdopen=fdopen) # or an old zlib defines it away
elseif(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
  set(platform_flags "")
  set(platform_has_shared_libraries OFF)
  set(platform_merges_objects OFF)
  # With the stack below the data, an overflow traps.
  add_link_options(-Wl,-z,stack-size=1048576 -Wl,--stack-first)
endif()
if(CMAKE_EXE_LINKER_FLAGS MATCHES "-static( |$)")
  set(platform_has_shared_libraries OFF)
endif()
