#include "store/Session.h"

#include "base/Hash.h"

#include <QDir>
#include <QScopeGuard>
#include <QSqlDatabase>
#include <QSqlDriver>
#include <QSqlError>
#include <QSqlField>
#include <QSqlQuery>

#include <span>

namespace jobwheel {

namespace {

constexpr int attemptsPerJob = 4;
constexpr std::size_t mostKeptStatements = 256;

QString libpqOptions(const DatabaseUrl& url)
{
    // Without these, a server that vanishes holds a thread for as long as TCP keeps trying.
    QStringList options{"connect_timeout=5",  "keepalives_idle=10",     "keepalives_interval=5",
                        "keepalives_count=3", "tcp_user_timeout=30000", "application_name=jobwheel"};
    const decltype(url.parameters) places{{"host", url.hosts.join(u',')}, {"port", url.ports.join(u',')}};
    for (auto [name, value] : places + url.parameters) {
        if (!value.isEmpty())
            options << QStringLiteral("%1='%2'").arg(name, value.replace(u'\\', "\\\\").replace(u'\'', "\\'"));
    }
    return options.join(u';');
}

/// For one transaction only, since behind a pooler the next may be another client's.
/// A merge join would read one table from its start for every page of another.
const QString localSettings = QStringLiteral("SELECT set_config('jit', 'off', true), set_config('enable_mergejoin', "
                                             "'off', true), set_config('client_min_messages', 'error', true);");

QStringList piecesAroundParameters(const QString& sql)
{
    QStringList pieces;
    bool inText = false;
    qsizetype start = 0;
    for (qsizetype at = 0; at < sql.size(); ++at) {
        inText ^= sql[at] == u'\'';
        if (!inText && sql[at] == u'?') {
            pieces << sql.sliced(start, at - start);
            start = at + 1;
        }
    }
    return pieces << sql.sliced(start);
}

QString withParameters(const QStringList& pieces, const auto& parameterAt)
{
    QString sql = pieces.first();
    for (qsizetype index = 1; index < pieces.size(); ++index)
        sql.append(parameterAt(index - 1)).append(pieces[index]);
    return sql;
}

/// A prepared statement would stay behind on one of a pooler's connections. The driver's own binding is this same
/// quoting, and a plan made while a table was small would scan it once it is large.
QString quotedValue(const SqlValue& given, const QSqlDriver& driver)
{
    const QVariant value =
        given.isUtf8 && !given.variant.isNull() ? QString::fromUtf8(given.variant.toByteArray()) : given.variant;
    QSqlField field(QString(), value.metaType());
    field.setValue(value);
    const QString quoted = driver.formatValue(field);
    // After a minus sign, a second one would begin a comment.
    return quoted.startsWith(u'-') ? u'(' + quoted + u')' : quoted;
}

} // namespace

void abortJob(ErrorKind kind, QString message)
{
    throw StoreFailure{{kind, std::move(message), {}}};
}

Rows::~Rows()
{
    m_query.finish();
}

bool Rows::next()
{
    if (m_query.next())
        return true;
    // SQLite reads as it goes, so an error must not pass for the last row.
    if (m_query.lastError().isValid())
        abortJob(ErrorKind::Database, "Database: " + m_query.lastError().text());
    return false;
}

QVariant Rows::value(int column) const
{
    return m_query.value(column);
}

Session::Session(DatabaseUrl url, Duration lockTimeout)
    : m_url(std::move(url)), m_lockTimeout(lockTimeout), m_connectionName(randomId())
{
}

Session::~Session()
{
    close();
}

void Session::open()
{
    const bool sqlite = dialect() == Dialect::Sqlite;
    m_connection = std::make_unique<QSqlDatabase>(
        QSqlDatabase::addDatabase(sqlite ? u"QSQLITE"_qs : u"QPSQL"_qs, m_connectionName));
    if (!m_connection->isValid())
        abortJob(ErrorKind::Database, QStringLiteral("Qt has no driver for this database; install libqt6sql6-%1")
                                          .arg(sqlite ? u"sqlite" : u"psql"));
    if (sqlite && !m_url.isMemory())
        QDir().mkpath(QFileInfo(m_url.database).absolutePath());
    m_connection->setDatabaseName(m_url.database);
    m_connection->setConnectOptions(sqlite ? u"QSQLITE_BUSY_TIMEOUT=30000"_qs : libpqOptions(m_url));
    if (!m_connection->open(m_url.user, m_url.password))
        raise(m_connection->lastError());
    if (sqlite) {
        // Small pages: a row that is over half a page and under a whole one leaves the rest empty, and a typical
        // advert with its HTML is two or three of these.
        for (const char* pragma :
             {"page_size = 4096", "journal_mode = WAL", "synchronous = NORMAL", "cache_size = -4000",
              "secure_delete = FAST", "journal_size_limit = 67108864", "wal_autocheckpoint = 8000"})
            executeOnce("PRAGMA " + QString::fromLatin1(pragma));
    }
}

void Session::begin()
{
    if (dialect() == Dialect::Sqlite)
        return void(execute(u"BEGIN IMMEDIATE"_qs));
    // A frozen node must lose its row locks before the nodes that wait for them lose their leases.
    executeOnce(QStringLiteral("BEGIN; %1 SET LOCAL idle_in_transaction_session_timeout = %2")
                    .arg(localSettings)
                    .arg(std::clamp<Duration>(m_lockTimeout / 2, 1s, 1h).count()));
}

void Session::close()
{
    if (!m_connection)
        return;
    // The driver goes first, or each statement would try to free itself on a server that may be gone.
    m_connection->close();
    m_connection.reset();
    QSqlDatabase::removeDatabase(m_connectionName);
    m_statements.clear();
}

bool Session::survivesRollback()
{
    if (!m_connection->isOpen())
        return false;
    QSqlQuery rollback(*m_connection);
    // SQLite refuses when it has rolled back by itself, as on a full disk.
    return rollback.exec(m_writing || dialect() == Dialect::Sqlite ? u"ROLLBACK"_qs : u"SELECT 1"_qs) ||
           dialect() == Dialect::Sqlite;
}

Result<void> Session::run(bool writes, const std::function<void(Session&)>& job)
{
    // Filters combine into endless statements. They are dropped only between jobs, when no rows are being read.
    const auto bound = qScopeGuard([this] {
        if (m_statements.size() > mostKeptStatements)
            m_statements.clear();
    });
    m_writing = writes;
    for (int attempt = 1;; ++attempt) {
        const bool wasOpen = m_connection != nullptr;
        bool opened = wasOpen;
        bool committing = false;
        StoreFailure failure;
        try {
            if (!wasOpen)
                open();
            opened = true;
            if (writes)
                begin();
            job(*this);
            committing = true;
            if (writes)
                execute(u"COMMIT"_qs);
            return {};
        } catch (const StoreFailure& thrown) {
            failure = thrown;
        } catch (const std::exception& thrown) {
            failure.error = {ErrorKind::Internal, QString::fromUtf8(thrown.what()), {}};
        }
        // After a failover the connection stays on the old primary, while a new one would find the new.
        const bool lost = !opened || failure.readOnly || !survivesRollback();
        if (lost)
            close();
        // A commit whose answer was lost may have happened, so that job is not run again.
        const bool safeToRepeat = failure.deadlocked || (lost && wasOpen && !committing);
        if (!safeToRepeat || attempt == attemptsPerJob)
            return fail(failure.error);
    }
}

void Session::raise(const QSqlError& error) const
{
    const QString cause =
        (error.databaseText().isEmpty() ? error.text() : error.databaseText()).section(u'\n', 0, 0).simplified();
    const bool deadlocked = error.nativeErrorCode() == (dialect() == Dialect::Postgres ? u"40P01"_qs : u"5"_qs);
    throw StoreFailure{{ErrorKind::Database, QStringLiteral("Database %1: %2").arg(m_url.describe(), cause), {}},
                       deadlocked,
                       error.nativeErrorCode() == u"25006"};
}

QString Session::inDialect(QString sql) const
{
    struct Mark {
        const char* name;
        const char* sqlite;
        const char* postgres;
    };
    static constexpr std::array marks{
        Mark{"{now}", "CAST((julianday('now') - 2440587.5) * 86400000 AS INTEGER)",
             "CAST(EXTRACT(EPOCH FROM clock_timestamp()) * 1000 AS BIGINT)"},
        Mark{"NOT IN {ids}", "NOT IN (SELECT value FROM json_each(?))",
             "NOT IN (SELECT unnest(CAST(translate(?, '[]', '{}') AS BIGINT[])))"},
        // An array always goes to the index. With a join, a table that has no statistics yet would be scanned.
        Mark{"IN {ids}", "IN (SELECT value FROM json_each(?))",
             "= ANY(ARRAY(SELECT unnest(CAST(translate(?, '[]', '{}') AS BIGINT[]))))"},
        Mark{"IN {texts}", "IN (SELECT value FROM json_each(?))",
             "= ANY(ARRAY(SELECT json_array_elements_text(CAST(? AS json))))"},
        Mark{"{for update}", "", "FOR UPDATE"},
        Mark{"{like}", "LIKE", "ILIKE"},
        Mark{"{bytes}", "BLOB", "TEXT"},
        Mark{"{serial}", "INTEGER PRIMARY KEY AUTOINCREMENT", "BIGSERIAL PRIMARY KEY"},
    };
    for (const Mark& mark : marks)
        sql.replace(QLatin1String(mark.name),
                    QLatin1String(dialect() == Dialect::Sqlite ? mark.sqlite : mark.postgres));
    return sql;
}

/// Qt binds by a name many times quicker than by a position, from which it makes a name anew each time.
const QString& Session::parameterName(qsizetype index)
{
    while (m_parameterNames.size() <= index)
        m_parameterNames << u":p"_qs + QString::number(m_parameterNames.size());
    return m_parameterNames.at(index);
}

QSqlQuery& Session::executed(const QString& sql, const SqlValue* values, std::size_t count)
{
    const auto [known, isNew] = m_statements.try_emplace(sql);
    Statement& statement = known->second;
    if (isNew)
        statement.pieces = piecesAroundParameters(inDialect(sql));
    if (std::ssize(statement.pieces) != static_cast<qsizetype>(count) + 1)
        abortJob(ErrorKind::Internal, "A statement does not have one value for each parameter");
    if (!statement.query) {
        auto query = std::make_unique<QSqlQuery>(*m_connection);
        // Forward-only on PostgreSQL would drop a query's rows as soon as another ran.
        query->setForwardOnly(dialect() == Dialect::Sqlite);
        if (dialect() == Dialect::Sqlite &&
            !query->prepare(withParameters(statement.pieces, [this](qsizetype index) { return parameterName(index); })))
            raise(query->lastError());
        statement.query = std::move(query);
    }
    QSqlQuery& query = *statement.query;
    bool succeeded = false;
    if (dialect() == Dialect::Sqlite) {
        for (std::size_t index = 0; index < count; ++index)
            query.bindValue(parameterName(static_cast<qsizetype>(index)), values[index].variant);
        succeeded = query.exec();
    } else {
        const QString text = withParameters(
            statement.pieces, [&](qsizetype index) { return quotedValue(values[index], *m_connection->driver()); });
        succeeded = m_writing ? query.exec(text) : query.exec(localSettings + text) && query.nextResult();
    }
    if (!succeeded)
        raise(query.lastError());
    return query;
}

Rows Session::query(const QString& sql, const SqlValues& values)
{
    return Rows(executed(sql, values.data(), values.size()));
}

qint64 Session::execute(const QString& sql, const SqlValues& values)
{
    QSqlQuery& statement = executed(sql, values.data(), values.size());
    const qint64 changed = statement.numRowsAffected();
    statement.finish();
    return changed;
}

void Session::executeOnce(const QString& sql)
{
    QSqlQuery statement(*m_connection);
    if (!statement.exec(sql.contains(u'{') ? inDialect(sql) : sql))
        raise(statement.lastError());
}

void Session::insertRows(const QString& sql, std::size_t width, const SqlValues& values,
                         const std::function<void(const Rows&)>& returned)
{
    QStringList places;
    for (const SqlValue& value : std::span(values).first(std::min(width, values.size())))
        places << (value.isUtf8 && dialect() == Dialect::Sqlite ? u"CAST(? AS TEXT)"_qs : u"?"_qs);
    const QString row = u'(' + places.join(u',') + u')';
    std::size_t done = 0;
    // Few sizes, so that few statements are prepared.
    for (const std::size_t size : {25U, 5U, 1U}) {
        const std::size_t count = size * width;
        if (values.size() - done < count)
            continue;
        const QString statement =
            QString(sql).replace("{rows}", QStringList(static_cast<qsizetype>(size), row).join(u','));
        for (; values.size() - done >= count; done += count) {
            for (Rows rows(executed(statement, values.data() + done, count)); returned && rows.next();)
                returned(rows);
        }
    }
}

void Session::lockExclusively(int key)
{
    constexpr int jobwheelLocks = 0x4a6f6277;
    if (dialect() == Dialect::Postgres)
        execute("SELECT pg_advisory_xact_lock(?, ?)", {jobwheelLocks, key});
}

} // namespace jobwheel
