jobwheel_test_program(test_platforms
    SOURCES AdaptersTest.cpp AppliTrackTest.cpp BoardVariantsTest.cpp CustomSiteTest.cpp DetectionTest.cpp
            FakeBoard.cpp FeedTest.cpp JobPostingTest.cpp MarkupTest.cpp PagingTest.cpp RecordingsTest.cpp
    USES jobwheel_platforms ZLIB::ZLIB)
