#include "widgets/Choice.h"

namespace jobwheel::gui {

Choice::Choice(const QString& name, const QString& title, const QString& anyText)
{
    setObjectName(name);
    setAccessibleName(title);
    setSizeAdjustPolicy(AdjustToContents);
    setMaxVisibleItems(25);
    if (!anyText.isEmpty())
        addItem(anyText, QString());
}

void Choice::addPlatforms(const QList<PlatformStatus>& platforms)
{
    for (const PlatformStatus& platform : platforms) {
        if (findData(platform.name) < 0)
            addItem(platform.name, platform.name);
    }
}

void Choice::setValue(const QString& value)
{
    if (findData(value) < 0)
        addItem(value, value);
    setCurrentIndex(findData(value));
}

void Choice::onChosen(QObject* context, std::function<void()> action)
{
    connect(this, &QComboBox::activated, context, std::move(action));
}

} // namespace jobwheel::gui
