#pragma once

#include "api/ApiReply.h"
#include "store/Paging.h"

namespace jobwheel {

/// Reads a request's query parameters and remembers the first that was wrong. An empty value counts as not given.
class Query
{
public:
    explicit Query(const QByteArray& encoded);

    QString text(const QString& name);
    /// Takes true/false, 1/0, yes/no and on/off.
    bool flag(const QString& name);
    std::optional<int> wholeNumber(const QString& name, int least, int most);
    std::optional<double> amount(const QString& name);
    /// In upper case, for the codes of countries and currencies.
    QString letters(const QString& name, qsizetype count);
    /// In any case.
    QString oneOf(const QString& name, const QStringList& allowed);
    /// As the registry names it.
    QString platform();
    /// From `limit` and `cursor`.
    PageRequest page();

    template <NamedEnum E>
    std::optional<E> choice(const QString& name)
    {
        return enumFromName<E>(oneOf(name, namesOf<E>()));
    }

    /// For a route that takes nothing but `limit` and `cursor`.
    static Checked<PageRequest> pageAlone(const QByteArray& encoded);

    /// Ask once all have been read: a parameter that nobody read is refused too, since it is probably a slip.
    [[nodiscard]] std::optional<ApiReply> refusal() const;

private:
    void refuse(const QString& name, const QString& problem);

    QMap<QString, QString> m_unread;
    QStringList m_known;
    std::optional<ApiReply> m_refusal;
};

} // namespace jobwheel
