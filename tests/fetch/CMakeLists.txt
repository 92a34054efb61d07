jobwheel_test_program(test_fetch
    SOURCES
        AddressGuardTest.cpp BlockSignsTest.cpp BrowserTest.cpp HttpClientTest.cpp PolitenessTest.cpp
        RobotsRulesTest.cpp SharedPolitenessTest.cpp WebFetcherTest.cpp
    USES jobwheel_fetch test_servers)
