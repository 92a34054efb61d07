#pragma once

#include "store/DatabaseUrl.h"
#include "store/SqlValue.h"

#include <memory>
#include <unordered_map>

class QSqlDatabase;
class QSqlError;
class QSqlQuery;

namespace jobwheel {

/// Ends a database job and rolls it back. Database turns it into the job's error.
struct StoreFailure {
    Error error;
    bool deadlocked = false;
    bool readOnly = false;
};

[[noreturn]] void abortJob(ErrorKind kind, QString message);

/// The rows of one query. Read them before running the same statement again.
class Rows
{
public:
    explicit Rows(QSqlQuery& query) : m_query(query) {}
    Rows(const Rows&) = delete;
    ~Rows();

    bool next();

    template <typename T>
    [[nodiscard]] T at(int column) const
    {
        return fromSql<T>(value(column));
    }

    /// Reads the columns in order.
    template <typename... T>
    void into(T&... targets) const
    {
        int column = 0;
        ((targets = at<T>(column++)), ...);
    }

    [[nodiscard]] QVariant value(int column) const;

private:
    QSqlQuery& m_query;
};

/// One connection, on its own thread. Every failure is thrown as a StoreFailure.
///
/// Statements are written once for both databases, with `?` for parameters and these marks:
/// `{now}` the database's clock; `{ids}` and `{texts}` a bound list after IN; `{for update}` a row lock;
/// `{like}` LIKE in any case; `{bytes}` the quickest type to CAST text to for reading as UTF-8.
class Session
{
public:
    Session(DatabaseUrl url, Duration lockTimeout);
    ~Session();

    [[nodiscard]] Dialect dialect() const { return m_url.dialect; }

    Rows query(const QString& sql, const SqlValues& values = {});
    /// Returns the number of rows changed.
    qint64 execute(const QString& sql, const SqlValues& values = {});
    /// For statements that run once and take no parameters.
    void executeOnce(const QString& sql);

    /// Runs `sql`, whose `{rows}` stands for many rows of `width` values, in as few statements as is useful.
    void insertRows(const QString& sql, std::size_t width, const SqlValues& values,
                    const std::function<void(const Rows&)>& returned = {});

    template <typename T>
    std::optional<T> first(const QString& sql, const SqlValues& values = {})
    {
        Rows rows = query(sql, values);
        return rows.next() ? std::optional(rows.at<T>(0)) : std::nullopt;
    }

    template <typename T>
    QList<T> column(const QString& sql, const SqlValues& values = {})
    {
        QList<T> list;
        for (Rows rows = query(sql, values); rows.next();)
            list.append(rows.at<T>(0));
        return list;
    }

    /// Until the transaction ends, no other holds `key`. SQLite has one writer anyway.
    void lockExclusively(int key);

    /// Connects if need be, and runs `job` in a transaction if `writes`. Tries again where that is safe.
    Result<void> run(bool writes, const std::function<void(Session&)>& job);

private:
    struct Statement {
        QStringList pieces; ///< In the dialect, around its parameters.
        std::unique_ptr<QSqlQuery> query;
    };

    void open();
    void begin();
    void close();
    bool survivesRollback();
    const QString& parameterName(qsizetype index);
    QSqlQuery& executed(const QString& sql, const SqlValue* values, std::size_t count);
    [[nodiscard]] QString inDialect(QString sql) const;
    [[noreturn]] void raise(const QSqlError& error) const;

    DatabaseUrl m_url;
    Duration m_lockTimeout;
    QString m_connectionName;
    std::unique_ptr<QSqlDatabase> m_connection;
    std::unordered_map<QString, Statement> m_statements;
    QStringList m_parameterNames;
    bool m_writing = false;
};

} // namespace jobwheel
