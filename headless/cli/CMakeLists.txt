jobwheel_library(jobwheel_cli
    SOURCES Command.cpp CommandLine.cpp DiagnoseCommand.cpp Help.cpp MigrateCommand.cpp Node.cpp NormalizeCommand.cpp
            ParseCommand.cpp PostingsCommand.cpp Printer.cpp Publishing.cpp ReplayCommand.cpp RunWatcher.cpp
            ScrapeCommand.cpp ServeCommand.cpp SourceFlags.cpp SourcesCommands.cpp StopSignals.cpp Streams.cpp Table.cpp
    USES jobwheel_api jobwheel_demo jobwheel_service)
target_include_directories(jobwheel_cli PUBLIC ${PROJECT_SOURCE_DIR}/headless)
