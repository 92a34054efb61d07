#pragma once

#include "client/Server.h"
#include "widgets/Dialogs.h"

class QCheckBox;
class QLineEdit;

namespace jobwheel::gui {

class Notice;

/// A remote server's name, address and token.
class ServerDialog : public FormDialog
{
    Q_OBJECT
public:
    ServerDialog(QWidget* parent, const Server& server);
    void accept() override;

signals:
    void entered(const jobwheel::gui::Server& server, const QString& token, bool keepToken);

private:
    Server m_server;
    QLineEdit* m_name;
    QLineEdit* m_address;
    QLineEdit* m_token;
    QCheckBox* m_keepToken;
    Notice* m_problem;
};

} // namespace jobwheel::gui
