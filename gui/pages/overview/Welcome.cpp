#include "pages/overview/Welcome.h"

#include "widgets/Controls.h"
#include "widgets/Icons.h"

namespace jobwheel::gui {

Welcome::Welcome(Navigation& navigation)
{
    setObjectName("welcome");
    QLabel* logo = plainLabel();
    logo->setPixmap(programIcon().pixmap(QSize(96, 96), devicePixelRatio()));
    QLabel* heading = headingLabel(tr("Welcome to Jobwheel"), 1.9);
    QLabel* text = mutedLabel(tr(
        "There are no sources yet. Paste the address of a careers page, and Jobwheel keeps its postings up to date."));
    text->setWordWrap(true);
    for (QLabel* label : {logo, heading, text})
        label->setAlignment(Qt::AlignCenter);

    QPushButton* add =
        pushButton("addBoard", tr("Add a board…"), this, [&navigation] { emit navigation.newSourceWanted(); });
    QPushButton* demo =
        pushButton("tryDemo", tr("Try the demo"), this, [&navigation] { emit navigation.demoWanted(); });
    QPushButton* remote = pushButton("connectToServer", tr("Connect to a server…"), this,
                                     [&navigation] { emit navigation.newServerWanted(); });
    for (QPushButton* button : {add, demo, remote})
        button->setMinimumSize(button->sizeHint() + QSize(28, 12));
    add->setDefault(true);

    QBoxLayout* box = columnOf(
        {nullptr, logo, heading, text, panelOf(rowOf({nullptr, add, demo, remote, nullptr})), nullptr, nullptr});
    box->setSpacing(16);
    setLayout(box);
}

} // namespace jobwheel::gui
