jobwheel_test_program(test_api
    SOURCES ApiFixture.cpp RawClient.cpp DemoTest.cpp DiagnoseRouteTest.cpp HttpServerTest.cpp MetricsTest.cpp
            OpenApiTest.cpp RoutesTest.cpp WebhookTest.cpp
    USES jobwheel_demo test_servers)
add_dependencies(test_api jobwheel)
