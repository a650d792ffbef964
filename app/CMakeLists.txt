find_package(CLI11 REQUIRED)

corbel_layer(commands commands corbel_io)

add_executable(corbel main.cpp arguments.cpp graphical.cpp)
target_link_libraries(corbel PRIVATE corbel_commands corbel_ui CLI11::CLI11)
set_target_properties(corbel PROPERTIES AUTOMOC OFF)
set_source_files_properties(arguments.cpp PROPERTIES COMPILE_DEFINITIONS CORBEL_VERSION="${PROJECT_VERSION}")
