# Embeds the bundled adventures, and the shapes of osrlib's, in the host layer, so that the executable is the whole game.
set(shapes_file ${PROJECT_SOURCE_DIR}/src/host/osrlib_shapes.json)
file(GLOB bundled_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/adventures/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${bundled_files} ${shapes_file})
file(READ ${shapes_file} shapes)
set(cases "")
foreach(file IN LISTS bundled_files)
    cmake_path(GET file STEM name)
    file(READ ${file} text)
    string(APPEND cases "    if (name == \"${name}\") return R\"drawing(${text})drawing\";\n")
endforeach()

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/bundled.cpp @ONLY CONTENT [[
#include "host/bundled.hpp"

std::string_view tenfoot::bundled_file(std::string_view name) {
@cases@    return "";
}
std::string_view tenfoot::osrlib_shapes() { return R"shapes(@shapes@)shapes"; }
]])
target_sources(tenfoot_host PRIVATE ${PROJECT_BINARY_DIR}/bundled.cpp)
set_source_files_properties(${PROJECT_BINARY_DIR}/bundled.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
