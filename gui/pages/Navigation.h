#pragma once

#include "model/Source.h"

#include <QObject>

namespace jobwheel::gui {

enum class PageId { Overview, Runs, Sources, Ring, Postings, Diagnose };

constexpr auto enumNames(PageId /*tag*/)
{
    return std::array{"overview", "runs", "sources", "ring", "postings", "diagnose"};
}

/// Where one page sends the operator, without knowing the page that takes over.
class Navigation : public QObject
{
    Q_OBJECT
signals:
    void pageWanted(jobwheel::gui::PageId page);
    /// Opens the platform's newest run, or its newest with that status.
    void runsWanted(const QString& platform, const QString& status);
    void sourceWanted(const QString& id, const QString& url);
    void postingsWanted(const jobwheel::Source& source);
    void diagnosisWanted(const QString& sourceId);
    void newSourceWanted();
    void demoWanted();
    void newServerWanted();
};

} // namespace jobwheel::gui
