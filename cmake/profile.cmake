# Profile-guided optimisation, by g++. `tools/guided` builds with `record`, plays some games, and builds with `use`.
set(TENFOOT_PROFILE "" CACHE STRING "record: count what the rules do; use: optimise them by those counts")

if(TENFOOT_PROFILE STREQUAL record)
    set(profile_options -fprofile-generate)
    target_link_options(tenfoot_base INTERFACE $<BUILD_INTERFACE:-fprofile-generate>)
elseif(TENFOOT_PROFILE STREQUAL use)
    # Rules that the games never reached are optimised as usual, and not for size.
    set(profile_options -fprofile-use -fprofile-partial-training -Wno-missing-profile)
elseif(TENFOOT_PROFILE)
    message(FATAL_ERROR "TENFOOT_PROFILE is record, use or empty.")
endif()
foreach(layer ${hot_layers})
    target_compile_options(tenfoot_${layer} PRIVATE ${profile_options})
endforeach()
