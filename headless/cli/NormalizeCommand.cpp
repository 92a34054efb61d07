#include "base/Clock.h"
#include "cli/Commands.h"
#include "cli/SourceFlags.h"
#include "cli/Streams.h"
#include "markup/Charset.h"
#include "normalize/Wording.h"

#include <QStringBuilder>
#include <QStringDecoder>

namespace jobwheel::cli {
namespace {

constexpr qsizetype longestWording = 1 << 20;

ExitCode runNormalize(const Arguments& arguments)
{
    const auto kind = enumFromName<WordingKind>(arguments.operands.first().toLower());
    if (!kind)
        failUsage(u"Cannot normalize \"" % arguments.operands.first() % u"\"; the kinds are " %
                  namesOf<WordingKind>().join(u", "));
    const QString country = sourceFrom(arguments, {}).country;
    const auto answer = [&](const QByteArray& line) {
        return normalizeWording(*kind, decodeText(line).trimmed(), country, SystemClock().now()) + '\n';
    };

    // Each chunk is answered before the next is read, so that another program can hold a dialogue with this one.
    QByteArray chunk = readInputChunk();
    const auto encoding = QStringConverter::encodingForData(chunk).value_or(QStringConverter::Utf8);
    QStringDecoder wide(encoding);
    QByteArray unfinished;
    bool afterReturn = false;
    for (; !chunk.isEmpty(); chunk = readInputChunk()) {
        QByteArray text = encoding == QStringConverter::Utf8 ? chunk : QString(wide(chunk)).toUtf8();
        // A line ends in LF, CR or both, and the two may come in different chunks.
        if (std::exchange(afterReturn, text.endsWith('\r')) && text.startsWith('\n'))
            text.remove(0, 1);
        unfinished += text.replace("\r\n", "\n").replace('\r', '\n');
        QByteArrayList lines = unfinished.split('\n');
        unfinished = lines.takeLast();
        QByteArray answers;
        for (const QByteArray& line : std::as_const(lines))
            answers += answer(line);
        writeData(answers);
        if (unfinished.size() > longestWording)
            failWork(QStringLiteral("A line is longer than the limit of %1 MB").arg(longestWording >> 20));
    }
    if (!unfinished.isEmpty())
        writeData(answer(unfinished));
    return ExitCode::Success;
}

} // namespace

Command normalizeCommand()
{
    return {.name = "normalize",
            .operands = namesOf<WordingKind>().join(u'|'),
            .summary = "Show how wordings are read",
            .details = "Reads one text a line from standard input, and prints one JSON object a line with the "
                       "posting's field names.",
            .flags = {countryFlag()},
            .fewestOperands = 1,
            .mostOperands = 1,
            .run = runNormalize};
}

} // namespace jobwheel::cli
