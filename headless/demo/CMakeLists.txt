jobwheel_library(jobwheel_demo SOURCES BlockingSites.cpp BoardFormats.cpp Demo.cpp DemoSchools.cpp USES jobwheel_api)
jobwheel_resources(jobwheel_demo demo demo.json)
