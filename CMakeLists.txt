cmake_minimum_required(VERSION 3.25)
project(tenfoot VERSION 0.1.0 DESCRIPTION "A deterministic B/X rules engine" LANGUAGES CXX)

option(TENFOOT_BUILD_APPS "Build the tenfoot executable" ${PROJECT_IS_TOP_LEVEL})
option(TENFOOT_BUILD_TESTS "Build the tests and examples" OFF)
option(TENFOOT_STRICT "Treat warnings as errors" OFF)
option(TENFOOT_PRECOMPILE "Precompile the standard headers" OFF)

include(cmake/targets.cmake)
include(cmake/layers.cmake)

if(TENFOOT_BUILD_APPS)
    add_subdirectory(apps)
endif()
if(TENFOOT_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(examples)
endif()
