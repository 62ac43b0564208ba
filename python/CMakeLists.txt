find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
    OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_package(nanobind CONFIG REQUIRED)

# The package is put together in the build folder, where the tests import it.
set(package ${CMAKE_CURRENT_BINARY_DIR}/tenfoot)

tenfoot_sources(sources python/bindings)
nanobind_add_module(_core NB_SUPPRESS_WARNINGS NOMINSIZE ${sources})
tenfoot_target(_core)
target_compile_options(_core PRIVATE ${TENFOOT_LIGHTLY_OPTIMISED})
# These are on the path of every view.
set_source_files_properties(bindings/objects.cpp bindings/shortcuts.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
target_link_libraries(_core PRIVATE tenfoot::tenfoot)
set_target_properties(_core PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${package})
set_target_properties(nanobind-static PROPERTIES UNITY_BUILD OFF INTERPROCEDURAL_OPTIMIZATION OFF EXPORT_COMPILE_COMMANDS OFF)

set(generated model.py commands.py events.py views.py guide.py adventures.py)
list(TRANSFORM generated PREPEND ${package}/)
add_custom_command(OUTPUT ${generated}
    COMMAND ${Python_EXECUTABLE} ${CMAKE_CURRENT_SOURCE_DIR}/generate.py $<TARGET_FILE:tenfoot_cli> ${package}
    DEPENDS tenfoot_cli generate.py)
add_custom_target(tenfoot_python ALL
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${CMAKE_CURRENT_SOURCE_DIR}/tenfoot ${package}
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/web/client ${package}/server/static
    DEPENDS _core ${generated})

if(SKBUILD)
    install(TARGETS _core DESTINATION tenfoot)
    install(FILES ${generated} DESTINATION tenfoot)
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/web/client/ DESTINATION tenfoot/server/static)
    install(TARGETS tenfoot_cli DESTINATION ${SKBUILD_SCRIPTS_DIR})
    install(FILES ${PROJECT_SOURCE_DIR}/build/web/index.html DESTINATION ${SKBUILD_DATA_DIR}/share/tenfoot OPTIONAL)
endif()
