#include "model/Http.h"

namespace jobwheel {

QByteArray HttpReply::header(QByteArrayView name) const
{
    for (const HttpHeader& each : headers) {
        if (each.name.compare(name, Qt::CaseInsensitive) == 0)
            return each.value;
    }
    return {};
}

} // namespace jobwheel
