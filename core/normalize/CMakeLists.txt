set(generator ${PROJECT_SOURCE_DIR}/scripts/generate_tables.py)
set(place_names ${PROJECT_SOURCE_DIR}/resources/vocabulary/place-names.tsv)
add_custom_command(OUTPUT Tables.cpp
    COMMAND /usr/bin/python3 ${generator} ${place_names} Tables.cpp
    DEPENDS ${generator} ${place_names} /usr/share/libtimezonemap/ui/cities15000.txt
            /usr/share/iso-codes/json/iso_3166-1.json /usr/share/iso-codes/json/iso_3166-2.json
    COMMENT "Generating the gazetteer")
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/Tables.cpp PROPERTIES
    SKIP_AUTOGEN ON SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)

jobwheel_library(jobwheel_normalize
    SOURCES Amounts.cpp CjkAddress.cpp CleanText.cpp Dates.cpp Deadline.cpp Education.cpp EducationLine.cpp
            Entities.cpp Gazetteer.cpp Grades.cpp HtmlText.cpp Locations.cpp Mojibake.cpp Normalizer.cpp PayChoice.cpp
            PayInText.cpp PayOffers.cpp PayScale.cpp PlaceClauses.cpp PlaceEvidence.cpp PlaceGroups.cpp PlaceParts.cpp
            PlaceResolver.cpp Roles.cpp
            PlaceSplitter.cpp PlaceText.cpp Postcodes.cpp Salary.cpp SchoolNames.cpp Sections.cpp SortedTable.cpp
            Subjects.cpp Terms.cpp Tokens.cpp Vocabulary.cpp Wording.cpp
            ${CMAKE_CURRENT_BINARY_DIR}/Tables.cpp
    USES jobwheel_model)
jobwheel_resources(jobwheel_normalize vocabulary
    vocabulary/dates.txt vocabulary/grade-levels.txt vocabulary/pay.txt vocabulary/pay-scales.txt vocabulary/places.txt
    vocabulary/roles.txt vocabulary/subjects.txt vocabulary/terms.txt)
