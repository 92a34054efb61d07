jobwheel_library(jobwheel_schedule
    SOURCES DueRule.cpp PlatformClaim.cpp PlatformRun.cpp PlatformRunner.cpp PlatformTimers.cpp RunTally.cpp
    USES jobwheel_pipeline)
