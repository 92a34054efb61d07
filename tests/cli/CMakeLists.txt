jobwheel_test_program(test_cli
    SOURCES CommandChecks.cpp ManualTest.cpp OfflineCommandsTest.cpp SourceFileTest.cpp StoreCommandsTest.cpp
    USES jobwheel_service test_servers)
add_dependencies(test_cli jobwheel)
