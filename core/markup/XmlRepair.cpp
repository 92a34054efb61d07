#include "markup/XmlRepair.h"

#include "markup/MarkupDocument.h"

#include <QRegularExpression>

#include <libxml/HTMLparser.h>

namespace jobwheel {
namespace {

const htmlElemDesc* htmlTagNamed(const QString& name)
{
    return htmlTagLookup(reinterpret_cast<const xmlChar*>(name.toUtf8().constData()));
}

/// Other entities become text, which the normaliser decodes.
QString withEscapedText(QString text)
{
    static const QRegularExpression bare(
        "&(?!(?:amp|lt|gt|quot|apos|#0*(?:9|10|13|3[2-9]|[4-9]\\d|[1-9]\\d{2,3})|#x0*[2-9a-fA-F][0-9a-fA-F]);)");
    return text.replace(bare, "&amp;").replace(u'<', "&lt;").replace("]]>", "]]&gt;");
}

QString withQuotedAttributes(const QString& attributes)
{
    static const QRegularExpression attribute(R"re(([A-Za-z_][\w:.-]*+)\s*=\s*(?|"([^"]*)"|'([^']*)'|([^\s"']+)))re");
    QString out;
    QSet<QString> names;
    for (const auto& match : attribute.globalMatch(attributes)) {
        if (!names.contains(match.captured(1)))
            out += QString(" %1=\"%2\"")
                       .arg(match.captured(1), withEscapedText(match.captured(2)).replace(u'"', "&quot;"));
        names << match.captured(1);
    }
    return out;
}

class XmlMender
{
public:
    RepairedXml mend(QString text)
    {
        static const QRegularExpression control(R"([\x00-\x08\x0B\x0C\x0E-\x1F\x{FFFE}\x{FFFF}])");
        static const QRegularExpression token(
            R"(<!\[CDATA\[.*?(?:\]\]>|\z)|<!--.*?(?:-->|\z)|<[?!][^<>]*+>|<(/?)([A-Za-z_][\w:.-]*+)((?:[\s/][^<>]*+)?)>)",
            QRegularExpression::DotMatchesEverythingOption);
        text.replace(control, " ");
        qsizetype copied = 0;
        qsizetype wholeChildren = 0;
        for (const auto& match : token.globalMatch(text)) {
            if (!m_open.isEmpty())
                m_out += withEscapedText(text.mid(copied, match.capturedStart() - copied));
            copied = match.capturedEnd();
            if (match.capturedLength(1) > 0)
                close(match.captured(2));
            else if (match.capturedLength(2) > 0)
                open(match.captured(2), match.captured(3));
            else if (match.capturedView().startsWith(u"<![") && !m_open.isEmpty())
                m_out += match.capturedView();
            if (m_open.size() == 1)
                wholeChildren = m_out.size();
            if ((m_open.isEmpty() && !m_out.isEmpty()) || m_open.size() > MarkupDocument::deepestNesting + 1)
                break;
        }
        const QString rootEnd = QString("</%1>").arg(m_root);
        if (!m_open.isEmpty())
            return {m_out.toUtf8(), true, QString(m_out.left(wholeChildren) + rootEnd).toUtf8()};
        // A second root, or the real end of one that was closed early.
        return {m_out.toUtf8(), m_restructured || text.indexOf(rootEnd, copied) >= 0};
    }

private:
    void open(const QString& name, const QString& attributes)
    {
        const htmlElemDesc* html = htmlTagNamed(name);
        // RSS gives `link` content; HTML does not.
        const bool isVoid = attributes.endsWith(u'/') || (html != nullptr && html->empty != 0 && name != u"link");
        m_out += u'<' + name + withQuotedAttributes(attributes) + (isVoid ? QString("/>") : QString(">"));
        if (m_open.isEmpty())
            m_root = name;
        if (!isVoid)
            m_open << name;
    }

    void close(const QString& name)
    {
        qsizetype partner = m_open.size() - 1;
        while (partner >= 0 && m_open[partner].compare(name, Qt::CaseInsensitive) != 0)
            --partner;
        if (partner < 0)
            m_restructured = m_restructured || htmlTagNamed(name) == nullptr;
        while (partner >= 0 && m_open.size() > partner) {
            const QString inner = m_open.takeLast();
            m_restructured = m_restructured || (m_open.size() > partner && htmlTagNamed(inner) == nullptr);
            m_out += QString("</%1>").arg(inner);
        }
    }

    QString m_out;
    QString m_root;
    QStringList m_open;
    bool m_restructured = false;
};

} // namespace

RepairedXml repairedXml(const QByteArray& utf8)
{
    return XmlMender().mend(QString::fromUtf8(utf8));
}

} // namespace jobwheel
