jobwheel_test_program(test_ai
    SOURCES AiParserTest.cpp AiScrapeTest.cpp ChatServer.cpp GroundingTest.cpp
    USES jobwheel_ai test_servers)
add_dependencies(test_ai jobwheel)
