jobwheel_library(jobwheel_api
    SOURCES AccessGuard.cpp ApiReply.cpp ApiServer.cpp BodyReader.cpp Call.cpp DiagnoseRoutes.cpp HttpConnection.cpp
            HttpListener.cpp HttpServer.cpp Metrics.cpp MetricsText.cpp PlatformRoutes.cpp PostingRoutes.cpp Query.cpp
            RequestHead.cpp Routes.cpp RunRoutes.cpp SourceRoutes.cpp StatusRoutes.cpp
    USES jobwheel_service Qt6::Network Qt6::HttpServer)
target_include_directories(jobwheel_api PUBLIC ${PROJECT_SOURCE_DIR}/headless)
jobwheel_resources(jobwheel_api openapi openapi.json)
