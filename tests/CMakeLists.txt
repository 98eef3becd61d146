pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
find_program(PYTHON python3 REQUIRED)

# Labels: `library` needs only this build; `threads` is what ThreadSanitizer should see.
add_library(test_support STATIC unit/support.c unit/brute_force.c)
target_link_libraries(test_support PUBLIC internals PkgConfig::CMOCKA)

# Every cmocka test takes a state that few of them use.
add_compile_options(-Wno-unused-parameter)

file(GLOB unit_tests CONFIGURE_DEPENDS unit/test_*.c)
foreach(source ${unit_tests})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES LABELS library)
endforeach()
set_tests_properties(test_threads PROPERTIES LABELS "library;threads")
target_link_options(test_no_memory PRIVATE -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=posix_memalign,--wrap=free)

foreach(name test_reader test_many test_analysis)
  add_test(NAME ${name}_portable COMMAND ${name})
  set_tests_properties(${name}_portable PROPERTIES LABELS library ENVIRONMENT WORDLADDER_NO_SIMD=1)
endforeach()

foreach(name list_reader judge_cases)
  add_executable(fuzz_${name} ../fuzz/${name}.c)
  target_link_libraries(fuzz_${name} PRIVATE cli)
  if(WORDLADDER_FUZZ)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    target_sources(fuzz_${name} PRIVATE ../fuzz/replay.c)
  endif()
  file(GLOB corpus CONFIGURE_DEPENDS ../fuzz/corpus/${name}/*)
  add_test(NAME fuzz_${name} COMMAND fuzz_${name} ${corpus})
  set_tests_properties(fuzz_${name} PROPERTIES LABELS library)
endforeach()

file(GLOB program_tests CONFIGURE_DEPENDS cli/test_*.py)
foreach(source ${program_tests})
  get_filename_component(name ${source} NAME_WE)
  add_test(NAME cli_${name} COMMAND ${PYTHON} -B -m unittest ${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/cli)
  set_tests_properties(cli_${name} PROPERTIES
    ENVIRONMENT "WORDLADDER=$<TARGET_FILE:wordladder>;WORDLADDER_SANITIZE=${WORDLADDER_SANITIZE}")
endforeach()
set_tests_properties(cli_test_graph PROPERTIES LABELS threads)
