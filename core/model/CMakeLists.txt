jobwheel_library(jobwheel_model
    SOURCES Csv.cpp Http.cpp Posting.cpp RawPosting.cpp Source.cpp
    USES jobwheel_base)
