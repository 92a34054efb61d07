#pragma once

#include "client/Link.h"
#include "client/TokenStore.h"
#include "pages/Navigation.h"
#include "shell/Preferences.h"

#include <QLabel>
#include <QMainWindow>

namespace jobwheel::gui {

class FailureWatcher;
class Tray;
class Workspace;

/// Owns the link to the chosen service, and the menus around that service's pages.
class MainWindow : public QMainWindow
{
    Q_OBJECT
public:
    /// Without `token`, that of a saved server is read from `tokens`.
    MainWindow(TokenStore& tokens, const Server& server, const QString& token = {}, Appearance appearance = {});
    ~MainWindow() override;

    [[nodiscard]] Link& link() const { return *m_link; }
    void showPage(PageId page);

protected:
    bool event(QEvent* event) override;

private:
    void connectTo(const Server& server, const QString& token = {});
    /// Makes the pages and menus anew: for another service, or in another language.
    void rebuild();
    void later(std::function<void()> action);
    [[nodiscard]] QString nameOfServer(const Server& server) const;
    void showLinkState();
    void announceFailure(const Run& run);

    void editServer(const Server& server);
    void useServer(const Server& server, const QString& token, bool keepToken);
    void askForgetServer();

    void addMenus();
    void addServerMenu();
    void addViewMenu();
    void fillPageMenu();
    void showShortcuts();
    void showAbout();

    TokenStore& m_tokens;
    Appearance m_appearance;
    QHash<QString, QString> m_enteredTokens; ///< By server id, until the console exits.
    std::unique_ptr<Link> m_link;
    std::unique_ptr<FailureWatcher> m_watcher;
    std::unique_ptr<Tray> m_tray;
    Workspace* m_workspace = nullptr;
    QMenu* m_pageMenu = nullptr;
    QLabel* m_linkLabel;
};

} // namespace jobwheel::gui
