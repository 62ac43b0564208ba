# A project of its own, built against an installed Tenfoot.
cmake_minimum_required(VERSION 3.25)
project(from_c C)

find_package(tenfoot REQUIRED)
add_executable(from_c from_c.c)
target_link_libraries(from_c PRIVATE tenfoot::c)
