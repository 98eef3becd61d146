cmake_minimum_required(VERSION 3.18)

file(STRINGS include/wordladder.h version_line REGEX "^#define WL_VERSION ")
string(REGEX MATCH "[0-9.]+" version "${version_line}")
project(wordladder VERSION ${version} LANGUAGES C
        DESCRIPTION "The fewest one-letter changes from one word to another")

option(BUILD_TESTING "Build the tests, which need cmocka and Python" ON)
option(WORDLADDER_WERROR "Treat warnings as errors" OFF)
option(WORDLADDER_FUZZ "Link the fuzz targets with libFuzzer, which needs clang" OFF)
set(WORDLADDER_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined or thread")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_definitions(_XOPEN_SOURCE=700 _DEFAULT_SOURCE _FILE_OFFSET_BITS=64)
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
                    -Wcast-qual -Wwrite-strings -Wformat=2 -Wvla -Wundef
                    $<$<BOOL:${WORDLADDER_WERROR}>:-Werror>)
if(WORDLADDER_SANITIZE)
  add_compile_options(-fsanitize=${WORDLADDER_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer -g)
  add_link_options(-fsanitize=${WORDLADDER_SANITIZE})
endif()
if(WORDLADDER_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link -DFUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION)
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(DEPENDENCIES REQUIRED IMPORTED_TARGET libutf8proc zlib)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
set(dependencies PkgConfig::DEPENDENCIES Threads::Threads m)

# Compiles a text file into `target` as NAME_text and NAME_size.
function(embed target name file)
  set(output ${PROJECT_BINARY_DIR}/embedded/${name}.c)
  add_custom_command(OUTPUT ${output} DEPENDS ${file} cmake/embed.cmake VERBATIM
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DINPUT=${PROJECT_SOURCE_DIR}/${file} -DOUTPUT=${output}
            -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
  set_source_files_properties(${output} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
  target_sources(${target} PRIVATE ${output})
endfunction()

# ---- The library ----

file(GLOB library_sources CONFIGURE_DEPENDS src/*/*.c)
add_library(library_objects OBJECT ${library_sources})
embed(library_objects english data/english.txt)
target_include_directories(library_objects PUBLIC include src)
target_link_libraries(library_objects PUBLIC ${dependencies})

# With its internal names, for the program and the tests.
add_library(internals STATIC)
target_link_libraries(internals PUBLIC library_objects)

add_library(shared SHARED)
target_link_libraries(shared PRIVATE library_objects)
set_target_properties(shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
                                        EXPORT_NAME wordladder)

# An archive cannot hide names across its members, so they are merged into one object first.
set(merged ${PROJECT_BINARY_DIR}/wordladder.o)
add_custom_command(OUTPUT ${merged} DEPENDS library_objects $<TARGET_OBJECTS:library_objects>
  COMMAND ${CMAKE_LINKER} -r $<TARGET_OBJECTS:library_objects> -o ${merged}
  COMMAND ${CMAKE_OBJCOPY} --localize-hidden ${merged}
  COMMAND_EXPAND_LISTS VERBATIM)
add_library(static STATIC ${merged})
set_target_properties(static PROPERTIES LINKER_LANGUAGE C EXPORT_NAME wordladder_static)
target_link_libraries(static INTERFACE ${DEPENDENCIES_LDFLAGS} -pthread m)

foreach(library shared static)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME wordladder)
  target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
endforeach()

# ---- The program ----

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.c cli/batch/*.c cli/commands/*.c cli/explain/*.c cli/judge/*.c
     cli/stress/*.c)
list(FILTER cli_sources EXCLUDE REGEX "/cli/main.c$")
add_library(cli STATIC ${cli_sources})
embed(cli c_driver cli/stress/drivers/driver.c)
embed(cli cpp_driver cli/stress/drivers/driver.cpp)
embed(cli java_driver cli/stress/drivers/WordladderDriver.java)
embed(cli js_driver cli/stress/drivers/driver.js)
embed(cli python_driver cli/stress/drivers/wordladder_driver.py)
target_include_directories(cli PUBLIC cli)
target_link_libraries(cli PUBLIC internals PkgConfig::JANSSON)

add_executable(wordladder cli/main.c)
target_link_libraries(wordladder PRIVATE cli)

if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
  add_executable(generate-manual cli/manual/generate.c)
  target_link_libraries(generate-manual PRIVATE cli)
  set(manual_files wordladder.1 wordladder.bash _wordladder)
  add_custom_command(OUTPUT ${manual_files} COMMAND generate-manual ${manual_files} DEPENDS generate-manual)
  add_custom_target(manual ALL DEPENDS ${manual_files})
endif()

add_executable(ladder examples/ladder.c)
target_link_libraries(ladder PRIVATE static)
add_executable(bench-min-steps bench/min_steps.c examples/solution.c)
target_link_libraries(bench-min-steps PRIVATE static)

include(cmake/install.cmake)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
