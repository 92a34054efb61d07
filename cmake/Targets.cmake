# What every target shares: the standard, the warnings and one precompiled header.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_AUTOMOC ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_library(jobwheel_options INTERFACE)
target_compile_options(jobwheel_options INTERFACE
    -fPIC -Wall -Wextra -Wpedantic -Wshadow=local -Wnon-virtual-dtor -Woverloaded-virtual
    # Designated initialisers leave the other members at their defaults on purpose.
    -Wno-missing-field-initializers
    $<$<BOOL:${JOBWHEEL_WARNINGS_AS_ERRORS}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # In a unity build GCC takes every source file for a header, where an anonymous type would be a fault.
    target_compile_options(jobwheel_options INTERFACE -Wno-subobject-linkage)
    # Qt asks for -fPIC, under which GCC would inline no function that another file can call.
    target_compile_options(jobwheel_options INTERFACE -fno-semantic-interposition)
    # At -O2 it vectorises no loop over a text, and stops inlining early in a large unity file.
    target_compile_options(jobwheel_options INTERFACE
        "$<$<NOT:$<CONFIG:Debug>>:-fvect-cost-model=dynamic;--param=inline-unit-growth=80>")
    # Its optimiser raises these inside QStringBuilder and std::optional, where nothing is wrong.
    set(false_alarms array-bounds maybe-uninitialized restrict stringop-overflow stringop-overread)
    list(TRANSFORM false_alarms PREPEND -Wno-)
    target_compile_options(jobwheel_options INTERFACE "$<$<NOT:$<CONFIG:Debug>>:${false_alarms}>")
endif()
target_compile_definitions(jobwheel_options INTERFACE
    QT_RESTRICTED_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_NARROWING_CONVERSIONS_IN_CONNECT QT_NO_FOREACH)
target_include_directories(jobwheel_options INTERFACE ${PROJECT_SOURCE_DIR}/core)
target_link_libraries(jobwheel_options INTERFACE Qt6::Core tl::expected)

set(JOBWHEEL_COMMON_HEADERS
    <algorithm> <array> <chrono> <deque> <functional> <map> <memory> <optional> <tuple> <variant> <vector>
    <QCoreApplication> <QDateTime> <QDebug> <QFile> <QHash> <QJsonArray> <QJsonDocument> <QJsonObject> <QMap>
    <QPointer> <QRegularExpression> <QSet> <QTimer> <QUrl> <QUrlQuery> <tl/expected.hpp>)

# A target that exists only to own a precompiled header.
function(jobwheel_precompiled name)
    cmake_parse_arguments(ARG "" "" "HEADERS;USES" ${ARGN})
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    set_target_properties(${name} PROPERTIES AUTOMOC OFF UNITY_BUILD OFF)
    target_link_libraries(${name} PRIVATE jobwheel_options ${ARG_USES})
    target_precompile_headers(${name} PRIVATE ${JOBWHEEL_COMMON_HEADERS} ${ARG_HEADERS})
endfunction()

jobwheel_precompiled(jobwheel_pch)

# The sources in and under the calling folder, less those named, so that a new file needs no line in a list.
function(jobwheel_folder_sources variable)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
    list(REMOVE_ITEM found "" ${ARGN})
    set(${variable} ${found} PARENT_SCOPE)
endfunction()

# One layer: its folder and any further SOURCES. USES names the layers and libraries that it includes.
function(jobwheel_library name)
    cmake_parse_arguments(ARG "" "" "SOURCES;USES" ${ARGN})
    jobwheel_folder_sources(sources)
    add_library(${name} STATIC ${sources} ${ARG_SOURCES})
    target_link_libraries(${name} PUBLIC jobwheel_options ${ARG_USES})
    target_precompile_headers(${name} REUSE_FROM jobwheel_pch)
    # moc needs nothing from the layers below, so it need not wait for them.
    set_target_properties(${name} PROPERTIES AUTOGEN_ORIGIN_DEPENDS OFF OPTIMIZE_DEPENDENCIES ON)
endfunction()

# Compiles the files under resources/ that match the patterns into a target, where they open as ":/PATH".
function(jobwheel_resources target name)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/resources/ OUTPUT_VARIABLE patterns)
    file(GLOB files CONFIGURE_DEPENDS ${patterns})
    qt_add_resources(${target} ${name} PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${files})
endfunction()
