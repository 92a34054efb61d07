#include "base/Text.h"

namespace jobwheel {

QString printable(QString text)
{
    for (QChar& character : text) {
        const char16_t code = character.unicode();
        if (character.category() == QChar::Other_Control || (code >= 0x2028 && code <= 0x202e) ||
            (code >= 0x2066 && code <= 0x2069))
            character = u' ';
    }
    return text;
}

QString shortened(const QString& text, qsizetype length)
{
    if (text.size() <= length)
        return text;
    const qsizetype kept = length > 1 && text[length - 2].isHighSurrogate() ? length - 2 : length - 1;
    return text.left(kept) + u'…';
}

bool holdsRare(QStringView text, QStringView part)
{
    qsizetype at = text.indexOf(part.front());
    while (at >= 0 && !text.sliced(at).startsWith(part))
        at = text.indexOf(part.front(), at + 1);
    return at >= 0;
}

bool isWebUrl(const QUrl& url)
{
    return url.isValid() && !url.host().isEmpty() && (url.scheme() == u"https" || url.scheme() == u"http");
}

} // namespace jobwheel
