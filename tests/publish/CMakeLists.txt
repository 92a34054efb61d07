add_subdirectory(../consumers ${CMAKE_CURRENT_BINARY_DIR}/consumers)

jobwheel_test_program(test_publish
    SOURCES RedisClientTest.cpp
    USES jobwheel_redis test_consumers)
