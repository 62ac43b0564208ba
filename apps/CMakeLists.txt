tenfoot_sources(sources apps)
add_executable(tenfoot_cli ${sources})
tenfoot_target(tenfoot_cli)
target_include_directories(tenfoot_cli PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(tenfoot_cli PRIVATE tenfoot::tenfoot)
set_target_properties(tenfoot_cli PROPERTIES OUTPUT_NAME tenfoot RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# CLI11 is slow to compile, so one file includes it, and that file stays out of the unity batches.
find_path(CLI11_HEADERS CLI/CLI.hpp)
if(NOT CLI11_HEADERS)
    message(FATAL_ERROR "CLI11 is missing. Run: sudo apt-get install libcli11-dev")
endif()
target_include_directories(tenfoot_cli SYSTEM PRIVATE ${CLI11_HEADERS})
set_source_files_properties(cli/usage.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
