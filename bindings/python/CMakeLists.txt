# The Python package. It is put together in python/wordladder of the build folder, and pip installs the same files.

# The interpreter is asked first, since an older CMake cannot find the headers of a free-threaded one.
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter)
execute_process(COMMAND ${Python_EXECUTABLE} -c "import sysconfig; print(sysconfig.get_config_var('Py_GIL_DISABLED'))"
                OUTPUT_VARIABLE gil_is_disabled OUTPUT_STRIP_TRAILING_WHITESPACE)
if(gil_is_disabled STREQUAL "1")
  message(FATAL_ERROR "wordladder does not support free-threaded Python, which ${Python_EXECUTABLE} is: the package "
                      "uses the stable ABI and needs the GIL. Install it with a standard build of Python 3.10 or "
                      "later, such as python3.14 in place of python3.14t.")
endif()
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
set(package ${PROJECT_BINARY_DIR}/python/wordladder)

file(GLOB core_sources CONFIGURE_DEPENDS core/*.c)
add_library(python_core MODULE ${core_sources} ${library_parts})
target_include_directories(python_core PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(python_core PRIVATE Python::Module ${dependency_archives} ${platform_hide_archives})
set_target_properties(python_core PROPERTIES PREFIX "" OUTPUT_NAME _core SUFFIX .abi3.so
                                             LIBRARY_OUTPUT_DIRECTORY ${package})

set(site ${PROJECT_SOURCE_DIR}/drivers/wordladder_site.py)
file(GLOB python_sources CONFIGURE_DEPENDS wordladder/*.py* wordladder/py.typed)
file(MAKE_DIRECTORY ${package})
file(CREATE_LINK ${site} ${package}/_site.py SYMBOLIC)
foreach(source ${python_sources})
  get_filename_component(name ${source} NAME)
  file(CREATE_LINK ${source} ${package}/${name} SYMBOLIC)
endforeach()

if(SKBUILD)
  install(TARGETS python_core DESTINATION wordladder COMPONENT python)
  install(FILES ${python_sources} DESTINATION wordladder COMPONENT python)
  install(FILES ${site} RENAME _site.py DESTINATION wordladder COMPONENT python)
endif()

if(NOT BUILD_TESTING OR WORDLADDER_SANITIZE MATCHES thread)
  return()
endif()
set(environment PYTHONPATH=${PROJECT_BINARY_DIR}/python)
if(WORDLADDER_PROGRAM)
  list(APPEND environment WORDLADDER=$<TARGET_FILE:wordladder>)
endif()
# The interpreter is not built with the sanitizers, so their runtime must be loaded before it.
if(WORDLADDER_SANITIZE MATCHES address)
  execute_process(COMMAND ${CMAKE_C_COMPILER} -print-file-name=libasan.so OUTPUT_VARIABLE runtime
                  OUTPUT_STRIP_TRAILING_WHITESPACE)
  list(APPEND environment LD_PRELOAD=${runtime} PYTHONMALLOC=malloc ASAN_OPTIONS=leak_check_at_exit=0)
endif()
file(GLOB python_tests CONFIGURE_DEPENDS tests/test_*.py)
foreach(source ${python_tests})
  get_filename_component(name ${source} NAME_WE)
  add_test(NAME python_${name} COMMAND Python::Interpreter -B -m unittest ${name}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/tests)
  set_tests_properties(python_${name} PROPERTIES ENVIRONMENT "${environment}")
endforeach()
