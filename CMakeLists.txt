cmake_minimum_required(VERSION 3.18)

file(STRINGS include/wordladder.h version_line REGEX "^#define WL_VERSION ")
string(REGEX MATCH "[0-9.]+" version "${version_line}")
project(wordladder VERSION ${version} LANGUAGES C
        DESCRIPTION "The fewest one-letter changes from one word to another")

option(WORDLADDER_PROGRAM "Build the command-line program too" ON)
option(WORDLADDER_LINE_EDITING "Let play load libedit, where that is installed" ON)
option(WORDLADDER_PYTHON "Build the Python package too" OFF)
option(WORDLADDER_BUNDLE "Compile the dependencies from their source, and link them in" OFF)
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

# These come first, so that our warnings do not apply to bundled code.
include(cmake/platform.cmake)
include(cmake/dependencies.cmake)

add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
                    -Wcast-qual -Wwrite-strings -Wformat=2 -Wvla -Wundef
                    $<$<BOOL:${WORDLADDER_WERROR}>:-Werror>)
if(WORDLADDER_SANITIZE)
  add_compile_options(-fsanitize=${WORDLADDER_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer
                      $<$<NOT:$<CONFIG:Debug>>:-g1>)
  add_link_options(-fsanitize=${WORDLADDER_SANITIZE})
endif()
if(WORDLADDER_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link -DFUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION)
endif()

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

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.c)
add_library(library_objects OBJECT ${library_sources})
if(WASI)
  # A page must download this code, so only the searches are built for speed rather than size.
  set(small_sources ${library_sources})
  list(FILTER small_sources EXCLUDE REGEX "/src/(search|graph)/[^/]*$")
  set_source_files_properties(${small_sources} PROPERTIES COMPILE_OPTIONS -Os)
else()
  # The exercise's loops over letters do so little that their own overhead is a sixth of the time.
  set_source_files_properties(src/search/plain_bits.c PROPERTIES COMPILE_OPTIONS -funroll-loops)
endif()
embed(library_objects english data/english.txt)
embed(library_objects korean data/korean.txt)
embed(library_objects related data/related.txt)
embed(library_objects clues data/clues.txt)
embed(library_objects definitions data/definitions.txt)
embed(library_objects java_check drivers/selfcheck/Check.java)
embed(library_objects kotlin_check drivers/selfcheck/Check.kt)
embed(library_objects cpp_check drivers/selfcheck/check.cpp)
target_include_directories(library_objects PRIVATE include src)
target_link_libraries(library_objects PRIVATE dependency_headers)
set(library_parts $<TARGET_OBJECTS:library_objects> ${bundled_objects})

# With its internal names, for the program and the tests.
add_library(internals STATIC ${library_parts})
target_include_directories(internals PUBLIC include src)
target_link_libraries(internals PUBLIC ${dependency_flags})

# An archive cannot hide names across its members, so they are merged into one object first.
if(platform_merges_objects)
  set(merged ${PROJECT_BINARY_DIR}/wordladder.o)
  add_custom_command(OUTPUT ${merged} DEPENDS library_objects ${library_parts}
    COMMAND ${CMAKE_LINKER} -r ${library_parts} -o ${merged}
    COMMAND ${CMAKE_OBJCOPY} --localize-hidden ${merged}
    COMMAND_EXPAND_LISTS VERBATIM)
  add_library(static STATIC ${merged})
else()
  add_library(static STATIC ${library_parts})
endif()
set_target_properties(static PROPERTIES LINKER_LANGUAGE C EXPORT_NAME wordladder_static)
target_link_libraries(static INTERFACE ${dependency_flags})
set(libraries static)

if(platform_has_shared_libraries)
  add_library(shared SHARED ${library_parts})
  target_link_libraries(shared PRIVATE ${dependency_flags})
  set_target_properties(shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
                                          EXPORT_NAME wordladder)
  list(APPEND libraries shared)
endif()

foreach(library ${libraries})
  set_target_properties(${library} PROPERTIES OUTPUT_NAME wordladder)
  target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
endforeach()

# ---- What is built on it ----

if(WORDLADDER_PROGRAM)
  include(cmake/program.cmake)
endif()

if(WASI)
  add_subdirectory(bindings/js)
endif()

foreach(example ladder counterexample)
  add_executable(${example} examples/${example}.c)
  target_link_libraries(${example} PRIVATE static)
endforeach()
if(NOT CMAKE_CROSSCOMPILING)
  add_executable(bench-min-steps bench/min_steps.c bench/students.c)
  target_link_libraries(bench-min-steps PRIVATE static)
endif()

include(cmake/install.cmake)
enable_testing()
if(WORDLADDER_PYTHON)
  add_subdirectory(bindings/python)
endif()
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
