#pragma once

#include "base/Result.h"

#include <QObject>

namespace jobwheel::gui {

/// Where the tokens of saved servers are kept, by the server's id.
class TokenStore
{
public:
    virtual ~TokenStore() = default;
    virtual void read(const QString& id, QObject* context, Reply<QString> reply) = 0;
    virtual void write(const QString& id, const QString& token, QObject* context, Reply<void> reply) = 0;
    virtual void forget(const QString& id) = 0;
};

/// The system keychain. Without one every call fails: a token is never written to a plain file.
class Keychain final : public TokenStore
{
public:
    void read(const QString& id, QObject* context, Reply<QString> reply) override;
    void write(const QString& id, const QString& token, QObject* context, Reply<void> reply) override;
    void forget(const QString& id) override;
};

} // namespace jobwheel::gui
