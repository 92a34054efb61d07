#include "demo/DemoSchools.h"

#include "base/Hash.h"
#include "base/Json.h"

#include <QFile>
#include <QLocale>

#include <cmath>

namespace jobwheel {
namespace {

/// How long each of a board's openings holds one vacancy before the next takes its place.
constexpr std::array<Duration, 5> vacancyLifetimes{24h * 9, 26h, 70min, 13min, 4min};

QString payAmount(double amount)
{
    return QLocale(QLocale::English).toString(amount, 'f', amount == std::floor(amount) ? 0 : 2);
}

QString advertHtml(const DemoJob& job, const DemoWording& wording, bool extended)
{
    const auto element = [](const QString& tag, const QString& text) {
        return QStringLiteral("<%1>%2</%1>").arg(tag, text.toHtmlEscaped());
    };
    QString html = element("p", job.duties) + element("p", wording.payLabel + job.payText) +
                   element("h3", wording.requirementsLabel) + "<ul>";
    for (const QString& requirement : wording.requirements)
        html += element("li", requirement);
    return html + "</ul>" + (extended ? element("p", wording.extension) : QString());
}

} // namespace

Result<DemoSchools> DemoSchools::load()
{
    QFile file(":/demo.json");
    if (!file.open(QIODevice::ReadOnly))
        return fail(ErrorKind::Internal, "The demo's schools were not built in");
    return fromJsonText<DemoSchools>(file.readAll(), UnknownKeys::Refuse);
}

QList<DemoJob> DemoSchools::jobsOf(const DemoSchool& school, Instant now) const
{
    QList<DemoJob> jobs;
    for (int opening = 0; opening < school.openings; ++opening)
        jobs << jobIn(school, opening, now);
    if (school.hasUntitledJob)
        jobs.emplace_back(jobIn(school, school.openings, now)).title.clear();
    for (const DemoSchool& other : schools) {
        if (other.slug == school.crossPosts)
            jobs << jobIn(other, 0, now);
    }
    for (DemoJob& job : jobs)
        job.url = school.origin() + "/jobs/" + QString::number(job.id);
    return jobs;
}

DemoJob DemoSchools::jobIn(const DemoSchool& school, int opening, Instant now) const
{
    const auto wording = std::find_if(wordings.begin(), wordings.end(),
                                      [&](const DemoWording& each) { return each.name == school.wording; });
    const auto dice = [&](qint64 roll, qint64 sides) { return (hashText(school.slug, roll) & 0xffffffffff) % sides; };
    const Duration lifetime = vacancyLifetimes.at(static_cast<std::size_t>(opening) % vacancyLifetimes.size());
    const Duration shifted = now.time_since_epoch() + Duration(dice(opening, lifetime.count()));
    const qint64 serial = shifted / lifetime * 100 + opening;
    const Duration age = shifted % lifetime;
    const bool extended = age > lifetime / 2 && dice(serial, 3) == 0;

    DemoJob job;
    // Each opening draws from its own share of the roles, so that a board lists none twice.
    const qint64 share = std::max<qint64>(1, wording->roles.size() / school.openings);
    const qint64 role = dice(-1, wording->roles.size()) + opening * share + dice(-serial, share);
    static_cast<DemoRole&>(job) = wording->roles.at(role % wording->roles.size());
    job.id = 1'000'000 + dice(serial, 9'000'000);
    job.employer = school.name;
    job.city = school.city;
    job.region = school.region;
    job.country = school.country;
    job.currency = wording->currency;
    job.payText = job.payWording.arg(payAmount(job.payMin), payAmount(job.payMax));
    job.descriptionHtml = advertHtml(job, *wording, extended);
    job.postedAt = std::chrono::floor<std::chrono::seconds>(now - age);
    job.closesAt = std::chrono::floor<std::chrono::days>(job.postedAt) + 24h * (extended ? 28 : 21) + 12h;
    return job;
}

} // namespace jobwheel
