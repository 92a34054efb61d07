add_subdirectory(api)
add_subdirectory(demo)
add_subdirectory(cli)

add_executable(jobwheel main.cpp)
target_link_libraries(jobwheel PRIVATE jobwheel_cli)
target_precompile_headers(jobwheel REUSE_FROM jobwheel_pch)
set_target_properties(jobwheel PROPERTIES AUTOMOC OFF)
