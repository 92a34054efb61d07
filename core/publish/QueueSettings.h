#pragma once

#include "base/Enum.h"

namespace jobwheel {

enum class QueueFormat { Bull, BullMq };

constexpr auto enumNames(QueueFormat /*tag*/)
{
    return std::array{"bull", "bullmq"};
}

struct QueueSettings {
    QString name = QStringLiteral("scraped-jobs");
    QueueFormat format = QueueFormat::Bull;
    int maxDepth = 1000; ///< Waiting, delayed, paused and prioritised jobs together.
};

} // namespace jobwheel
