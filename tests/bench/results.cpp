#include "tests/bench/results.h"

#include "core/base/number_text.h"

#include <algorithm>
#include <cmath>
#include <iostream>
#include <utility>

namespace metablobs::bench {
namespace {

std::string threeFigures(double number)
{
    return toText(number, std::clamp(2 - static_cast<int>(std::floor(std::log10(number + 1e-9))), 0, 6));
}

class Report {
public:
    explicit Report(const Results& results) : m_results(results) {}

    void add(const Contest& contest)
    {
        if (std::exchange(m_table, contest.table) != contest.table) {
            std::cout << "\n### " << contest.table << "\n\n"
                      << "| Workload | Method | ms | Error | MB | Metablobs is | Target |\n"
                      << "|---|---|--:|--:|--:|---|---|\n";
        }
        const double ours = m_results.at(&contest.product).milliseconds;
        std::string pace;
        std::string target;
        if (const double wanted = contest.framesPerSecond; wanted > 0.0) {
            pace = "at " + toText(1000.0 / ours, 0) + " fps";
            target = judge(toText(wanted) + " fps", 1000.0 / ours >= wanted, contest.name);
        }
        printRow(contest.name, contest.product, pace, target);
        for (const Rival& rival : contest.rivals)
            addRival(contest, rival, m_results.at(&rival.method).milliseconds / ours);
    }

    void finish() const
    {
        printList("Targets missed", m_missed);
        printList("Rows where a peer wins", m_lost);
    }

private:
    void addRival(const Contest& contest, const Rival& rival, double lead)
    {
        const std::string row = contest.name + " against " + rival.method.name;
        std::string target;
        if (rival.lead > 0.0)
            target = judge(toText(rival.lead) + "x as fast", lead >= rival.lead, row);
        if (rival.slack > 0.0)
            target = judge("within " + toText(rival.slack) + "x", 1.0 / lead <= rival.slack, row);
        if (lead < 1.0 && rival.isPeer && rival.slack == 0.0)
            m_lost.push_back(row);
        printRow("", rival.method,
                 lead >= 1.0 ? threeFigures(lead) + "x as fast" : threeFigures(1.0 / lead) + "x as slow",
                 target);
    }

    std::string judge(const std::string& target, bool met, const std::string& row)
    {
        if (!met)
            m_missed.push_back(row);
        return target + (met ? ": met" : ": **missed**");
    }

    void printRow(const std::string& workload, const Method& method, const std::string& standing,
                  const std::string& target) const
    {
        const Result& result = m_results.at(&method);
        std::cout << "| " << workload << " | " << method.name << " | " << threeFigures(result.milliseconds)
                  << " | " << (result.error ? toText(*result.error, 1) : "") << " | "
                  << toText(result.megabytes, 1) << " | " << standing << " | " << target << " |\n";
    }

    static void printList(const char* title, const std::vector<std::string>& rows)
    {
        std::cout << '\n' << title << (rows.empty() ? ": none.\n" : ":\n");
        for (const std::string& row : rows)
            std::cout << "- " << row << '\n';
    }

    const Results& m_results;
    std::string m_table;
    std::vector<std::string> m_missed;
    std::vector<std::string> m_lost;
};

} // namespace

void printResults(const std::vector<Contest>& contests, const Results& results)
{
    Report report(results);
    for (const Contest& contest : contests)
        report.add(contest);
    report.finish();
}

} // namespace metablobs::bench
