jobwheel_test_program(test_core
    SOURCES
        DetailPagesTest.cpp SchedulerTest.cpp ScrapeTest.cpp SettingsTest.cpp ShutdownTest.cpp StoreTest.cpp
        TestNode.cpp
    USES jobwheel_service test_servers)
