#pragma once

#include <QString>

namespace jobwheel::cli {

/// Data, on stdout. If the reader has gone, the command ends quietly.
void writeData(QByteArrayView bytes);

/// Lines for a person, on stdout.
void print(const QString& text);

/// Lines for a person, on stderr, without secrets.
void tell(const QString& text);

/// What standard input has now, waiting only if it has nothing. Empty at its end.
QByteArray readInputChunk();

/// A whole file, or standard input for "-".
QByteArray readInput(const QString& path);

/// The columns of the terminal on `descriptor`, or zero if it is none.
int terminalWidth(int descriptor);

/// "1 source", "2 sources".
QString counted(qint64 count, const QString& noun);

/// One line on stderr that is rewritten in place, and only on a terminal.
class ProgressLine
{
public:
    ProgressLine() = default;
    ProgressLine(const ProgressLine&) = delete;
    ~ProgressLine() { show({}); }

    void show(const QString& text);

private:
    QString m_shown;
};

} // namespace jobwheel::cli
