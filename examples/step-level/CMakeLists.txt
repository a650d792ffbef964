cmake_minimum_required(VERSION 3.25)
project(StepLevel LANGUAGES CXX)

find_package(Corbel 0.1 REQUIRED)
add_executable(step-level main.cpp)
target_link_libraries(step-level PRIVATE Corbel::engine)
