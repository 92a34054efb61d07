#include "client/Server.h"

#include <QSettings>

namespace jobwheel::gui {

QList<Server> savedServers()
{
    QSettings settings;
    settings.beginGroup("servers");
    QList<Server> servers;
    for (const QString& id : settings.childGroups())
        servers << Server{ServerKind::Remote, id, settings.value(id + "/name").toString(),
                          QUrl(settings.value(id + "/url").toString())};
    std::sort(servers.begin(), servers.end(),
              [](const Server& a, const Server& b) { return a.name.localeAwareCompare(b.name) < 0; });
    return servers;
}

void saveServer(const Server& server)
{
    QSettings settings;
    settings.beginGroup("servers/" + server.id);
    settings.setValue("name", server.name);
    settings.setValue("url", server.root.toString());
}

void removeServer(const QString& id)
{
    QSettings().remove("servers/" + id);
}

Server lastServer()
{
    const QString id = QSettings().value("lastServer").toString();
    for (const Server& server : savedServers()) {
        if (server.id == id)
            return server;
    }
    return {};
}

void rememberAsLast(const Server& server)
{
    if (server.kind == ServerKind::Local || !server.id.isEmpty())
        QSettings().setValue("lastServer", server.id);
}

} // namespace jobwheel::gui
