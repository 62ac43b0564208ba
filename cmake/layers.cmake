# One static library for each layer. A layer links only to what it may include.
add_library(tenfoot INTERFACE)
add_library(tenfoot::tenfoot ALIAS tenfoot)

set(hot_layers base core crawl habits sim)

function(tenfoot_layer layer)
    tenfoot_sources(sources src/${layer})
    add_library(tenfoot_${layer} STATIC ${sources})
    # g++ optimises by the options that a precompiled header was made with, and not by the file's own.
    if(layer MATCHES "^(base|wire)$" OR (layer IN_LIST hot_layers AND CMAKE_BUILD_TYPE STREQUAL Release))
        tenfoot_target(tenfoot_${layer})
    elseif(layer MATCHES "^(catalog|core|protocol|adventure)$")
        tenfoot_target(tenfoot_${layer} kernel)
    else()
        tenfoot_target(tenfoot_${layer} crawl)
    endif()
    if(layer IN_LIST hot_layers)
        target_compile_options(tenfoot_${layer} PRIVATE ${TENFOOT_FULLY_OPTIMISED})
    elseif(NOT layer STREQUAL wire)
        target_compile_options(tenfoot_${layer} PRIVATE ${TENFOOT_LIGHTLY_OPTIMISED})
    endif()
    target_include_directories(tenfoot_${layer}
        PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
    set_target_properties(tenfoot_${layer} PROPERTIES EXPORT_NAME ${layer})
    set_property(GLOBAL APPEND PROPERTY TENFOOT_LAYERS tenfoot_${layer})
    add_library(tenfoot::${layer} ALIAS tenfoot_${layer})
    list(TRANSFORM ARGN PREPEND tenfoot_)
    target_link_libraries(tenfoot_${layer} PUBLIC ${ARGN})
    target_link_libraries(tenfoot INTERFACE tenfoot_${layer})
endfunction()

tenfoot_layer(base)
tenfoot_layer(wire base)
tenfoot_layer(catalog wire)
tenfoot_layer(core catalog)
tenfoot_layer(protocol core)
tenfoot_layer(adventure protocol)
tenfoot_layer(crawl adventure)
tenfoot_layer(save crawl)
tenfoot_layer(text crawl)
tenfoot_layer(habits crawl)
tenfoot_layer(guide habits text)
tenfoot_layer(sim habits)
if(NOT EMSCRIPTEN)
    find_package(Threads REQUIRED)
    target_link_libraries(tenfoot_sim PUBLIC Threads::Threads)
endif()
tenfoot_layer(analysis sim text)
tenfoot_layer(host save guide analysis)

include(${CMAKE_CURRENT_LIST_DIR}/catalog.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/themes.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/bundled.cmake)

# Boost.JSON is compiled into one file of ours, which is slow enough to be kept out of the unity batches.
find_path(BOOST_JSON_HEADERS boost/json/src.hpp)
if(NOT BOOST_JSON_HEADERS)
    message(FATAL_ERROR "Boost.JSON is missing. Run: sudo apt-get install libboost-json1.81-dev")
endif()
target_include_directories(tenfoot_wire SYSTEM PRIVATE ${BOOST_JSON_HEADERS})
set_source_files_properties(${PROJECT_SOURCE_DIR}/src/wire/parse.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# So is stb's writer of PNG, whose macros must not reach the others.
find_path(STB_HEADERS stb/stb_image_write.h)
if(NOT STB_HEADERS)
    message(FATAL_ERROR "stb is missing. Run: sudo apt-get install libstb-dev")
endif()
target_include_directories(tenfoot_analysis SYSTEM PRIVATE ${STB_HEADERS} ${BOOST_JSON_HEADERS})
set_source_files_properties(${PROJECT_SOURCE_DIR}/src/analysis/maps/bitmap.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

target_compile_options(tenfoot_wire PRIVATE -fno-lto)
# Field tables, in layers that are otherwise fully optimised.
foreach(table core/party_document crawl/view/referee_view crawl/view/view_json sim/assumptions sim/tally)
    set_source_files_properties(${PROJECT_SOURCE_DIR}/src/${table}.cpp
        PROPERTIES COMPILE_OPTIONS "${TENFOOT_LIGHTLY_OPTIMISED}")
endforeach()

# Of the copies of an inline function the linker keeps the first, so the fully optimised layers must come first.
if(CMAKE_INTERPROCEDURAL_OPTIMIZATION AND NOT APPLE)
    list(TRANSFORM hot_layers REPLACE ".+" "$<TARGET_FILE:tenfoot_\\0>" OUTPUT_VARIABLE hot_libraries)
    target_link_options(tenfoot INTERFACE
        "$<BUILD_INTERFACE:LINKER:--whole-archive;${hot_libraries};LINKER:--no-whole-archive>")
    # The same false alarm as -Wrestrict's, when `"text" + string` is inlined at link time.
    target_link_options(tenfoot INTERFACE $<BUILD_INTERFACE:$<$<CXX_COMPILER_ID:GNU>:-Wno-stringop-overflow>>)
endif()

include(${CMAKE_CURRENT_LIST_DIR}/profile.cmake)
