#include "demo/BlockingSites.h"

#include <QTcpServer>
#include <QTcpSocket>

namespace jobwheel {
namespace {

constexpr qint64 longestRequestHead = qint64{16} * 1024;

struct BlockingAnswer {
    QByteArray status;
    QByteArray body;
    QByteArray headers; ///< Whole lines.
};

constexpr const char* vacancyData = R"({"@context": "https://schema.org", "@type": "JobPosting",
"identifier": "music-teacher", "title": "Teacher of Music", "employmentType": "FULL_TIME",
"description": "Teach music to Years 7 to 11 and lead the school orchestra.",
"hiringOrganization": {"@type": "Organization", "name": "Larkfield Academy"},
"jobLocation": {"@type": "Place", "address": {"addressLocality": "York", "addressCountry": "GB"}}})";

QByteArray blockingPage(const QByteArray& title, const QByteArray& content = {})
{
    return "<!DOCTYPE html><html><head><meta charset=\"utf-8\"><title>" + title + "</title></head><body><h1>" + title +
           "</h1>" + content + "</body></html>";
}

BlockingAnswer servedVacancy()
{
    return {"200 OK", blockingPage("Teacher of Music", "<p>Larkfield Academy, York.</p>"
                                                       "<script type=\"application/ld+json\">" +
                                                           QByteArray(vacancyData) + "</script>")};
}

BlockingAnswer scriptedVacancy()
{
    return {"200 OK", blockingPage("Vacancies", R"(<script>
fetch("/vacancy.json").then(reply => reply.json()).then(job => {
    const add = (tag, properties) => document.body.append(Object.assign(document.createElement(tag), properties));
    add("h2", {textContent: job.title});
    add("p", {textContent: job.description});
    add("script", {type: "application/ld+json", textContent: JSON.stringify(job)});
});</script>)")};
}

/// Runs `test`, a script's expression, in the visitor's browser, which reloads with the result in a cookie.
BlockingAnswer behindCheck(const QByteArray& request, const QByteArray& cookie, const QByteArray& test)
{
    if (request.contains(cookie + "=true"))
        return servedVacancy();
    if (request.contains(cookie + "=false"))
        return {"403 Forbidden", blockingPage("Verify you are human", "<p>This browser did not pass our check.</p>")};
    return {"403 Forbidden",
            blockingPage("Checking your browser", "<script>setTimeout(() => { document.cookie = \"" + cookie +
                                                      "=\" + (" + test + "); location.reload(); }, 300);</script>")};
}

BlockingAnswer answerAs(Verdict verdict, const QByteArray& request)
{
    const QByteArray path = request.split(' ').value(1);
    if (path == "/vacancy.json" && verdict == Verdict::BrowserRequired)
        return {"200 OK", vacancyData};
    if (path != "/jobs")
        return {"404 Not Found", blockingPage("Not found")};
    switch (verdict) {
    case Verdict::IpBlock:
        return {"403 Forbidden", blockingPage("Access denied", "<p>Your address may not use this site.</p>")};
    case Verdict::RateLimited:
        return {"429 Too Many Requests", blockingPage("Too many requests"), "Retry-After: 120\r\n"};
    case Verdict::UserAgentBlock:
        if (request.contains("HeadlessChrome"))
            return {"403 Forbidden", blockingPage("Access denied", "<p>Headless browsers are not welcome.</p>")};
        return servedVacancy();
    case Verdict::AutomationDetection: return behindCheck(request, "manual", "!navigator.webdriver");
    case Verdict::Fingerprinting:
        // A headless browser has neither a mouse nor a graphics card.
        return behindCheck(request, "hardware",
                           "matchMedia('(hover: hover)').matches && !!document.createElement('canvas')"
                           ".getContext('webgl', {failIfMajorPerformanceCaveat: true})");
    case Verdict::BrowserRequired: return scriptedVacancy();
    case Verdict::Unreachable: return {"502 Bad Gateway", blockingPage("Bad gateway")};
    default: return servedVacancy();
    }
}

void serveAs(Verdict verdict, QTcpSocket* socket)
{
    socket->setReadBufferSize(longestRequestHead);
    QObject::connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
    QObject::connect(socket, &QTcpSocket::readyRead, socket, [verdict, socket] {
        if (socket->bytesAvailable() < longestRequestHead && !socket->peek(longestRequestHead).contains("\r\n\r\n"))
            return;
        const BlockingAnswer answer = answerAs(verdict, socket->readAll());
        socket->write("HTTP/1.1 " + answer.status + "\r\n" + answer.headers +
                      "Content-Type: " + (answer.body.startsWith('{') ? "application/json" : "text/html") +
                      "\r\nCache-Control: no-store\r\nConnection: close\r\nContent-Length: " +
                      QByteArray::number(answer.body.size()) + "\r\n\r\n" + answer.body);
        socket->disconnectFromHost();
    });
}

} // namespace

Result<void> BlockingSites::listen()
{
    for (const Verdict verdict :
         {Verdict::NotBlocked, Verdict::IpBlock, Verdict::RateLimited, Verdict::UserAgentBlock,
          Verdict::AutomationDetection, Verdict::Fingerprinting, Verdict::BrowserRequired, Verdict::Unreachable}) {
        auto* server = new QTcpServer(this);
        if (!server->listen(QHostAddress::LocalHost))
            return fail(ErrorKind::Unavailable, "The demo's blocking sites cannot listen: " + server->errorString());
        connect(server, &QTcpServer::newConnection, this, [server, verdict] {
            while (QTcpSocket* socket = server->nextPendingConnection())
                serveAs(verdict, socket);
        });
        m_sites.append({verdict, QUrl(QString("http://127.0.0.1:%1/jobs").arg(server->serverPort()))});
    }
    return {};
}

} // namespace jobwheel
