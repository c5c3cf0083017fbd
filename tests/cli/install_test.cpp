#include "tests/cli/workspace.h"
#include "tests/support/suite.h"

#include <QFileInfo>
#include <QRegularExpression>

using namespace metablobs::test;

/// Installs the build into a folder of its own, and tries what is there.
class InstallTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        VERIFY_DONE(m_workspace.shell(R"sh(cmake --install "$(dirname "$0")" --prefix "$PWD/usr")sh"));
        m_workspace.setVariable("PATH", m_workspace.path("usr/bin") + ':' + qEnvironmentVariable("PATH"));
    }

    void installedProgramRendersABundledPreset()
    {
        const Run installed = m_workspace.shell("cd / && metablobs render jelly --format raw -o -");
        VERIFY_DONE(installed);
        QCOMPARE(installed.out, m_workspace.metablobs("render jelly --format raw -o -").out);
    }

    void desktopEntryOpensPresets()
    {
        const QString entry = "usr/share/applications/metablobs.desktop";
        const QByteArray type = "application/x-metablobs";
        QVERIFY(m_workspace.read(entry).contains("MimeType=" + type));
        QVERIFY(m_workspace.read("usr/share/mime/packages/metablobs.xml").contains(type));
        QVERIFY(QFileInfo::exists(m_workspace.path("usr/share/icons/hicolor/scalable/apps/metablobs.svg")));
        REQUIRE_PROGRAM("desktop-file-validate");
        const Run validated = m_workspace.run("desktop-file-validate", {entry});
        QCOMPARE(validated.out + validated.err, "");
    }

    void appStreamDataLacksOnlyALicenceAndADomain()
    {
        REQUIRE_PROGRAM("appstreamcli");
        const Run validated = m_workspace.shell("appstreamcli validate --no-net usr/share/metainfo/*.xml");
        QVERIFY(validated.out.contains("Validation"));
        const QStringList faults = QString(validated.out).split('\n').filter(QRegularExpression("^[EW]:"));
        QCOMPARE(faults.filter(QRegularExpression("metadata-license-missing|is-not-rdns")), faults);
    }

    void manPageAndCompletionHaveEveryOption()
    {
        REQUIRE_PROGRAM("groff");
        const Run page =
            m_workspace.shell("gzip -dc usr/share/man/man1/metablobs.1.gz | groff -man -ww -Tascii -P-cbou");
        QCOMPARE(page.err, "");

        const QStringList commands = matches("^  metablobs ([a-z]+)", m_workspace.metablobs("--help").out);
        QVERIFY(commands.contains("render"));
        for (const QString& command : commands) {
            QVERIFY2(complete("").contains(command), qPrintable(command));
            const QStringList options =
                matches("^  (?:-., )?(--[a-z-]+)", m_workspace.metablobs(command + " --help").out);
            QCOMPARE(complete(command + " --"), options);
            for (const QString& option : options)
                QVERIFY2(page.out.contains(option.toUtf8()), qPrintable(option));
        }
    }

    void bashCompletesValues()
    {
        QCOMPARE(complete("render hue"), QStringList{"hue-lamp"});
        QCOMPARE(complete("check p."), QStringList{"p.blobs"});
        QCOMPARE(complete("render jelly --format gi"), QStringList{"gif"});
        QCOMPARE(complete("render jelly -o p."), QStringList{"p.blobs"});
        QCOMPARE(complete("render jelly --frame "), QStringList());
    }

private:
    static QStringList matches(const QString& pattern, const QByteArray& text)
    {
        QStringList found;
        for (const auto& match :
             QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(QString(text)))
            found << match.captured(1);
        return found;
    }

    /// What Tab offers after `metablobs LINE`.
    QStringList complete(const QString& line) const
    {
        const QString script = R"sh(source usr/share/bash-completion/completions/metablobs
            COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
            _metablobs "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
            printf '%s\n' "${COMPREPLY[@]}")sh";
        const Run run =
            m_workspace.run("bash", QStringList{"-c", script, "bash", "metablobs"} + line.split(' '));
        return QString(run.out + run.err).split('\n', Qt::SkipEmptyParts);
    }

    Workspace m_workspace;
};

METABLOBS_SUITE(InstallTest)
#include "install_test.moc"
