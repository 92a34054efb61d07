jobwheel_library(jobwheel_publish
    SOURCES BullQueue.cpp PublishRound.cpp Publisher.cpp
    USES jobwheel_redis jobwheel_store)
jobwheel_resources(jobwheel_publish queue_scripts
    lua/queue-add.lua lua/queue-common.lua lua/queue-hold.lua lua/queue-take.lua)
