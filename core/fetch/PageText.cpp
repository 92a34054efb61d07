#include "fetch/PageText.h"

namespace jobwheel {
namespace {

bool opensWith(QByteArrayView text, QByteArrayView lowerCase)
{
    return text.size() >= lowerCase.size() && text.first(lowerCase.size()).compare(lowerCase, Qt::CaseInsensitive) == 0;
}

qsizetype positionAfter(QByteArrayView html, QByteArrayView end, qsizetype from)
{
    for (qsizetype at = html.indexOf(end.front(), from); at >= 0; at = html.indexOf(end.front(), at + 1)) {
        if (opensWith(html.sliced(at), end))
            return at + end.size();
    }
    return html.size();
}

/// Where text resumes after the markup that starts at `start`.
qsizetype markupEnd(QByteArrayView html, qsizetype start)
{
    const QByteArrayView markup = html.sliced(start);
    if (markup.startsWith("<!--"))
        return positionAfter(html, "-->", start);
    for (const QByteArrayView closing : {"</script", "</style", "</noscript", "</template"}) {
        if (opensWith(markup.sliced(1), closing.sliced(2)))
            return positionAfter(html, ">", positionAfter(html, closing, start));
    }
    return positionAfter(html, ">", start);
}

} // namespace

bool isPage(const HttpReply& reply)
{
    QByteArrayView start = QByteArrayView(reply.body).first(std::min<qsizetype>(reply.body.size(), 1024));
    start = (start.startsWith("\xEF\xBB\xBF") ? start.sliced(3) : start).trimmed();
    if (start.startsWith('{') || start.startsWith('['))
        return false;
    if (opensWith(start, "<!doctype html") || opensWith(start, "<html"))
        return true;
    for (const QByteArrayView root : {"<?xml", "<rss", "<feed", "<urlset", "<sitemapindex"}) {
        if (opensWith(start, root))
            return start.contains("<!DOCTYPE html");
    }
    const QByteArray type = reply.header("Content-Type").toLower();
    return type.isEmpty() || type.contains("html") || type.startsWith("text/plain");
}

QByteArray visibleText(QByteArrayView html)
{
    QByteArray text;
    for (qsizetype at = 0; at < html.size();) {
        const qsizetype tag = html.indexOf('<', at);
        text.append(html.sliced(at, (tag < 0 ? html.size() : tag) - at)).append(' ');
        at = tag < 0 ? html.size() : markupEnd(html, tag);
    }
    return std::move(text).simplified();
}

bool canChangeItself(const HttpReply& page)
{
    const QByteArray html = page.body.toLower();
    return html.contains("<script") || html.contains(" onload=") || !page.header("Refresh").isEmpty() ||
           (html.contains("http-equiv") && html.contains("refresh"));
}

bool hasJobPostingData(const HttpReply& page)
{
    const QByteArrayView html = page.body;
    for (qsizetype at = html.indexOf('<'); at >= 0;) {
        const qsizetype end = markupEnd(html, at);
        const QByteArrayView markup = html.sliced(at, end - at);
        const QByteArrayView tag = markup.first(positionAfter(markup, ">", 0));
        if ((tag.contains("ld+json") || tag.contains("itemtype")) && markup.contains("JobPosting"))
            return true;
        at = html.indexOf('<', end);
    }
    return false;
}

} // namespace jobwheel
