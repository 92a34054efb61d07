#include "shell/Language.h"

#include <QApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace jobwheel::gui {

Language languageFor(const QStringList& preferred)
{
    for (const QString& tag : preferred) {
        const QLocale locale(tag);
        if (locale.language() == QLocale::Chinese)
            return locale.script() == QLocale::TraditionalHanScript ? Language::TraditionalChinese
                                                                    : Language::SimplifiedChinese;
        if (locale.language() == QLocale::English)
            break;
    }
    return Language::English;
}

void applyLanguage(Language language)
{
    const bool followsSystem = language == Language::System;
    const QString name = nameOf(followsSystem ? languageFor(QLocale::system().uiLanguages()) : language);
    // The default locale also picks the regional forms of Chinese characters from a fallback font.
    QLocale::setDefault(followsSystem && QLocale::system() != QLocale::c() ? QLocale::system() : QLocale(name));

    const QString tag = "consoleLanguage";
    qDeleteAll(qApp->findChildren<QTranslator*>(tag));
    for (const QString& file : {QString(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + name),
                                QString(":/translations/jobwheel_" + name)}) {
        auto* translator = new QTranslator(qApp);
        translator->setObjectName(tag);
        if (translator->load(file))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace jobwheel::gui
