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
