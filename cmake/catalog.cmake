# Embeds data/*.json in the catalog layer, so that the library reads no file.
file(GLOB catalog_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/*.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${catalog_files})

set(definitions "")
foreach(path IN LISTS catalog_files)
    cmake_path(GET path STEM name)
    file(READ ${path} text)
    string(APPEND definitions "constinit const std::string_view ${name} = R\"json(${text})json\"sv;\n")
endforeach()

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/catalog_data.cpp @ONLY CONTENT [[
#include "catalog/data.hpp"

namespace tenfoot::data {
using namespace std::string_view_literals;
@definitions@
}
]])
target_sources(tenfoot_catalog PRIVATE ${PROJECT_BINARY_DIR}/catalog_data.cpp)
set_source_files_properties(${PROJECT_BINARY_DIR}/catalog_data.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
