// Reads a folder of job pages as Readability's peer does: from files, to a title and a text, storing nothing.

#include "base/JsonWriter.h"
#include "extract/Extractors.h"

#include <QCoreApplication>
#include <QDir>

#include <cstdio>

int main(int argc, char* argv[])
{
    using namespace jobwheel;
    const QCoreApplication application(argc, argv);
    for (const QFileInfo& info : QDir(QCoreApplication::arguments().value(1)).entryInfoList(QDir::Files)) {
        QFile file(info.filePath());
        if (!file.open(QIODevice::ReadOnly))
            return 1;
        const HttpReply page{.url = QUrl("https://school.example/jobs/" + info.fileName()), .body = file.readAll()};
        if (const Result<RawPosting> advert = extractAdvert(page, {}))
            std::puts(toJson(*advert).constData());
    }
    return 0;
}
