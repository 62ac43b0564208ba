tenfoot_sources(sources bindings/c)
if(EMSCRIPTEN)
    include(wasm.cmake)
    return()
endif()

add_library(tenfoot_c SHARED ${sources})
add_library(tenfoot::c ALIAS tenfoot_c)
tenfoot_target(tenfoot_c)
target_include_directories(tenfoot_c PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}> $<INSTALL_INTERFACE:include>)
target_compile_options(tenfoot_c PRIVATE ${TENFOOT_LIGHTLY_OPTIMISED})
target_link_libraries(tenfoot_c PRIVATE tenfoot::tenfoot)
if(NOT APPLE)
    target_link_options(tenfoot_c PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()
# Its users need no C++ compiler.
set_target_properties(tenfoot_c PROPERTIES OUTPUT_NAME tenfoot EXPORT_NAME c INTERFACE_COMPILE_FEATURES ""
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
