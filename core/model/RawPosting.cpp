#include "model/RawPosting.h"

namespace jobwheel {
namespace {

template <typename T>
Hash hashOfField(const T& value, Hash seed)
{
    if constexpr (std::is_same_v<T, QString>) {
        return hashText(value, seed);
    } else if constexpr (std::is_same_v<T, bool>) {
        return seed ^ (value ? 1 : 0);
    } else if constexpr (JsonRecord<T>) {
        forEachField(value, [&](std::string_view /*name*/, const auto& member) { seed = hashOfField(member, seed); });
        return seed;
    } else {
        for (const auto& element : value)
            seed = hashOfField(element, seed);
        return seed;
    }
}

template <typename T>
bool isUnset(const T& value)
{
    if constexpr (std::is_same_v<T, bool>)
        return !value;
    else if constexpr (std::is_same_v<T, RawSalary>)
        return value.min.isEmpty() && value.max.isEmpty() && value.text.isEmpty();
    else
        return value.isEmpty();
}

} // namespace

Hash hashOf(const RawPosting& raw, Hash seed)
{
    return hashOfField(raw, seed);
}

RawPosting mergedWith(RawPosting preferred, const RawPosting& fallback)
{
    const auto fill = [](auto& own, const auto& other) {
        if (isUnset(own))
            own = other;
    };
    const auto own = preferred.jsonValues();
    const auto other = fallback.jsonValues();
    [&]<std::size_t... Index>(std::index_sequence<Index...> /*indices*/)
    {
        (fill(std::get<Index>(own), std::get<Index>(other)), ...);
    }
    (std::make_index_sequence<RawPosting::jsonNames.size()>());
    return preferred;
}

} // namespace jobwheel
