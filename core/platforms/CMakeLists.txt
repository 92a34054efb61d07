jobwheel_library(jobwheel_platforms
    SOURCES
        Adapter.cpp Address.cpp Board.cpp Detection.cpp Fields.cpp Listing.cpp Registry.cpp Replies.cpp
        custom/FieldRules.cpp custom/Rule.cpp custom/SiteDocument.cpp custom/SiteRecipe.cpp
        web/Feed.cpp web/FeedEntry.cpp web/JobAddress.cpp web/JobLinks.cpp web/NextPage.cpp web/PagePostings.cpp web/SchemaOrg.cpp
        web/SitemapWalk.cpp
        adapters/AppliTrack.cpp adapters/AppliTrackPosting.cpp adapters/Ashby.cpp adapters/BambooHr.cpp
        adapters/Breezy.cpp adapters/Custom.cpp
        adapters/Edjoin.cpp adapters/GenericFeed.cpp adapters/Greenhouse.cpp adapters/JobPosting.cpp adapters/Lever.cpp
        adapters/PeopleAdmin.cpp adapters/Personio.cpp adapters/Recruitee.cpp adapters/SchoolSpring.cpp
        adapters/SmartRecruiters.cpp adapters/TeachingVacancies.cpp adapters/Teamtailor.cpp adapters/Workable.cpp
        adapters/Workday.cpp adapters/WorkdayFacets.cpp
    USES jobwheel_markup jobwheel_model)
