# Embeds data/themes/*.txt in the analysis layer, so that the generator reads no file.
file(GLOB theme_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/themes/*.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${theme_files})

set(all_themes "")
foreach(path IN LISTS theme_files)
    file(READ ${path} text)
    string(APPEND all_themes "R\"words(${text})words\"\n")
endforeach()

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/themes_data.cpp @ONLY CONTENT [[
#include "analysis/generation/lexicon.hpp"

using namespace std::string_view_literals;
constinit const std::string_view tenfoot::generation::theme_files = @all_themes@""sv;
]])
target_sources(tenfoot_analysis PRIVATE ${PROJECT_BINARY_DIR}/themes_data.cpp)
set_source_files_properties(${PROJECT_BINARY_DIR}/themes_data.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
