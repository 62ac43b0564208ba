# `cmake --install` and `cpack`: the headers, the libraries, the executable and a config file for find_package.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

get_property(layers GLOBAL PROPERTY TENFOOT_LAYERS)
install(TARGETS tenfoot ${layers} EXPORT tenfoot)
install(DIRECTORY include/tenfoot TYPE INCLUDE)
if(TENFOOT_BUILD_C)
    install(TARGETS tenfoot_c EXPORT tenfoot)
    install(FILES bindings/c/tenfoot.h TYPE INCLUDE)
endif()
if(TENFOOT_BUILD_APPS)
    install(TARGETS tenfoot_cli)
    install(FILES build/web/index.html DESTINATION share/tenfoot OPTIONAL)
endif()

# The catalog is embedded in the library, so its licence goes wherever the library does.
install(FILES LICENSE README.md TYPE DOC)
install(FILES data/LICENSE TYPE DOC RENAME OGL.txt)

# g++'s link-time code can be read only by the version that wrote it, so installing turns it into machine code.
# g++ 12 crashes if it partitions a relocatable link.
if(CMAKE_INTERPROCEDURAL_OPTIMIZATION AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    list(TRANSFORM hot_layers PREPEND tenfoot_ OUTPUT_VARIABLE link_time_layers)
    foreach(layer ${link_time_layers})
        install(CODE "
            set(library \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_LIBDIR}/$<TARGET_FILE_NAME:${layer}>\")
            set(object \"${PROJECT_BINARY_DIR}/${layer}.o\")
            execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND \"${CMAKE_CXX_COMPILER}\" -r -w -flto -flto-partition=none
                -flinker-output=nolto-rel -o \"\${object}\" -Wl,--whole-archive \"$<TARGET_FILE:${layer}>\")
            file(REMOVE \"\${library}\")
            execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND \"${CMAKE_AR}\" rcs \"\${library}\" \"\${object}\")")
    endforeach()
endif()

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/tenfoot)
install(EXPORT tenfoot NAMESPACE tenfoot:: FILE tenfoot-targets.cmake DESTINATION ${config_folder})
write_basic_package_version_file(tenfoot-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/tenfoot-config.cmake ${PROJECT_BINARY_DIR}/tenfoot-config-version.cmake DESTINATION ${config_folder})

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_FILE_NAME tenfoot-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
include(CPack)
