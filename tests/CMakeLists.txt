find_package(GTest REQUIRED)

# corbel_tests(NAME FOLDER [DEPENDENCY...]): a GoogleTest program of every source under FOLDER.
function(corbel_tests name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE corbel_test_support GTest::gmock GTest::gtest_main ${ARGN})
  target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-O1>)
  set_target_properties(${name} PROPERTIES AUTOMOC OFF)
  add_dependencies(${name} corbel)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES TIMEOUT 300)
endfunction()

corbel_tests(scenario_tests scenarios)
corbel_tests(engine_tests engine)
corbel_tests(editor_tests editor corbel_scene)
corbel_tests(app_tests app)

find_package(Qt6 REQUIRED COMPONENTS Test)
file(GLOB sources CONFIGURE_DEPENDS window/*)
add_executable(window_tests ${sources})
target_link_libraries(window_tests PRIVATE corbel_test_support corbel_ui Qt6::Test)
target_compile_options(window_tests PRIVATE $<$<CONFIG:Release>:-O1>)
add_dependencies(window_tests corbel)
add_test(NAME Window COMMAND window_tests)
add_test(NAME Window.At150Percent COMMAND window_tests placeBreakDigAndUndo)
# One display has one keyboard focus.
set_tests_properties(Window Window.At150Percent PROPERTIES RESOURCE_LOCK display TIMEOUT 600)
set_tests_properties(Window.At150Percent PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=1.5)
