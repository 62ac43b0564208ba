# Embeds the bundled adventures, and the shapes of osrlib's, in the host layer, so that the executable is the whole game.
set(shapes_file ${PROJECT_SOURCE_DIR}/src/host/osrlib_shapes.json)
set(bundled_file ${PROJECT_SOURCE_DIR}/adventures/the-long-shift.txt)
set(second_file ${PROJECT_SOURCE_DIR}/adventures/the-wedding-breakfast.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${bundled_file} ${second_file} ${shapes_file})
file(READ ${shapes_file} shapes)
file(READ ${bundled_file} drawing)
file(READ ${second_file} second)

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/bundled.cpp @ONLY CONTENT [[
#include "host/bundled.hpp"

std::string_view tenfoot::bundled_adventure() { return R"drawing(@drawing@)drawing"; }
std::string_view tenfoot::bundled_adventure(std::string_view name) {
    if (name == "the-wedding-breakfast") return R"drawing(@second@)drawing";
    return name == "the-long-shift" ? bundled_adventure() : "";
}
std::string_view tenfoot::osrlib_shapes() { return R"shapes(@shapes@)shapes"; }
]])
target_sources(tenfoot_host PRIVATE ${PROJECT_BINARY_DIR}/bundled.cpp)
set_source_files_properties(${PROJECT_BINARY_DIR}/bundled.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
