find_package(GTest REQUIRED)

set(test_seconds 300)
if(CORBEL_PLAIN_THREADS)
  # ThreadSanitizer is many times slower.
  set(test_seconds 900)
endif()

# corbel_tests(NAME FOLDER [DEPENDENCY...]): a GoogleTest program of every source under FOLDER.
function(corbel_tests name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX /tests/editor/ui/)
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE corbel_test_support GTest::gmock GTest::gtest_main ${ARGN})
  target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-O1>)
  set_target_properties(${name} PROPERTIES AUTOMOC OFF)
  if(CORBEL_EDITOR)
    add_dependencies(${name} corbel)
  endif()
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES TIMEOUT ${test_seconds})
endfunction()

# Their own encoders make the packed files of the tests.
corbel_tests(engine_tests engine corbel_edits PkgConfig::draco)
corbel_tests(api_tests api corbel_engine)
find_package(assimp REQUIRED)
corbel_tests(editor_tests editor corbel_scene corbel_audio assimp::assimp)
if(NOT CORBEL_EDITOR)
  return()
endif()
corbel_tests(app_tests app corbel_engine Qt6::Core)

add_executable(step-level ${PROJECT_SOURCE_DIR}/examples/step-level/main.cpp)
target_link_libraries(step-level PRIVATE corbel_engine)
set_target_properties(step-level PROPERTIES AUTOMOC OFF)
add_test(NAME Install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/scripts/install_test.sh ${PROJECT_BINARY_DIR} ${PROJECT_SOURCE_DIR})
# Debian's own Python, which has the jsonschema package.
add_test(NAME Schemas COMMAND /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/scripts/schema_test.py $<TARGET_FILE:corbel> ${PROJECT_SOURCE_DIR})
add_test(NAME Translations COMMAND ${PROJECT_SOURCE_DIR}/scripts/translations --check)

find_package(Qt6 REQUIRED COMPONENTS Test)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS editor/ui/*)
add_executable(window_tests ${sources})
target_link_libraries(window_tests PRIVATE corbel_test_support corbel_ui Qt6::Test)
target_compile_options(window_tests PRIVATE $<$<CONFIG:Release>:-O1>)
add_dependencies(window_tests corbel)
add_test(NAME Window COMMAND window_tests)
foreach(scale 1.5 2)
  add_test(NAME Window.AtScale${scale} COMMAND window_tests placeBreakDigAndUndo)
  set_tests_properties(Window.AtScale${scale} PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=${scale})
endforeach()
# One display has one keyboard focus.
set_tests_properties(Window Window.AtScale1.5 Window.AtScale2 PROPERTIES RESOURCE_LOCK display TIMEOUT 1200)
# The longest start first, or one core would idle through them at the end.
set_tests_properties(Window PROPERTIES COST 300)
set_tests_properties(Schemas PROPERTIES COST 120)
