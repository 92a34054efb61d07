jobwheel_test_program(test_base SOURCES BaseTest.cpp)
