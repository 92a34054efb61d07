#include "normalize/text/Vocabularies.h"

#include "normalize/place/AddedPlaces.h"
#include "normalize/text/WordFile.h"

#include <QDir>
#include <QRegularExpression>

#include <atomic>
#include <list>
#include <map>
#include <mutex>
#include <unordered_map>

namespace jobwheel {

namespace {

constexpr qint64 largestWordFile = 4 << 20;

QByteArray builtInFile(std::string_view name)
{
    QFile file(":/vocabulary/" + QString::fromUtf8(name.data(), static_cast<qsizetype>(name.size())) + ".txt");
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QStringList builtInLines(std::string_view name)
{
    return QString::fromUtf8(builtInFile(name)).split(u'\n');
}

/// Each vocabulary is built when first used, so that a command pays only for the words that it reads.
struct WordsInForce {
    struct Slot {
        QList<WordSection> added;
        std::once_flag built;
        std::optional<Vocabulary> words;
        std::atomic<const Vocabulary*> ready = nullptr;
    };
    std::map<std::string, Slot, std::less<>> files;
    std::unordered_map<std::string_view, Slot*> byName; ///< A posting asks hundreds of times.
    AddedPlaces places;
    Hash digestOfPlaces = 0;

    WordsInForce()
    {
        for (const QString& name : QDir(":/vocabulary").entryList({"*.txt"}))
            files[name.chopped(4).toStdString()];
        for (auto& [name, slot] : files)
            byName.emplace(name, &slot);
    }
};

/// The last is in force. Earlier ones stay, since terms point into them.
std::list<WordsInForce>& wordGenerations()
{
    static std::list<WordsInForce> generations(1);
    return generations;
}

Result<void> addWordFile(const QFileInfo& info, WordsInForce& words)
{
    // "subjects.txt", "Subjects.TXT" and "subjects.music.txt".
    const std::string name = info.baseName().toLower().toStdString();
    const auto slot = words.files.find(name);
    const bool places = name == "place-names";
    if (!places && (slot == words.files.end() || info.suffix().toLower() != u"txt"))
        return fail(ErrorKind::InvalidInput, "is no vocabulary; their names are place-names.tsv, " +
                                                 QDir(":/vocabulary").entryList().join(u", "));
    QFile file(info.filePath());
    if (!file.open(QIODevice::ReadOnly))
        return fail(ErrorKind::InvalidInput, "cannot be read: " + file.errorString());
    if (file.size() > largestWordFile)
        return fail(ErrorKind::InvalidInput, QStringLiteral("is over the limit of %1 MB").arg(largestWordFile >> 20));
    const QStringList lines = linesOfWordFile(file.readAll());
    if (places) {
        words.digestOfPlaces = hashText(lines.join(u' ').simplified(), words.digestOfPlaces);
        return addPlaceNames(lines, words.places);
    }
    return addedSections(lines, builtInLines(name)).map([&](const auto& sections) { slot->second.added << sections; });
}

} // namespace

const Vocabulary& vocabulary(std::string_view name)
{
    const auto& byName = wordGenerations().back().byName;
    const auto found = byName.find(name);
    if (found == byName.end())
        qFatal("The vocabulary \"%s\" is not compiled in", std::string(name).c_str());
    WordsInForce::Slot& slot = *found->second;
    if (slot.ready == nullptr) {
        std::call_once(slot.built,
                       [&] { slot.ready = &slot.words.emplace(builtInSections(builtInLines(name)) + slot.added); });
    }
    return *slot.ready;
}

const AddedPlaces& addedPlaces()
{
    return wordGenerations().back().places;
}

Result<void> useVocabularyFolder(const QString& path)
{
    static const QRegularExpression noWords(
        R"(^(readme.*|licen[cs]e.*|desktop\.ini|thumbs\.db|#.*|.*(~|\.(bak|md|orig)))$)",
        QRegularExpression::CaseInsensitiveOption);
    std::list<WordsInForce> next(1);
    const QDir folder(path);
    if (!path.isEmpty() && !(folder.exists() && folder.isReadable()))
        return fail(ErrorKind::InvalidInput, QStringLiteral("\"%1\" is not a folder that can be read").arg(path));
    for (const QFileInfo& info : path.isEmpty() ? QFileInfoList() : folder.entryInfoList(QDir::Files, QDir::Name)) {
        if (noWords.match(info.fileName()).hasMatch())
            continue;
        if (const Result<void> added = addWordFile(info, next.back()); !added)
            return fail(ErrorKind::InvalidInput, info.filePath() + u' ' + added.error().message);
    }
    wordGenerations().splice(wordGenerations().end(), next);
    return {};
}

Hash vocabularyDigest()
{
    Hash digest = wordGenerations().back().digestOfPlaces;
    for (const auto& [name, slot] : wordGenerations().back().files) {
        digest = hashBytes(builtInFile(name), digest);
        for (const auto& [meaning, phrases] : slot.added) {
            for (const QString& phrase : phrases)
                digest = hashText(QString(QString::fromStdString(meaning.kind) + u' ' + meaning.value +
                                          (meaning.weak ? u'?' : u'!') + folded(phrase)),
                                  digest);
        }
    }
    return digest;
}

} // namespace jobwheel
