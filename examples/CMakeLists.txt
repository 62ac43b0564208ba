add_executable(achievements achievements/achievements.cpp)
tenfoot_target(achievements)
target_link_libraries(achievements PRIVATE tenfoot::tenfoot)

# The third door is opened after a save and a load, so the badge shows that the count was kept.
add_test(NAME achievements COMMAND achievements)
set_tests_properties(achievements PROPERTIES PASS_REGULAR_EXPRESSION
    "Saved and loaded\\.[^!]*Achievement: Doorman![^!]*Achievement: Finders Keepers![^!]*$")
