set(TENFOOT_LIGHTLY_OPTIMISED $<$<CONFIG:Release>:-O1> -fno-lto)

# Settings that every target of ours shares.
function(tenfoot_target target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES
        CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
    # An executable would get -fPIE, and so could not share a precompiled header with the libraries.
    target_compile_options(${target} PRIVATE -fPIC)
    # Records are built with designated initialisers, which leave out the fields that keep their defaults.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-missing-field-initializers)
    # g++ 12 sees uninitialised strings inside every std::optional that it inlines at -O1.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
    if(TENFOOT_STRICT)
        target_compile_options(${target} PRIVATE -Werror)
    endif()
    target_compile_definitions(${target} PRIVATE FMT_HEADER_ONLY)
    if(TENFOOT_PRECOMPILE AND NOT ARGV1 STREQUAL NO_PRECOMPILE)
        target_precompile_headers(${target} REUSE_FROM tenfoot_precompiled)
    endif()
endfunction()

function(tenfoot_sources variable folder)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
    set(${variable} ${found} PARENT_SCOPE)
endfunction()

if(TENFOOT_PRECOMPILE)
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
    add_library(tenfoot_precompiled OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
    tenfoot_target(tenfoot_precompiled NO_PRECOMPILE)
    target_precompile_headers(tenfoot_precompiled PRIVATE
        <algorithm> <array> <atomic> <functional> <map> <memory> <numeric> <optional> <ranges> <span> <stdexcept> <string>
        <unordered_map> <variant> <vector>)
endif()
