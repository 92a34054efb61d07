jobwheel_test_program(test_ai SOURCES AiParserTest.cpp ChatServer.cpp GroundingTest.cpp USES jobwheel_ai)
