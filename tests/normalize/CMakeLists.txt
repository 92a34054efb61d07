jobwheel_test_program(test_normalize
    SOURCES CleanTextTest.cpp DateTest.cpp EducationTest.cpp LocationTest.cpp NormalizerTest.cpp SalaryTest.cpp
            WordingRows.cpp
    USES jobwheel_normalize)
