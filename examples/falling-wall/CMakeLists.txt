cmake_minimum_required(VERSION 3.25)
project(FallingWall LANGUAGES C)

find_package(Corbel 0.1 REQUIRED)
add_executable(falling-wall main.c)
target_link_libraries(falling-wall PRIVATE Corbel::engine)
