#pragma once

#include "pages/Navigation.h"

#include <QWidget>

namespace jobwheel::gui {

/// Takes the overview's place while the service has no sources.
class Welcome : public QWidget
{
    Q_OBJECT
public:
    explicit Welcome(Navigation& navigation);
};

} // namespace jobwheel::gui
