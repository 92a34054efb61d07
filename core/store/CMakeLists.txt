jobwheel_library(jobwheel_store
    SOURCES
        AiStore.cpp AlertStore.cpp BarrenPageStore.cpp Counters.cpp Database.cpp DatabaseCopy.cpp DatabaseUrl.cpp
        DiagnosisStore.cpp DuplicateLinks.cpp LeaseStore.cpp Migrations.cpp NodeStore.cpp OutboxStore.cpp Paging.cpp
        PlatformStore.cpp PostingRecord.cpp PostingSearch.cpp PostingStore.cpp RingStore.cpp RunStore.cpp Session.cpp
        SourceStore.cpp Vacancy.cpp
    USES jobwheel_model Qt6::Sql)
jobwheel_resources(jobwheel_store migrations migrations/001_initial.sql)
