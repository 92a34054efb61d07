#pragma once

#include "client/Poll.h"
#include "widgets/Controls.h"
#include "widgets/Pager.h"
#include "widgets/Table.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>

namespace jobwheel::gui {

/// Keeps a Table filled with one page of a list route, so memory stays the same however long the list is.
/// `Body` is the route's reply, and `Record` what its rows are made from.
template <typename Body, typename Record>
class PagedList
{
public:
    PagedList(ApiClient& api, Table* table, QList<Record> Body::*records, std::function<Row(const Record&)> rowFor)
        : m_table(table), m_pager(new Pager(table->objectName() + "Pager")),
          m_panel(panelOf(columnOf({table, m_pager}))), m_member(records), m_rowFor(std::move(rowFor)),
          m_poll(api, [this](Result<Body> body) { receive(std::move(body)); })
    {
        QObject::connect(m_pager, &Pager::turned, m_pager, [this] { load(); });
    }

    /// The table above its pager, for the caller to put into a layout.
    [[nodiscard]] QWidget* panel() const { return m_panel; }
    [[nodiscard]] const Route& route() const { return m_route; }

    /// Starts again at the first page. An empty path empties the list.
    void setRoute(Route route)
    {
        m_route = std::move(route);
        m_pager->rewind();
        load();
    }

    void refresh()
    {
        if (m_route.path.isEmpty() || m_poll.isBusy() || !m_rest.hasExpired())
            return;
        m_sinceAsked.start();
        m_poll.fetch(pageRoute());
    }

    /// Selects that row when the next answer comes.
    void selectOnArrival(const QString& key) { m_wanted = key; }

    [[nodiscard]] std::optional<Record> find(const QString& key) const
    {
        const auto found = m_records.constFind(key);
        return found == m_records.cend() ? std::nullopt : std::optional(*found);
    }

    [[nodiscard]] std::optional<Record> selected() const { return find(m_table->selectedKey()); }

    /// Called after each answer has been shown.
    std::function<void(const Body&)> onArrival;

private:
    [[nodiscard]] Route pageRoute() const
    {
        Route route = m_route;
        route.query.insert({{"limit", QString::number(Pager::pageSize)}, {"cursor", m_pager->cursor()}});
        return route;
    }

    void load()
    {
        m_records.clear();
        m_poll.cancel();
        m_rest = {};
        if (m_route.path.isEmpty())
            return m_table->setRows({});
        m_table->showLoading();
        refresh();
    }

    void receive(Result<Body> body)
    {
        if (!body)
            return m_table->showError(body.error());
        // A search that is hard work for the service is not repeated without a break.
        const Duration took(m_sinceAsked.elapsed());
        m_rest = took > 700ms ? QDeadlineTimer(std::min<Duration>(2 * took, 10s)) : QDeadlineTimer();
        QList<Row> rows;
        m_records.clear();
        for (const Record& record : std::as_const((*body).*m_member)) {
            rows << m_rowFor(record);
            m_records.insert(rows.last().key, record);
        }
        m_pager->showPage(rows.size(), body->nextCursor);
        m_table->setRows(std::move(rows));
        if (!m_wanted.isEmpty())
            m_table->selectKey(std::exchange(m_wanted, {}));
        if (onArrival)
            onArrival(*body);
    }

    Table* m_table;
    Pager* m_pager;
    QWidget* m_panel;
    QList<Record> Body::*m_member;
    std::function<Row(const Record&)> m_rowFor;
    Route m_route;
    QString m_wanted;
    QElapsedTimer m_sinceAsked;
    QDeadlineTimer m_rest;
    QHash<QString, Record> m_records;
    Poll<Body> m_poll;
};

} // namespace jobwheel::gui
