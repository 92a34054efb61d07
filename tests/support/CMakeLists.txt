jobwheel_test_library(test_support SOURCES ManualClock.cpp Suite.cpp TestSite.cpp)
target_compile_definitions(test_support PRIVATE
    JOBWHEEL_SOURCE_DIR="${PROJECT_SOURCE_DIR}" JOBWHEEL_BINARY_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

jobwheel_test_library(test_main SOURCES Main.cpp USES test_support)
