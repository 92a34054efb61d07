jobwheel_library(jobwheel_service
    SOURCES
        Cleanup.cpp NodeBeacon.cpp ReadyProbe.cpp Service.cpp Settings.cpp SettingsReader.cpp Shutdown.cpp
        SourceCatalog.cpp SourceEdits.cpp SourceImport.cpp Webhook.cpp
        sourcefile/CsvReader.cpp sourcefile/JsonSources.cpp sourcefile/SourceFile.cpp sourcefile/SourceRows.cpp
        sourcefile/TableSources.cpp
    USES jobwheel_diagnose jobwheel_publish jobwheel_ring jobwheel_schedule Qt6::Network)
