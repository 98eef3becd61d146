# The program, its man page and its completions.
file(GLOB cli_sources CONFIGURE_DEPENDS cli/*/*.c)
add_library(cli STATIC ${cli_sources})
embed(cli harness cli/runner/drivers/harness.c)
embed(cli c_driver cli/runner/drivers/driver.c)
embed(cli cpp_driver cli/runner/drivers/driver.cpp)
embed(cli java_driver cli/runner/drivers/WordladderDriver.java)
embed(cli js_driver cli/runner/drivers/driver.js)
embed(cli python_driver cli/runner/drivers/wordladder_driver.py)
target_include_directories(cli PUBLIC cli)
target_link_libraries(cli PUBLIC internals ${jansson_library} ${CMAKE_DL_LIBS})
target_compile_definitions(cli PRIVATE
  WORDLADDER_LINE_EDITING=$<AND:$<BOOL:${WORDLADDER_LINE_EDITING}>,$<BOOL:${platform_has_shared_libraries}>>)

add_executable(wordladder cli/main.c)
target_link_libraries(wordladder PRIVATE cli)

if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
  add_executable(generate-manual cli/manual.c)
  target_link_libraries(generate-manual PRIVATE cli)
  set(manual_files wordladder.1 wordladder.bash _wordladder)
  add_custom_command(OUTPUT ${manual_files} COMMAND generate-manual ${manual_files} DEPENDS generate-manual)
  add_custom_target(manual ALL DEPENDS ${manual_files})
endif()
