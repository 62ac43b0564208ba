# Only the rules and the bots repay the optimiser's time. Sparing the rest shortens a release build.
# In a page it is their size that counts.
set(TENFOOT_LIGHTLY_OPTIMISED $<$<CONFIG:Release>:$<IF:$<PLATFORM_ID:Emscripten>,-Oz,-O1>> -fno-lto)
# The rules' loops run over a handful of creatures, so vectors and unrolling cost more than they save.
set(short_loops -fno-tree-vectorize -fno-tree-loop-distribute-patterns -fno-peel-loops)
# A rule is many small functions, and calling one costs as much as what it does.
set(more_inlining --param=max-inline-insns-auto=80 --param=max-inline-insns-single=300 --param=inline-unit-growth=300)
# At -O3, g++ 12 wrongly warns of an overlap in `"text" + string` (its bug 105329).
set(TENFOOT_FULLY_OPTIMISED $<$<CONFIG:Release>:-O3> $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
    "$<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:${short_loops};${more_inlining}>")

# A cross compiler must not see this machine's own headers, so it is given links to the libraries that are only headers.
if(CMAKE_CROSSCOMPILING)
    set(borrowed ${PROJECT_BINARY_DIR}/borrowed)
    file(MAKE_DIRECTORY ${borrowed})
    foreach(header boost/json.hpp fmt/format.h CLI/CLI.hpp stb/stb_image_write.h)
        cmake_path(GET header PARENT_PATH library)
        find_path(${library}_home ${header} PATHS /usr/include /usr/local/include /opt/homebrew/include
            NO_CMAKE_FIND_ROOT_PATH)
        if(${library}_home)
            file(CREATE_LINK ${${library}_home}/${library} ${borrowed}/${library} SYMBOLIC)
        endif()
    endforeach()
    include_directories(SYSTEM ${borrowed})
    set(BOOST_JSON_HEADERS ${borrowed})
    set(CLI11_HEADERS ${borrowed})
    set(STB_HEADERS ${borrowed})
endif()

# So that a program or a library is one file, which needs none of the compiler's beside it.
if(MINGW)
    add_link_options(-static)
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
endif()

if(TENFOOT_CACHE)
    find_program(CCACHE ccache REQUIRED)
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_DEPEND=1 CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fpch-deps> "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
endif()

# Settings that every target of ours shares. A second argument names its precompiled headers: kernel or crawl.
function(tenfoot_target target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES
        CXX_EXTENSIONS OFF CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
    if(NOT EMSCRIPTEN AND NOT WIN32)
        set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
        # An executable would get -fPIE, and so could not share a precompiled header with the libraries.
        target_compile_options(${target} PRIVATE -fPIC)
    endif()
    # Records are built with designated initialisers, which leave out the fields that keep their defaults.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-missing-field-initializers)
    # g++ 12 sees uninitialised strings inside every std::optional that it inlines at -O1.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
    if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
        # g++ would clear each small struct with `rep stos`, which is slow to start.
        target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-mstringop-strategy=libcall>)
    endif()
    # Clang says so of each loop that it will not unroll as asked.
    target_compile_options(${target} PRIVATE $<$<PLATFORM_ID:Emscripten>:-Wno-pass-failed>)
    if(TENFOOT_STRICT)
        target_compile_options(${target} PRIVATE -Werror)
    endif()
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
    target_compile_definitions(${target} PRIVATE FMT_HEADER_ONLY)
    if(TENFOOT_PRECOMPILE AND ARGC GREATER 1)
        target_precompile_headers(${target} REUSE_FROM tenfoot_${ARGV1}_headers)
    endif()
endfunction()

function(tenfoot_sources variable folder)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
    set(${variable} ${found} PARENT_SCOPE)
endfunction()

# Two sets of headers are compiled once: what the kernel's layers build on, and what everything above the protocol does.
set(kernel_headers <algorithm> <array> <atomic> <functional> <map> <memory> <numeric> <optional> <ranges> <span>
    <stdexcept> <string> <unordered_map> <variant> <vector> <tenfoot/catalog/catalog.hpp> <tenfoot/wire/codec.hpp>)
set(crawl_headers ${kernel_headers} <tenfoot/adventure/adventure.hpp> <tenfoot/crawl/session.hpp>
    <tenfoot/crawl/view.hpp> <tenfoot/protocol/commands.hpp> <tenfoot/protocol/events.hpp>)
if(TENFOOT_PRECOMPILE)
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
    foreach(set kernel crawl)
        add_library(tenfoot_${set}_headers OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
        tenfoot_target(tenfoot_${set}_headers)
        target_compile_options(tenfoot_${set}_headers PRIVATE ${TENFOOT_LIGHTLY_OPTIMISED})
        target_include_directories(tenfoot_${set}_headers PRIVATE ${PROJECT_SOURCE_DIR}/include)
        target_precompile_headers(tenfoot_${set}_headers PRIVATE ${${set}_headers})
        set_target_properties(tenfoot_${set}_headers PROPERTIES UNITY_BUILD OFF)
    endforeach()
endif()
