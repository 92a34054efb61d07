#include "redis/RedisScript.h"

#include <QCryptographicHash>
#include <QFile>

namespace jobwheel {

RedisScript::RedisScript(QByteArray text)
    : source(std::move(text)), sha1(QCryptographicHash::hash(source, QCryptographicHash::Sha1).toHex())
{
}

RedisScript RedisScript::fromResources(const QStringList& names)
{
    QByteArray text;
    for (const QString& name : names) {
        QFile file(":/lua/" + name + ".lua");
        if (!file.open(QIODevice::ReadOnly))
            qFatal("%s is not compiled in", qPrintable(file.fileName()));
        text += file.readAll();
    }
    return RedisScript(text);
}

} // namespace jobwheel
