#include "app/arguments.h"

#include "core/base/number_text.h"
#include "core/base/spelling.h"
#include "core/io/files.h"

#include <algorithm>
#include <cmath>

namespace metablobs {
namespace {

enum class Numbers { Whole, Real };

double readNumber(const QString& name, const QString& text, Numbers kind, double least, double most)
{
    const std::optional<double> number = parseNumber(text.trimmed().toStdString());
    if (!number || *number < least || *number > most
        || (kind == Numbers::Whole && *number != std::floor(*number)))
        throw UsageError("--" + name.toStdString(),
                         inQuotes(text.toStdString())
                             + (kind == Numbers::Whole ? " is not a whole number" : " is not a number")
                             + " from " + toText(least) + " to " + toText(most));
    return *number;
}

} // namespace

Arguments::Arguments()
{
    m_parser.addOption({{"h", "help"}, "Shows this help."});
    m_parser.addOption({"version", "Shows the version."});
}

void Arguments::addFlag(const QString& name, const QString& help)
{
    m_parser.addOption({name, help});
}

void Arguments::addOption(const QStringList& names, const QString& valueName, const QString& help)
{
    m_parser.addOption({names, help, valueName});
}

void Arguments::allowWindowOptions()
{
    m_parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    QCommandLineOption option({"platform", "platformtheme", "style", "display", "session"}, {}, "NAME");
    option.setFlags(QCommandLineOption::HiddenFromHelp);
    m_parser.addOption(option);
}

void Arguments::parse(const QStringList& words)
{
    if (!m_parser.parse(QStringList("metablobs") + words))
        throw UsageError(m_parser.errorText().toStdString());
}

QString Arguments::optionsHelp() const
{
    // Qt's first line is a usage that knows nothing of commands.
    return m_parser.helpText().section('\n', 1).trimmed() + '\n' + m_notes;
}

QString Arguments::path(const QString& name) const
{
    return diskPath(text(name));
}

QString Arguments::requiredPath(const QString& name) const
{
    if (text(name).isEmpty())
        throw UsageError((name.size() == 1 ? "-" : "--") + name.toStdString() + " is missing");
    return path(name);
}

int Arguments::integer(const QString& name, double least, double most) const
{
    return static_cast<int>(readNumber(name, text(name), Numbers::Whole, least, most));
}

double Arguments::real(const QString& name, double least, double most) const
{
    return readNumber(name, text(name), Numbers::Real, least, most);
}

std::pair<int, int> Arguments::integerPair(const QString& name, const QString& form, double least,
                                           double most) const
{
    const QStringList both = halves(name, form);
    return {static_cast<int>(readNumber(name, both[0], Numbers::Whole, least, most)),
            static_cast<int>(readNumber(name, both[1], Numbers::Whole, least, most))};
}

std::pair<double, double> Arguments::realPair(const QString& name, const QString& form, double least,
                                              double most) const
{
    const QStringList both = halves(name, form);
    return {readNumber(name, both[0], Numbers::Real, least, most),
            readNumber(name, both[1], Numbers::Real, least, most)};
}

std::optional<QString> Arguments::atMostOneOf(const QStringList& names) const
{
    std::optional<QString> given;
    for (const QString& name : names) {
        if (given && has(name))
            throw UsageError("--" + given->toStdString() + " and --" + name.toStdString()
                             + " cannot go together");
        if (has(name))
            given = name;
    }
    return given;
}

QStringList Arguments::operands(int most) const
{
    QStringList words = m_parser.positionalArguments();
    if (words.size() > most)
        throw UsageError(inQuotes(words[most].toStdString()) + " is one argument too many");
    std::ranges::transform(words, words.begin(), diskPath);
    return words;
}

QString Arguments::requiredOperand(const QString& what) const
{
    QString word = operands(1).value(0);
    if (word.isEmpty())
        throw UsageError(what.toStdString() + " is missing");
    return word;
}

QStringList Arguments::halves(const QString& name, const QString& form) const
{
    QStringList both = text(name).split(form[1], Qt::KeepEmptyParts, Qt::CaseInsensitive);
    if (both.size() != 2)
        throw UsageError("--" + name.toStdString(),
                         inQuotes(text(name).toStdString()) + " is not of the form " + form.toStdString());
    return both;
}

} // namespace metablobs
