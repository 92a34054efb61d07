#include "client/TokenStore.h"

#include <qt6keychain/keychain.h>

namespace jobwheel::gui {
namespace {

/// A job deletes itself when it has finished.
template <typename Job>
Job* keychainJob(const QString& id)
{
    auto* job = new Job("jobwheel-console");
    job->setInsecureFallback(false);
    job->setKey(id);
    return job;
}

} // namespace

void Keychain::read(const QString& id, QObject* context, Reply<QString> reply)
{
    auto* job = keychainJob<QKeychain::ReadPasswordJob>(id);
    QObject::connect(job, &QKeychain::Job::finished, context, [job, reply = std::move(reply)] {
        if (job->error() == QKeychain::NoError)
            reply(job->textData());
        else
            reply(fail(ErrorKind::Unavailable, job->errorString()));
    });
    job->start();
}

void Keychain::write(const QString& id, const QString& token, QObject* context, Reply<void> reply)
{
    auto* job = keychainJob<QKeychain::WritePasswordJob>(id);
    job->setTextData(token);
    QObject::connect(job, &QKeychain::Job::finished, context, [job, reply = std::move(reply)] {
        if (job->error() == QKeychain::NoError)
            reply({});
        else
            reply(fail(ErrorKind::Unavailable, job->errorString()));
    });
    job->start();
}

void Keychain::forget(const QString& id)
{
    keychainJob<QKeychain::DeletePasswordJob>(id)->start();
}

} // namespace jobwheel::gui
