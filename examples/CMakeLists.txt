add_executable(achievements achievements/achievements.cpp)
tenfoot_target(achievements)
target_link_libraries(achievements PRIVATE tenfoot::tenfoot)

# The third door is opened after a save and a load, so the badge shows that the count was kept.
add_test(NAME achievements COMMAND achievements)
set_tests_properties(achievements PROPERTIES PASS_REGULAR_EXPRESSION
    "Saved and loaded\\.[^!]*Achievement: Doorman![^!]*Achievement: Finders Keepers![^!]*$")

add_executable(first_delve first_delve/first_delve.cpp)
tenfoot_target(first_delve)
target_link_libraries(first_delve PRIVATE tenfoot::tenfoot)
add_test(NAME first_delve COMMAND first_delve)

add_executable(from_c from_c/from_c.c)
target_compile_options(from_c PRIVATE -std=c99 -Wall -Wextra -Wpedantic -Werror)
target_link_libraries(from_c PRIVATE tenfoot::c)
set_target_properties(from_c PROPERTIES LINKER_LANGUAGE CXX)  # So that a sanitizer's runtime is linked.
add_test(NAME from_c COMMAND from_c)
