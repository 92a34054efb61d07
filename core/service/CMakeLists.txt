jobwheel_library(jobwheel_service
    SOURCES
        Cleanup.cpp CsvReader.cpp NodeBeacon.cpp ReadyProbe.cpp Service.cpp Settings.cpp SettingsReader.cpp
        Shutdown.cpp SourceCatalog.cpp SourceEdits.cpp SourceFile.cpp SourceImport.cpp Webhook.cpp
    USES jobwheel_diagnose jobwheel_publish jobwheel_ring jobwheel_schedule Qt6::Network)
