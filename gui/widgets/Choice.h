#pragma once

#include "widgets/Words.h"

#include <QComboBox>

namespace jobwheel::gui {

/// A drop-down list of API values under translated names.
class Choice : public QComboBox
{
public:
    /// `anyText`, if given, names a first entry whose value is empty.
    Choice(const QString& name, const QString& title, const QString& anyText = {});

    template <NamedEnum E>
    void addAll()
    {
        for (const QString& name : namesOf<E>())
            addItem(Words::of(*enumFromName<E>(name)), name);
    }

    void addPlatforms(const QList<PlatformStatus>& platforms);

    [[nodiscard]] QString value() const { return currentData().toString(); }
    /// Adds the value if it is not there. Like QComboBox::activated, onChosen is only for the operator's own choices.
    void setValue(const QString& value);
    void onChosen(QObject* context, std::function<void()> action);
};

} // namespace jobwheel::gui
