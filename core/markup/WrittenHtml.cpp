#include "markup/WrittenHtml.h"

namespace jobwheel {
namespace {

bool isScriptQuote(QChar character)
{
    return character == u'\'' || character == u'"';
}

/// `rest` starts after the backslash. Returns how much of it the escape takes.
qsizetype appendScriptEscape(QString& out, QStringView rest)
{
    const QChar kind = rest.front();
    const qsizetype digits = kind == u'u' ? 4 : (kind == u'x' ? 2 : 0);
    bool isCode = false;
    const ushort code = digits > 0 && digits < rest.size() ? rest.mid(1, digits).toUShort(&isCode, 16) : ushort(0);
    if (isCode)
        out += QChar(code);
    else if (kind == u'n' || kind == u'r')
        out += u'\n';
    else if (kind != u'\n')
        out += kind == u't' ? QChar(u' ') : kind;
    return isCode ? digits + 1 : 1;
}

/// Returns the position after the closing quote, or -1.
qsizetype appendScriptLiteral(QString& out, QStringView script, qsizetype at)
{
    const QChar quote = script[at++];
    while (at < script.size()) {
        const QChar character = script[at++];
        if (character == quote)
            return at;
        if (character == u'\\' && at < script.size())
            at += appendScriptEscape(out, script.sliced(at));
        else
            out += character;
    }
    return -1;
}

} // namespace

Result<QString> htmlWrittenBy(QStringView script)
{
    constexpr QStringView call = u"document.write";
    QString html;
    for (qsizetype at = script.indexOf(call); at >= 0; at = script.indexOf(call, at)) {
        // Literals inside a further call, such as unescape(), are not HTML as they stand.
        QString ignored;
        int depth = 0;
        for (at += call.size(); at < script.size() && script[at] != u';';) {
            const QChar character = script[at];
            at = isScriptQuote(character) ? appendScriptLiteral(depth == 1 ? html : ignored, script, at) : at + 1;
            if (at < 0)
                return fail(ErrorKind::LayoutChanged, "The script is cut short");
            depth += character == u'(' ? 1 : 0;
            if (character == u')' && --depth <= 0)
                break;
        }
    }
    return html;
}

} // namespace jobwheel
