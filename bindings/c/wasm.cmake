# Two bare modules, which web/engine/library.js loads: tenfoot.wasm, and the smaller player.wasm of an exported page.
file(STRINGS tenfoot.h functions REGEX "^[a-z].* tenfoot_[a-z_]+\\(")
list(TRANSFORM functions REPLACE ".* (tenfoot_[a-z_]+)\\(.*" "_\\1")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS tenfoot.h)

function(wasm_module name exports)
    add_executable(${name}_wasm ${sources} ${ARGN})
    tenfoot_target(${name}_wasm crawl)
    target_include_directories(${name}_wasm PRIVATE ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/include)
    target_compile_options(${name}_wasm PRIVATE ${TENFOOT_LIGHTLY_OPTIMISED})
    list(JOIN exports , exports)
    # Linking above -O1 would need Binaryen, which gains little.
    target_link_options(${name}_wasm PRIVATE -O1 -g0 --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB
        -sEXPORTED_FUNCTIONS=_malloc,${exports} LINKER:--lto-O3,--stack-first,--compress-relocations,--strip-all)
    set_target_properties(${name}_wasm PROPERTIES
        OUTPUT_NAME ${name} SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()

wasm_module(tenfoot "${functions}")
target_link_libraries(tenfoot_wasm PRIVATE tenfoot::tenfoot)

# The player has the rules compiled again for size, and a desk without the authors' tools. It shares the other layers.
get_property(shared_layers GLOBAL PROPERTY TENFOOT_LAYERS)
foreach(layer base core crawl habits host)
    get_target_property(layer_sources tenfoot_${layer} SOURCES)
    add_library(player_${layer} OBJECT ${layer_sources})
    tenfoot_target(player_${layer} crawl)
    target_include_directories(player_${layer} PRIVATE ${PROJECT_SOURCE_DIR}/include)
    target_compile_options(player_${layer} PRIVATE ${TENFOOT_LIGHTLY_OPTIMISED})
    list(APPEND own_layers $<TARGET_OBJECTS:player_${layer}>)
    list(REMOVE_ITEM shared_layers tenfoot_${layer})
endforeach()
target_compile_definitions(player_host PRIVATE TENFOOT_ONLY_PLAY)
list(FILTER functions EXCLUDE REGEX "^_tenfoot_(check|schema)$|scene|environments|house_rule|fork|sample")
wasm_module(player "${functions}" ${own_layers})
add_dependencies(player_wasm ${shared_layers})
list(TRANSFORM shared_layers REPLACE ".+" "$<TARGET_FILE:\\0>")
target_link_libraries(player_wasm PRIVATE ${shared_layers})
