find_package(glm REQUIRED)
find_package(fmt REQUIRED)
# Eigen 5 turns down a request for 3.4, though it serves as well.
find_package(Eigen3 REQUIRED NO_MODULE)
# Only headers of Boost are used, and some distributions ship those without a CMake package.
find_path(BOOST_INCLUDE_DIR boost/container/static_vector.hpp REQUIRED)
find_package(TBB REQUIRED)
find_package(hwy REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tl-expected REQUIRED)
find_path(RAPIDJSON_INCLUDE_DIR rapidjson/encodedstream.h REQUIRED)
# Debian's package and upstream's name their targets differently.
find_package(TinyGLTF REQUIRED NAMES TinyGLTF tinygltf)
set(tinygltf $<IF:$<TARGET_EXISTS:TinyGLTF::TinyGLTF>,TinyGLTF::TinyGLTF,tinygltf::tinygltf>)
find_package(tinyexr REQUIRED)
find_package(assimp REQUIRED)
find_package(meshoptimizer REQUIRED)
find_path(GEOTIFF_INCLUDE_DIR geo_normalize.h PATH_SUFFIXES geotiff libgeotiff REQUIRED)
find_library(GEOTIFF_LIBRARY geotiff REQUIRED)
pkg_check_modules(draco REQUIRED IMPORTED_TARGET GLOBAL draco)
pkg_check_modules(proj REQUIRED IMPORTED_TARGET GLOBAL proj)
pkg_check_modules(webp REQUIRED IMPORTED_TARGET GLOBAL libwebp)
find_package(ZLIB REQUIRED)
pkg_check_modules(tiff REQUIRED IMPORTED_TARGET GLOBAL libtiff-4>=4.5)
pkg_check_modules(spng REQUIRED IMPORTED_TARGET GLOBAL spng)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET GLOBAL stb)

corbel_layer(core core fmt::fmt tl::expected)
target_include_directories(corbel_core SYSTEM PUBLIC ${BOOST_INCLUDE_DIR})
# The parallel loops of Corbel's own programs. The shared library has the game's scheduler in their place, so no layer
# within it may name this one. It is linked whole, since those layers come after it on the linker's line.
corbel_layer(threads threads corbel_core TBB::tbb)
set(threads $<LINK_LIBRARY:WHOLE_ARCHIVE,corbel_threads>)
corbel_layer(math math corbel_core glm::glm)
corbel_layer(terrain terrain corbel_math hwy::hwy)
corbel_layer(blocks blocks corbel_math)
corbel_layer(meshing meshing corbel_terrain corbel_blocks)
corbel_layer(light light corbel_meshing)
corbel_layer(looks looks corbel_meshing PkgConfig::stb)
corbel_layer(structure structure corbel_terrain corbel_blocks hwy::hwy Eigen3::Eigen)
# Eigen's vector code fuses and orders sums by instruction set, which would change the bits. The compiler's does not.
target_compile_definitions(corbel_structure PUBLIC EIGEN_DONT_VECTORIZE)
corbel_layer(physics physics corbel_terrain corbel_blocks hwy::hwy)
target_compile_options(corbel_physics PRIVATE $<$<CONFIG:Release>:-O3>)
corbel_layer(level level corbel_terrain corbel_blocks)
corbel_layer(simulation simulation corbel_level corbel_physics corbel_structure)
corbel_layer(edits edits corbel_level corbel_physics corbel_structure)
corbel_layer(io_base io/base corbel_core)
target_include_directories(corbel_io_base SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIR})
corbel_layer(json io/json corbel_io_base corbel_math nlohmann_json::nlohmann_json)
corbel_layer(native io/native corbel_json corbel_level PkgConfig::spng)
corbel_layer(formats io/formats corbel_native corbel_looks ${threads} ${tinygltf}
             PkgConfig::tiff tinyexr::tinyexr meshoptimizer::meshoptimizer PkgConfig::webp ZLIB::ZLIB)
corbel_embed(corbel_formats io/formats/minecraft/blocks.json minecraft_blocks.inc)
# corbel_helper(NAME [DEPENDENCY...]): the program corbel-NAME, which runs a library apart from Corbel's own process.
function(corbel_helper name)
  add_executable(corbel-${name} helpers/${name}_helper.cpp)
  target_link_libraries(corbel-${name} PRIVATE ${ARGN})
  # A sanitizer's own memory would be past the helper's limit.
  target_compile_options(corbel-${name} PRIVATE -fno-sanitize=all)
  target_link_options(corbel-${name} PRIVATE -fno-sanitize=all)
  set_target_properties(corbel-${name} PROPERTIES AUTOMOC OFF)
  add_dependencies(corbel_formats corbel-${name})
endfunction()
corbel_helper(scene assimp::assimp glm::glm)
corbel_helper(draco PkgConfig::draco)
corbel_helper(map ${GEOTIFF_LIBRARY} PkgConfig::proj)
target_include_directories(corbel-map SYSTEM PRIVATE ${GEOTIFF_INCLUDE_DIR})
file(RELATIVE_PATH helper_folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/corbel)
target_compile_definitions(corbel_formats PRIVATE CORBEL_HELPER_FOLDER="${helper_folder}")

corbel_layer(report report corbel_native corbel_simulation ${threads})
corbel_layer(runtime runtime corbel_native corbel_simulation corbel_looks)

file(GLOB_RECURSE api CONFIGURE_DEPENDS api/*.cpp)
add_library(corbel_engine SHARED ${api})
target_sources(corbel_engine PUBLIC FILE_SET HEADERS BASE_DIRS api FILES api/corbel/corbel.h api/corbel/world.h)
target_compile_features(corbel_engine INTERFACE cxx_std_17)
target_link_libraries(corbel_engine PRIVATE corbel_runtime corbel_light)
target_link_options(corbel_engine PRIVATE LINKER:--no-undefined)
set_target_properties(corbel_engine PROPERTIES OUTPUT_NAME corbel EXPORT_NAME engine VERSION ${PROJECT_VERSION} SOVERSION 0 AUTOMOC OFF)

if(CORBEL_PLAIN_THREADS)
  set_source_files_properties(threads/parallel.cpp PROPERTIES HEADER_FILE_ONLY ON)
  target_sources(corbel_threads PRIVATE ${PROJECT_SOURCE_DIR}/tests/support/plain_threads.cxx)
endif()

# Highway includes these files once for each instruction set.
set_source_files_properties(physics/solver/solver_kernel.cpp structure/linear/block_kernels.cpp terrain/hills.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# The JSON lexer reads a character at a time, through a function that is too long for -O2 to inline. Smoothing has loops
# that only -O3 vectorises, which changes no bit.
set_source_files_properties(io/json/json_stream.cpp terrain/terrain_edit.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
