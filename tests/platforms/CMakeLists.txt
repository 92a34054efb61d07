jobwheel_test_program(test_platforms USES jobwheel_platforms ZLIB::ZLIB)

add_executable(read-adverts ../bench/read_adverts.cpp)
target_link_libraries(read-adverts PRIVATE jobwheel_extract)
# Or the templates that it instantiates would stand in, unoptimised, for the libraries' own.
target_compile_options(read-adverts PRIVATE "$<$<NOT:$<CONFIG:Debug>>:-O2>")
