find_package(PkgConfig REQUIRED)
pkg_check_modules(bullet REQUIRED IMPORTED_TARGET bullet)
find_library(OPENVDB_LIBRARY openvdb REQUIRED)
find_package(Imath REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(benchmarks ${sources})
target_link_libraries(benchmarks PRIVATE corbel_test_support corbel_engine corbel_render corbel_audio PkgConfig::bullet ${OPENVDB_LIBRARY} Imath::Imath)
# OpenVDB's templates share static members with its library, and it crashes on starting if they are hidden.
set_source_files_properties(peers/openvdb_peer.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -fvisibility=default)
set_target_properties(benchmarks PROPERTIES AUTOMOC OFF)
add_dependencies(benchmarks corbel)
