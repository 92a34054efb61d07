jobwheel_library(jobwheel_ai
    SOURCES AiAnswers.cpp AiParser.cpp AiQuestion.cpp ChatClient.cpp Grounding.cpp JobText.cpp
    USES jobwheel_fetch jobwheel_markup jobwheel_normalize jobwheel_store)
