# One static library for each layer. A layer links only to what it may include.
add_library(tenfoot INTERFACE)
add_library(tenfoot::tenfoot ALIAS tenfoot)

function(tenfoot_layer layer)
    tenfoot_sources(sources src/${layer})
    add_library(tenfoot_${layer} STATIC ${sources})
    tenfoot_target(tenfoot_${layer})
    target_include_directories(tenfoot_${layer}
        PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>
        PRIVATE ${PROJECT_SOURCE_DIR}/src)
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
tenfoot_layer(sim crawl)
find_package(Threads REQUIRED)
target_link_libraries(tenfoot_sim PUBLIC Threads::Threads)
tenfoot_layer(analysis sim)
tenfoot_layer(host save text analysis)

include(${CMAKE_CURRENT_LIST_DIR}/catalog.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/bundled.cmake)

# Boost.JSON is compiled into one file of ours, which is slow enough to be kept out of the unity batches.
find_path(BOOST_JSON_HEADERS boost/json/src.hpp)
if(NOT BOOST_JSON_HEADERS)
    message(FATAL_ERROR "Boost.JSON is missing. Run: sudo apt-get install libboost-json1.81-dev")
endif()
target_include_directories(tenfoot_wire SYSTEM PRIVATE ${BOOST_JSON_HEADERS})
set_source_files_properties(${PROJECT_SOURCE_DIR}/src/wire/parse.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Only the rules and the bots repay the optimiser's time. Sparing the rest shortens a release build.
foreach(layer catalog protocol adventure save text host analysis)
    target_compile_options(tenfoot_${layer} PRIVATE ${TENFOOT_LIGHTLY_OPTIMISED})
endforeach()
foreach(layer base core crawl sim)
    # At -O3, g++ 12 wrongly warns of an overlap in `"text" + string` (its bug 105329).
    target_compile_options(tenfoot_${layer} PRIVATE $<$<CONFIG:Release>:-O3> $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
endforeach()
target_compile_options(tenfoot_wire PRIVATE -fno-lto)
foreach(table core/party_document crawl/view/referee_view crawl/view/view_json sim/tally)
    set_source_files_properties(${PROJECT_SOURCE_DIR}/src/${table}.cpp
        PROPERTIES COMPILE_OPTIONS "${TENFOOT_LIGHTLY_OPTIMISED}")
endforeach()
