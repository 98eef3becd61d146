# The library as a WebAssembly module that exports every wl_ function, and those of the wasm folder.
file(GLOB module_sources CONFIGURE_DEPENDS wasm/*.c)
add_executable(js_module ${module_sources} ${library_parts})
target_include_directories(js_module PRIVATE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
target_link_options(js_module PRIVATE -mexec-model=reactor -Wl,--export-dynamic,--export=malloc,--export=free,--strip-all)
set_target_properties(js_module PROPERTIES OUTPUT_NAME wordless SUFFIX .wasm)

# The package's module carries the built-in words in a custom section. The web app takes the one without.
set(words ${PROJECT_SOURCE_DIR}/data/english.txt)
add_custom_command(OUTPUT wordladder.wasm DEPENDS js_module ${words} VERBATIM
  COMMAND ${CMAKE_OBJCOPY} --add-section words=${words} $<TARGET_FILE:js_module> wordladder.wasm)
add_custom_target(js_module_with_words ALL DEPENDS wordladder.wasm)
