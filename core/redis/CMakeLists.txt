jobwheel_library(jobwheel_redis
    SOURCES RedisClient.cpp RedisConnection.cpp RedisScript.cpp RedisUrl.cpp
    USES jobwheel_base PkgConfig::hiredis Qt6::Network)
