#include "store/Derivation.h"

#include "base/Json.h"
#include "base/Text.h"
#include "base/Version.h"
#include "model/Source.h"
#include "normalize/text/Vocabularies.h"
#include "store/Packing.h"
#include "store/StoredJson.h"

namespace jobwheel {

namespace {

template <typename T>
void dropUnwritable(T& value)
{
    if constexpr (std::is_same_v<T, QString>) {
        if (!anyUnit(QStringView(value).utf16(), value.size(),
                     [](char16_t unit) { return unit == 0 || (unit & 0xF800) == 0xD800; }))
            return;
        value.remove(QChar::Null);
        if (!value.isValidUtf16()) {
            QList<uint> codes = value.toUcs4();
            codes.removeAll(uint{QChar::ReplacementCharacter});
            const std::u32string whole(codes.cbegin(), codes.cend());
            value = QString::fromStdU32String(whole);
        }
    } else if constexpr (JsonRecord<T>) {
        forEachField(value, [](std::string_view /*name*/, auto& member) { dropUnwritable(member); });
    } else if constexpr (requires { value.constData(); }) {
        for (auto& element : value)
            dropUnwritable(element);
    }
}

} // namespace

SourceFacts SourceFacts::of(const Source& source)
{
    return {source.id, source.name, source.country, source.location, source.timeZone, source.schoolId};
}

PackedRaw PackedRaw::of(RawPosting& raw, Instant readAt)
{
    dropUnwritable(raw);
    QByteArray json;
    json.reserve(raw.description.size() * 9 / 8 + 2000);
    forEachField(raw, [&](std::string_view name, const auto& member) {
        const qsizetype start = json.size();
        writeJson(json.append(start == 0 ? "{\"" : ",\"").append(QByteArrayView(name)).append("\":"), member);
        if (start > 0 && json.endsWith(":null"))
            json.truncate(start);
    });
    json += '}';
    return {packed(json), hashBytes(json), readAt};
}

Result<RawPosting> PackedRaw::unpack() const
{
    return fromStoredJson<RawPosting>(unpacked(bytes));
}

Hash derivationRules()
{
    return hashText(normalizerVersion(), vocabularyDigest()) | 1;
}

} // namespace jobwheel
