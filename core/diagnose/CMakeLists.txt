jobwheel_library(jobwheel_diagnose
    SOURCES Diagnoser.cpp ProbeReading.cpp VerdictTable.cpp
    USES jobwheel_fetch)
