#include "markup/JsonDocument.h"

#include "markup/Charset.h"
#include "markup/JsonRepair.h"

#include <QLocale>

#include <bit>
#include <cmath>
#include <simdjson.h>

namespace jobwheel {

struct JsonAccess {
    using Element = simdjson::dom::element;

    static Element unwrap(const JsonNode& node) { return std::bit_cast<Element>(node.m_element); }

    static JsonNode wrap(Element element)
    {
        JsonNode node;
        node.m_element = std::bit_cast<decltype(node.m_element)>(element);
        node.m_kind = kindOf(element);
        return node;
    }

    static JsonNode::Kind kindOf(Element element)
    {
        using Type = simdjson::dom::element_type;
        switch (element.type()) {
        case Type::ARRAY: return JsonNode::Kind::Array;
        case Type::OBJECT: return JsonNode::Kind::Object;
        case Type::STRING: return JsonNode::Kind::String;
        case Type::NULL_VALUE: return JsonNode::Kind::Null;
        case Type::BOOL: return element.get_bool().value_unsafe() ? JsonNode::Kind::True : JsonNode::Kind::False;
        default: return JsonNode::Kind::Number;
        }
    }
};

namespace {

simdjson::error_code parseJsonInto(simdjson::dom::document& document, const QByteArray& text)
{
    // A thread keeps its parser for small texts; a large one would pin its buffers for good.
    constexpr std::size_t keptCapacity = 1 << 18;
    thread_local simdjson::dom::parser kept;
    simdjson::dom::parser passing;
    const auto size = static_cast<std::size_t>(text.size());
    simdjson::dom::parser& parser = size <= keptCapacity ? kept : passing;
    if (parser.max_depth() != JsonDocument::deepestNesting) {
        if (const auto error = parser.allocate(std::max(size, keptCapacity), JsonDocument::deepestNesting))
            return error;
    }
    // simdjson reads a little past the end, and copies the whole text unless there is room for that.
    const bool hasRoom = text.capacity() - text.size() >= qsizetype{simdjson::SIMDJSON_PADDING};
    return parser.parse_into_document(document, text.constData(), size, !hasRoom).error();
}

} // namespace

JsonNode JsonNode::operator[](std::string_view key) const
{
    simdjson::dom::element value;
    if (!isObject() || JsonAccess::unwrap(*this).at_key(key).get(value) != simdjson::SUCCESS)
        return {};
    return JsonAccess::wrap(value);
}

std::vector<JsonNode> JsonNode::items() const
{
    return isArray() || isNull() ? values() : std::vector{*this};
}

JsonNode JsonNode::first() const
{
    if (!isArray())
        return *this;
    simdjson::dom::element value;
    return JsonAccess::unwrap(*this).at(0).get(value) == simdjson::SUCCESS ? JsonAccess::wrap(value) : JsonNode();
}

std::vector<JsonNode> JsonNode::values() const
{
    std::vector<JsonNode> nodes;
    if (isArray()) {
        const simdjson::dom::array array = JsonAccess::unwrap(*this).get_array().value_unsafe();
        for (const simdjson::dom::element element : array)
            nodes.push_back(JsonAccess::wrap(element));
    } else if (isObject()) {
        const simdjson::dom::object object = JsonAccess::unwrap(*this).get_object().value_unsafe();
        for (const simdjson::dom::key_value_pair member : object)
            nodes.push_back(JsonAccess::wrap(member.value));
    }
    return nodes;
}

std::vector<std::string_view> JsonNode::keys() const
{
    std::vector<std::string_view> names;
    if (isObject()) {
        const simdjson::dom::object object = JsonAccess::unwrap(*this).get_object().value_unsafe();
        for (const simdjson::dom::key_value_pair member : object)
            names.push_back(member.key);
    }
    return names;
}

std::string_view JsonNode::bytes() const
{
    return m_kind == Kind::String ? JsonAccess::unwrap(*this).get_string().value_unsafe() : std::string_view();
}

QString JsonNode::text() const
{
    if (m_kind != Kind::Number) {
        const std::string_view utf8 = bytes();
        return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
    }
    const simdjson::dom::element element = JsonAccess::unwrap(*this);
    if (element.is_int64())
        return QString::number(element.get_int64().value_unsafe());
    if (element.is_uint64())
        return QString::number(element.get_uint64().value_unsafe());
    return QString::number(element.get_double().value_unsafe(), 'f', QLocale::FloatingPointShortest);
}

std::optional<qint64> JsonNode::integer() const
{
    if (m_kind == Kind::Number && JsonAccess::unwrap(*this).is_int64())
        return JsonAccess::unwrap(*this).get_int64().value_unsafe();
    if (m_kind == Kind::Number && std::trunc(number()) != number())
        return std::nullopt;
    bool whole = false;
    const qint64 value = text().toLongLong(&whole);
    return whole ? std::optional(value) : std::nullopt;
}

double JsonNode::number() const
{
    return m_kind == Kind::Number ? JsonAccess::unwrap(*this).get_double().value_unsafe() : 0;
}

Result<JsonDocument> JsonDocument::parse(const QByteArray& body, const QByteArray& contentType)
{
    const auto storage = std::make_shared<simdjson::dom::document>();
    simdjson::error_code error = parseJsonInto(*storage, body);
    if (error != simdjson::SUCCESS && error != simdjson::DEPTH_ERROR)
        error = parseJsonInto(*storage, decodeToUtf8(body, contentType));
    // JSON allows integers of any length and half a surrogate pair; simdjson does not.
    if (error == simdjson::NUMBER_ERROR || error == simdjson::STRING_ERROR)
        error = parseJsonInto(*storage, repairedJson(decodeToUtf8(body, contentType)));
    if (error == simdjson::DEPTH_ERROR)
        return fail(ErrorKind::TooLarge, QString("The JSON is nested more than %1 levels deep").arg(deepestNesting));
    if (error != simdjson::SUCCESS)
        return fail(ErrorKind::LayoutChanged,
                    looksLikeJson(body) ? QString("The JSON is malformed or cut short") : QString("It is not JSON"));
    JsonDocument document;
    document.m_root = JsonAccess::wrap(storage->root());
    document.m_storage = storage;
    return document;
}

Result<JsonDocument> JsonDocument::parseEmbedded(const QByteArray& utf8)
{
    auto document = parse(utf8);
    return document || document.error().kind == ErrorKind::TooLarge ? document : parse(repairedJson(utf8));
}

bool looksLikeJson(QByteArrayView body)
{
    for (const char byte : body) {
        // Passes over white space, byte order marks and the zero bytes of UTF-16.
        if (byte > ' ' && static_cast<uchar>(byte) < 0x80)
            return byte == '{' || byte == '[';
    }
    return false;
}

} // namespace jobwheel
