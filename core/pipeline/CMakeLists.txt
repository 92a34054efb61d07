jobwheel_library(jobwheel_pipeline
    SOURCES
        ClosingGuard.cpp Harvest.cpp HealthRules.cpp JobReader.cpp LeaseKeeper.cpp ListingReader.cpp Preview.cpp
        ScrapePlan.cpp ScrapeWrites.cpp SourceScrape.cpp SourceScraper.cpp
    USES jobwheel_ai jobwheel_fetch jobwheel_normalize jobwheel_platforms jobwheel_store)
