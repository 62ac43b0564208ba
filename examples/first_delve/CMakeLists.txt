# A project of its own, built against an installed Tenfoot.
cmake_minimum_required(VERSION 3.25)
project(first_delve CXX)

find_package(tenfoot REQUIRED)
add_executable(first_delve first_delve.cpp)
target_link_libraries(first_delve PRIVATE tenfoot::tenfoot)
