find_package(PkgConfig REQUIRED)
pkg_check_modules(bullet REQUIRED IMPORTED_TARGET bullet)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(benchmarks ${sources})
target_link_libraries(benchmarks PRIVATE corbel_test_support PkgConfig::bullet)
set_target_properties(benchmarks PROPERTIES AUTOMOC OFF)
add_dependencies(benchmarks corbel)
