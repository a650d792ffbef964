corbel_layer(test_support . corbel_io corbel_meshing)
set_source_files_properties(scratch.cpp PROPERTIES COMPILE_DEFINITIONS
  "CORBEL_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";CORBEL_PROGRAM=\"${PROJECT_BINARY_DIR}/corbel\"")
find_package(Eigen3 REQUIRED NO_MODULE)
target_link_libraries(corbel_test_support PUBLIC Eigen3::Eigen)
