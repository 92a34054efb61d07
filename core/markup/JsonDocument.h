#pragma once

#include "base/Result.h"

#include <QByteArray>

#include <array>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace jobwheel {

/// A value in a JsonDocument, which must outlive it. Asking for what is not there gives a missing node or empty text.
class JsonNode
{
public:
    [[nodiscard]] bool exists() const { return m_kind != Kind::Missing; }
    [[nodiscard]] bool isNull() const { return m_kind == Kind::Missing || m_kind == Kind::Null; }
    [[nodiscard]] bool isObject() const { return m_kind == Kind::Object; }
    [[nodiscard]] bool isArray() const { return m_kind == Kind::Array; }
    [[nodiscard]] bool isTrue() const { return m_kind == Kind::True; }
    [[nodiscard]] bool isFalse() const { return m_kind == Kind::False; }

    JsonNode operator[](std::string_view key) const;

    /// An array's elements. Any other value but null counts as a list of one, as it does in JSON-LD.
    [[nodiscard]] std::vector<JsonNode> items() const;
    /// The first of items(), if there is one.
    [[nodiscard]] JsonNode first() const;
    /// An object's values or an array's elements.
    [[nodiscard]] std::vector<JsonNode> values() const;

    /// An object's keys, in the order of values().
    [[nodiscard]] std::vector<std::string_view> keys() const;

    /// A string, or a number in plain digits.
    [[nodiscard]] QString text() const;
    /// A string's UTF-8, without a copy.
    [[nodiscard]] std::string_view bytes() const;
    /// A whole number, also one written as a string.
    [[nodiscard]] std::optional<qint64> integer() const;
    /// Zero unless it is a number.
    [[nodiscard]] double number() const;

private:
    friend struct JsonAccess;
    enum class Kind { Missing, Null, True, False, Number, String, Array, Object };

    Kind m_kind = Kind::Missing;
    std::array<quintptr, 2> m_element{}; ///< simdjson's element, kept opaque because its header is slow to compile.
};

class JsonDocument
{
public:
    static constexpr int deepestNesting = 256;

    /// JSON in any charset. A broken reply is a changed layout, and is not mended.
    static Result<JsonDocument> parse(const QByteArray& body, const QByteArray& contentType = {});
    /// For what a template wrote into a page, such as JSON-LD: forgives what repairedJson() mends.
    static Result<JsonDocument> parseEmbedded(const QByteArray& utf8);

    [[nodiscard]] JsonNode root() const { return m_root; }

private:
    std::shared_ptr<void> m_storage;
    JsonNode m_root;
};

/// Whether the text starts as a JSON object or array does.
bool looksLikeJson(QByteArrayView body);

} // namespace jobwheel
