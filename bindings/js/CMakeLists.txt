# Each module exports every wl_ function that it has, and those of the wasm folder.
function(add_module target name)
  add_executable(${target} ${ARGN})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
  target_link_options(${target} PRIVATE -mexec-model=reactor -Wl,--export-dynamic,--strip-all,--compress-relocations)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} SUFFIX .wasm)
endfunction()

file(GLOB module_sources CONFIGURE_DEPENDS wasm/*.c)
add_module(js_module wordless ${module_sources} ${library_parts})
target_link_options(js_module PRIVATE -Wl,--export=malloc,--export=free)
add_module(js_converter converter wasm/converter/converter.c ${PROJECT_SOURCE_DIR}/src/base/platform.c)

# The package's module carries the built-in words and clues, and the converter, in custom sections. The web app fetches
# each when it is needed.
set(words ${PROJECT_SOURCE_DIR}/data/english.txt)
set(korean ${PROJECT_SOURCE_DIR}/data/korean.txt)
set(written ${PROJECT_SOURCE_DIR}/data/clues.txt)
set(wordnet ${PROJECT_SOURCE_DIR}/data/definitions.txt)
add_custom_command(OUTPUT wordladder.wasm DEPENDS js_module js_converter ${words} ${korean} ${written} ${wordnet}
  VERBATIM
  COMMAND ${CMAKE_OBJCOPY} --add-section english=${words} --add-section korean=${korean} --add-section written=${written}
          --add-section wordnet=${wordnet} --add-section converter=$<TARGET_FILE:js_converter>
          $<TARGET_FILE:js_module> wordladder.wasm)
add_custom_target(js_module_with_words ALL DEPENDS wordladder.wasm)
