#pragma once

#include "model/SourceHealth.h"
#include "widgets/DetailView.h"

namespace jobwheel::gui {

/// A source's settings and health.
class SourceDetails : public DetailView
{
    Q_OBJECT
public:
    SourceDetails();
    void showSource(const std::optional<SourceStatus>& source);
    static QString scheduleOf(const SourceStatus& source);
};

} // namespace jobwheel::gui
