#pragma once

#include "core/base/error.h"

#include <QCommandLineParser>

#include <optional>

namespace metablobs {

/// A command line that makes no sense, as opposed to a file that does not. It ends with status 2.
class UsageError : public Error {
public:
    using Error::Error;
};

/// A command's options and operands, read as the types they stand for. Every fault throws UsageError.
class Arguments {
public:
    Arguments();

    void addFlag(const QString& name, const QString& help);
    void addOption(const QStringList& names, const QString& valueName, const QString& help);

    /// Lets through the options that Qt reads for itself, such as `-platform`.
    void allowWindowOptions();

    /// Text for the end of the help.
    void addNotes(const QString& notes) { m_notes += '\n' + notes; }

    /// `words` follow the command's name.
    void parse(const QStringList& words);
    QString optionsHelp() const;

    bool has(const QString& name) const { return m_parser.isSet(name); }
    QString text(const QString& name) const { return m_parser.value(name); }
    QString path(const QString& name) const;
    QString requiredPath(const QString& name) const;
    QStringList texts(const QString& name) const { return m_parser.values(name); }
    int integer(const QString& name, double least, double most) const;
    double real(const QString& name, double least, double most) const;

    /// Two values in one, as in `form`: "A:B", "WxH" or "X,Y".
    std::pair<int, int> integerPair(const QString& name, const QString& form, double least,
                                    double most) const;
    std::pair<double, double> realPair(const QString& name, const QString& form, double least,
                                       double most) const;

    /// The one of `names` that was given, if any was.
    std::optional<QString> atMostOneOf(const QStringList& names) const;

    /// The words that belong to no option, which name files. There may be at most `most`.
    QStringList operands(int most) const;
    QString requiredOperand(const QString& what) const;

private:
    QStringList halves(const QString& name, const QString& form) const;

    QCommandLineParser m_parser;
    QString m_notes;
};

} // namespace metablobs
