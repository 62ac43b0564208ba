# The driver that interfaces.py times C++ and C with. It is built only when it is named.
add_executable(time_calls EXCLUDE_FROM_ALL time_calls.cpp)
tenfoot_target(time_calls)
target_link_libraries(time_calls PRIVATE tenfoot::tenfoot tenfoot::c)
set_target_properties(time_calls PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
