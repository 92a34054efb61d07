jobwheel_library(jobwheel_platforms
    SOURCES Adapter.cpp Address.cpp Board.cpp Detection.cpp Fields.cpp Listing.cpp Registry.cpp Replies.cpp
            web/Feed.cpp web/FeedEntry.cpp web/JobLinks.cpp web/PagePostings.cpp web/SchemaOrg.cpp web/SitemapWalk.cpp
            adapters/Ashby.cpp adapters/GenericFeed.cpp adapters/Greenhouse.cpp adapters/JobPosting.cpp
            adapters/Lever.cpp
    USES jobwheel_markup jobwheel_model)
