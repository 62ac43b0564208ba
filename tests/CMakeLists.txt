find_package(GTest REQUIRED)

# One executable for each folder of tests, so that an edit relinks little. `support` holds what they share.
file(GLOB folders LIST_DIRECTORIES true RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *)
list(REMOVE_ITEM folders support)

tenfoot_sources(support_sources tests/support)
add_library(test_support STATIC ${support_sources})

function(tenfoot_test_target target)
    tenfoot_target(${target})
    target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_compile_definitions(${target} PRIVATE TENFOOT_ROOT="${PROJECT_SOURCE_DIR}")
    target_link_libraries(${target} PRIVATE tenfoot::tenfoot GTest::gtest_main)
endfunction()

tenfoot_test_target(test_support)
if(TENFOOT_PRECOMPILE)
    target_precompile_headers(test_support PRIVATE <gtest/gtest.h> ${crawl_headers})
endif()

foreach(folder IN LISTS folders)
    tenfoot_sources(sources tests/${folder})
    if(sources)
        add_executable(test_${folder} ${sources})
        target_link_libraries(test_${folder} PRIVATE test_support)
        tenfoot_test_target(test_${folder})
        if(TENFOOT_PRECOMPILE)
            target_precompile_headers(test_${folder} REUSE_FROM test_support)
        endif()
        add_test(NAME ${folder} COMMAND test_${folder} --gtest_brief=1)
    endif()
endforeach()
target_link_libraries(test_c_library PRIVATE tenfoot::c)
