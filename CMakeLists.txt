cmake_minimum_required(VERSION 3.25)
project(Corbel VERSION 0.1.0 LANGUAGES CXX)

option(CORBEL_TESTS "Build the tests" OFF)
option(CORBEL_BENCHMARKS "Build the benchmarks, which need Bullet" OFF)
option(CMAKE_AUTOMOC "Run moc on the Qt layers" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE_PROGRAM})
endif()

# A fused multiply-add rounds differently, so contraction would make results depend on the processor.
add_compile_options(-ffp-contract=off -fno-math-errno)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -Werror)
include_directories(${PROJECT_SOURCE_DIR})

# corbel_layer(NAME FOLDER [DEPENDENCY...]): a static library of every source in FOLDER.
function(corbel_layer name folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
  add_library(corbel_${name} STATIC ${sources})
  target_link_libraries(corbel_${name} PUBLIC ${ARGN})
  set_target_properties(corbel_${name} PROPERTIES AUTOMOC OFF)
endfunction()

add_subdirectory(engine)
add_subdirectory(app)
if(CORBEL_TESTS OR CORBEL_BENCHMARKS)
  add_subdirectory(tests/support)
endif()
if(CORBEL_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(CORBEL_BENCHMARKS)
  add_subdirectory(tests/benchmarks)
endif()
