jobwheel_library(jobwheel_markup
    SOURCES Charset.cpp CssToXPath.cpp Element.cpp Gzip.cpp JsonDocument.cpp JsonPath.cpp JsonRepair.cpp
            MarkupDocument.cpp Microdata.cpp PageScan.cpp Selector.cpp WrittenHtml.cpp XmlRepair.cpp
    USES jobwheel_base)
# Private, so that no other layer sees their headers.
target_link_libraries(jobwheel_markup PRIVATE simdjson::simdjson LibXml2::LibXml2 ZLIB::ZLIB)
