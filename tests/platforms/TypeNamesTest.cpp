#include "support/Suite.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace jobwheel::test {

class TypeNamesTest : public QObject
{
    Q_OBJECT

private slots:
    /// Two types of one name link without a warning and share template code, which only the whole program shows.
    void noTwoCoreHeadersDefineTheSameType()
    {
        const QRegularExpression definition("^(?:struct|class|enum class) (\\w+)[^;<\n]*$",
                                            QRegularExpression::MultilineOption);
        QHash<QString, QString> headers;
        for (QDirIterator files(sourcePath("core"), {"*.h"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            const QString text = QString::fromUtf8(readFile(path));
            for (const auto& match : definition.globalMatch(text)) {
                const QString name = match.captured(1);
                QVERIFY2(headers.value(name, path) == path,
                         qPrintable(QString("%1 is in %2 and %3").arg(name, headers.value(name), path)));
                headers[name] = path;
            }
        }
        QVERIFY(headers.contains("RawPosting"));
    }
};

JOBWHEEL_TEST(TypeNamesTest)

} // namespace jobwheel::test

#include "TypeNamesTest.moc"
