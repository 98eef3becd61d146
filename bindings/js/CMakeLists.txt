# The library as a WebAssembly module that exports every wl_ function, and those of the wasm folder.
file(GLOB module_sources CONFIGURE_DEPENDS wasm/*.c)
add_executable(js_module ${module_sources} ${library_parts})
target_include_directories(js_module PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_link_options(js_module PRIVATE -mexec-model=reactor -Wl,--export-dynamic,--export=malloc,--export=free,--strip-all)
set_target_properties(js_module PROPERTIES OUTPUT_NAME wordladder SUFFIX .wasm)
