# A project of its own, because every library under test has to be built again with clang's instrumentation.
cmake_minimum_required(VERSION 3.25)
project(JobwheelFuzz LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
set(JOBWHEEL_CONSOLE OFF)
set(JOBWHEEL_TESTS OFF)
add_compile_options(-O0 -gline-tables-only -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all
    -D_GLIBCXX_ASSERTIONS -DQT_FORCE_ASSERTS)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
add_subdirectory(../.. jobwheel EXCLUDE_FROM_ALL)

add_executable(jobwheel-fuzz Targets.cpp ../../core/fetch/RobotsRules.cpp)
target_link_libraries(jobwheel-fuzz PRIVATE jobwheel_normalize jobwheel_platforms)
target_link_options(jobwheel-fuzz PRIVATE -fsanitize=fuzzer,address,undefined)
