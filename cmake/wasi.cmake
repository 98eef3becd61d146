# A toolchain file for WebAssembly, with clang, lld and wasi-libc. Tests run under Node.
set(CMAKE_SYSTEM_NAME WASI)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_CROSSCOMPILING_EMULATOR node --no-warnings --experimental-wasi-unstable-preview1 --no-turbo-fast-api-calls
    ${CMAKE_CURRENT_LIST_DIR}/../tests/wasi/run.mjs)
set(Iconv_IS_BUILT_IN TRUE)
list(APPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})
