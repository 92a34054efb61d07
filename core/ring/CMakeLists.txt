jobwheel_library(jobwheel_ring
    SOURCES HostLoad.cpp LocalRings.cpp RedisRings.cpp Ring.cpp RingSync.cpp RingWorkers.cpp Wheel.cpp
    USES jobwheel_redis jobwheel_store)
jobwheel_resources(jobwheel_ring ring_scripts
    lua/ring-apply.lua lua/ring-common.lua lua/ring-status.lua lua/ring-tick.lua lua/ring-turn.lua)
