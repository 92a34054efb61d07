#pragma once

#include "base/Result.h"
#include "client/Server.h"
#include "pages/Navigation.h"
#include "shell/Preferences.h"

namespace jobwheel::gui {

/// What the command line asks for, on top of the saved preferences. None of it is saved.
struct Options {
    QString reply; ///< Help or the version: to be printed instead of opening a window.
    Server server = lastServer();
    PageId page = preference<PageId>("page");
    Appearance appearance;
};

Result<Options> parseOptions(const QStringList& arguments);

} // namespace jobwheel::gui
