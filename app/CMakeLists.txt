find_package(CLI11 REQUIRED)

corbel_layer(commands commands corbel_io)

add_executable(corbel main.cpp arguments.cpp)
target_link_libraries(corbel PRIVATE corbel_commands CLI11::CLI11)
target_compile_definitions(corbel PRIVATE CORBEL_VERSION="${PROJECT_VERSION}")
set_target_properties(corbel PROPERTIES AUTOMOC OFF)
