#pragma once

#include "base/Enum.h"

namespace jobwheel::gui {

enum class Language { System, English, SimplifiedChinese, TraditionalChinese };

constexpr auto enumNames(Language /*tag*/)
{
    return std::array{"system", "en", "zh_CN", "zh_TW"};
}

/// The first of the user's preferred languages, such as "zh-Hant-HK", that the console speaks; otherwise English.
Language languageFor(const QStringList& preferred);

/// Texts made from now on are in that language.
void applyLanguage(Language language);

} // namespace jobwheel::gui
