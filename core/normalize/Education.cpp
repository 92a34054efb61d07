#include "normalize/Education.h"

#include "normalize/Grades.h"
#include "normalize/SchoolNames.h"
#include "normalize/Vocabulary.h"

namespace jobwheel {

namespace {

/// A line with the terms of the three vocabularies, which may overlap: "Head of Maths" has a role and a subject.
struct EducationLine {
    explicit EducationLine(QString line) : tokens(line.replace(u'_', u' '))
    {
        static const Vocabulary subjectWords("subjects");
        static const Vocabulary roleWords("roles");
        static const Vocabulary levelWords("grade-levels");
        subjects = subjectWords.allIn(tokens);
        terms = roleWords.allIn(tokens) + levelWords.allIn(tokens);
    }

    [[nodiscard]] bool has(std::string_view kind, bool weakToo) const
    {
        const auto matches = [&](const Term& term) { return term.is(kind) && (weakToo || !term.meaning->weak); };
        return std::any_of(terms.begin(), terms.end(), matches) ||
               std::any_of(subjects.begin(), subjects.end(), matches);
    }

    [[nodiscard]] std::optional<Role> roleOf(const Term& term) const
    {
        const bool adjective = tokens.text(term.first) == u"principal" && tokens.is(term.last, TokenKind::Word) &&
                               !tokens.isOneOf(term.last, {u"of", u"at", u"for", u"and", u"or", u"elementary",
                                                           u"middle", u"high", u"secondary", u"primary", u"k", u"i",
                                                           u"ii", u"iii", u"pool", u"position", u"designate"});
        return term.is("role") && !adjective ? enumFromName<Role>(term.meaning->value) : std::nullopt;
    }

    [[nodiscard]] bool hasRole(Role role) const
    {
        return std::any_of(terms.begin(), terms.end(), [&](const Term& term) { return roleOf(term) == role; });
    }

    [[nodiscard]] bool hasWord(std::initializer_list<QStringView> words) const
    {
        for (qsizetype index = 0; index < tokens.size(); ++index) {
            if (tokens.isOneOf(index, words))
                return true;
        }
        return false;
    }

    /// "Head of Physics", "Maths Lead".
    [[nodiscard]] bool leads(const Term& subject) const
    {
        return std::any_of(terms.begin(), terms.end(), [&](const Term& term) {
            if (!term.is("head") || (subject.meaning->weak && term.last - term.first == 1))
                return false;
            return term.last == subject.first || term.first == subject.last;
        });
    }

    [[nodiscard]] bool leadsSchoolSubject() const
    {
        return std::any_of(subjects.begin(), subjects.end(), [&](const Term& term) {
            return (term.is("initials") ? term.meaning->value != u"computing"
                                        : term.is("subject") && !term.meaning->weak) &&
                   leads(term);
        });
    }

    Tokens tokens;
    QList<Term> subjects;
    QList<Term> terms;
};

bool speaksOfPupils(QStringView description)
{
    const QStringView start = description.left(6000);
    qsizetype mentions = 0;
    for (const QStringView word : std::initializer_list<QStringView>{u"students", u"pupils", u"classroom",
                                                                     u"curriculum", u"lesson", u"学生", u"學生"})
        mentions += start.count(word);
    return mentions >= 2;
}

bool isInEducation(const EducationFacts& facts, const EducationLine& title)
{
    if (facts.known || !facts.school.isEmpty() || !facts.gradeLevels.isEmpty())
        return true;
    const bool commercial = title.has("commercial", true);
    if (!commercial && (title.has("role", false) || title.has("school", false) || title.has("level", false) ||
                        title.has("kindergarten", false)))
        return true;
    const bool leadsSchool =
        title.hasRole(Role::Leader) && (title.has("subject", false) || title.hasWord({u"principal", u"dean"}) ||
                                        !title.hasWord({u"of", u"leadership", u"administration", u"superintendent"}));
    const bool hinted = title.has("school", true) || title.hasRole(Role::Teacher) || leadsSchool ||
                        title.leadsSchoolSubject() ||
                        !numberedGradeLevels(title.tokens, facts.country, BareRanges::Ignore).isEmpty();
    if (!commercial && hinted && (facts.titleAlone || speaksOfPupils(facts.description)))
        return true;
    // Firms call themselves academies too.
    const bool atSchool = namesSchool(facts.employer) || facts.employer.contains(u"School");
    return atSchool && speaksOfPupils(facts.description);
}

std::optional<Role> roleIn(const EducationLine& line)
{
    std::optional<Role> first;
    QList<Role> all;
    for (const Term& term : line.terms) {
        const std::optional<Role> role = line.roleOf(term);
        if (role && !first && role != Role::Support)
            first = role;
        if (role)
            all << *role;
    }
    if (all.contains(Role::Substitute) &&
        (first != Role::Substitute || all.size() == 1 || !all.contains(Role::Support)))
        return Role::Substitute;
    if (first == Role::Substitute) {
        const bool inClass =
            all.contains(Role::Teacher) || all.contains(Role::Assistant) || line.hasWord({u"teacher", u"teachers"});
        return inClass ? Role::Substitute : Role::Support;
    }
    // "Secretary to the Principal".
    if (first == Role::Leader && all.first() == Role::Support)
        return Role::Support;
    if ((!first || line.tokens.text(0) == u"head") && line.leadsSchoolSubject())
        return Role::Leader;
    return first ? first : all.isEmpty() ? std::nullopt : std::optional(Role::Support);
}

/// "Bilingual Aide (Spanish)" speaks the language; "Bilingual Spanish Teacher" may teach it.
bool isWorkingLanguage(const EducationLine& line, const Term& subject)
{
    return line.tokens.isOneOf(subject.first, {u"spanish", u"english", u"mandarin", u"chinese", u"arabic"}) &&
           line.hasWord({u"bilingual", u"immersion"}) && !line.tokens.is(subject.last, TokenKind::Word);
}

QStringList subjectsIn(const EducationLine& line, bool teaches)
{
    QStringList subjects;
    for (const Term& term : line.subjects) {
        if (isWorkingLanguage(line, term))
            continue;
        // Not "Re-advertised", and not a branch's initials in a Chinese title.
        const QString& title = line.tokens.source();
        const bool initials = term.is("initials") && line.tokens.written(term.first).back().isUpper() &&
                              !(line.tokens.text(term.last) == u"-" && line.tokens.isAttached(term.last + 1)) &&
                              std::none_of(title.begin(), title.end(), isCjk);
        if ((term.is("subject") || initials) && (teaches || !term.meaning->weak))
            subjects << term.meaning->value;
    }
    subjects.removeDuplicates();
    for (const char* language : {"arabic", "chinese", "french", "german", "italian", "japanese", "spanish"}) {
        if (subjects.contains(QLatin1String(language)))
            subjects.removeAll(QLatin1String("modern_languages"));
    }
    return subjects;
}

/// "Junior High Math", "5th Grade".
bool namesOnlyAClass(const EducationLine& title)
{
    const QList<Term> terms = title.subjects + title.terms;
    for (qsizetype at = 0; at < title.tokens.size(); ++at) {
        const bool named = std::ranges::any_of(terms, [&](const Term& term) {
            return at >= term.first && at < term.last && (term.is("subject") || term.is("level"));
        });
        if (!named && title.tokens.is(at, TokenKind::Word) &&
            !title.tokens.isOneOf(at, {u"grade", u"grades", u"and", u"k", u"st", u"nd", u"rd", u"th", u"fte"}))
            return false;
    }
    const QStringList subjects = subjectsIn(title, false);
    return subjects.isEmpty() ? title.hasWord({u"grade"}) : subjects != QStringList{"special_education"};
}

/// For a job in education whose title has only a general word: "Facilities Coordinator", "Art Assistant".
std::optional<Role> generalRoleIn(const EducationLine& title)
{
    if (namesOnlyAClass(title))
        return Role::Teacher;
    const bool taught = !subjectsIn(title, false).isEmpty() || title.has("kindergarten", true) ||
                        (title.has("level", true) && title.hasWord({u"assistant", u"assistants"}));
    if (taught)
        return title.hasWord({u"assistant", u"assistants"}) && !title.has("head", true) && !title.hasWord({u"director"})
                   ? std::optional(Role::Assistant)
                   : std::nullopt;
    const bool general = (title.has("staff", true) || title.hasWord({u"coordinator", u"ordinator", u"director"})) &&
                         !title.has("instructional", true) && !title.has("academic", true) &&
                         !(title.has("level", true) && title.hasWord({u"director"}));
    return general ? std::optional(Role::Support) : std::nullopt;
}

QList<GradeLevel> levelsIn(const EducationLine& line, const QString& country, BareRanges bare)
{
    // A professor of elementary education teaches students.
    if (line.has("academic", false))
        return {GradeLevel::HigherEducation};
    QList<GradeLevel> levels = numberedGradeLevels(line.tokens, country, bare);
    for (const Term& term : line.terms) {
        if (term.is("local") && term.meaning->value.section(u':', 0, 0) == country)
            levels << enumFromName<GradeLevel>(term.meaning->value.section(u':', 1)).value_or(GradeLevel::Adult);
        if (term.is("kindergarten"))
            levels << (country == u"US" || country == u"CA" ? GradeLevel::Primary : GradeLevel::EarlyYears);
        // "Middle Tennessee State University".
        if (!term.is("level") || (term.meaning->weak && line.has("college", false)))
            continue;
        for (const QString& name : term.meaning->value.split(u'+'))
            levels << enumFromName<GradeLevel>(name).value_or(GradeLevel::Adult);
    }
    if (levels.isEmpty() && line.has("college", true) &&
        ((country != u"GB" && country != u"FR") || line.has("college", false)))
        levels << GradeLevel::HigherEducation;
    std::sort(levels.begin(), levels.end());
    levels.erase(std::unique(levels.begin(), levels.end()), levels.end());
    return levels;
}

} // namespace

Education readEducation(const EducationFacts& facts)
{
    const EducationLine title(facts.title);
    if (!isInEducation(facts, title))
        return {};
    const EducationLine category(facts.category);
    Education education{.inEducation = true, .role = roleIn(title)};
    if (!education.role)
        education.role = roleIn(category);
    if (!education.role)
        education.role = generalRoleIn(title);

    const bool teaches =
        education.role == Role::Teacher ||
        (education.role == Role::Leader &&
         title.hasWord({u"curriculum", u"subject", u"department", u"faculty", u"hod", u"programme"})) ||
        (education.role != Role::Support && std::any_of(title.subjects.begin(), title.subjects.end(),
                                                        [&](const Term& term) { return title.leads(term); }));
    education.subjects = subjectsIn(EducationLine(facts.subjects), true) + subjectsIn(title, teaches);
    if (education.subjects.isEmpty() && education.role != Role::Support)
        education.subjects = subjectsIn(category, false);
    education.subjects.removeDuplicates();

    education.gradeLevels = levelsIn(title, facts.country, BareRanges::Count);
    for (const QString& line :
         {facts.gradeLevels, facts.category, facts.school, namesSchool(facts.employer) ? facts.employer : QString()}) {
        if (education.gradeLevels.isEmpty() && !line.isEmpty())
            education.gradeLevels = levelsIn(EducationLine(line), facts.country,
                                             line == facts.gradeLevels ? BareRanges::Count : BareRanges::Ignore);
    }
    return education;
}

} // namespace jobwheel
