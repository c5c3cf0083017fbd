#include "ui/form/form_plan.h"

#include <algorithm>

namespace metablobs {
namespace {

QString memberPath(const QString& parent, const std::string& key)
{
    return (parent.isEmpty() ? parent : parent + '.') + QString::fromStdString(key);
}

bool isAllAdvanced(const Setting& holder)
{
    return std::ranges::all_of(holder.members, [](const Setting& member) { return member.param.advanced; });
}

class RowPlanner {
public:
    explicit RowPlanner(const Folds& folds) : m_folds(folds) {}

    std::vector<PlannedRow> takeRows() { return std::move(m_rows); }

    void addMembers(const Setting& holder, const QString& path)
    {
        const bool anyAdvanced = std::ranges::any_of(holder.members, [](const Setting& member) {
            return member.param.advanced && !member.holdsOthers();
        });
        addValues(holder, path, false);
        // Where everything is advanced, the heading is the fold.
        const bool foldedAbove = !path.isEmpty() && isAllAdvanced(holder);
        if (anyAdvanced
            && (foldedAbove || addFold(PlannedRow::Type::More, holder, memberPath(path, "more"), false)))
            addValues(holder, path, true);
        for (const bool advanced : {false, true}) {
            for (const Setting& member : holder.members) {
                if (member.holdsOthers() && member.param.advanced == advanced)
                    addHolder(member, memberPath(path, member.key), holder.members.size() == 1);
            }
        }
    }

private:
    void addValues(const Setting& holder, const QString& path, bool advanced)
    {
        for (const Setting& member : holder.members) {
            if (!member.holdsOthers() && member.param.advanced == advanced)
                m_rows.push_back({.setting = &member, .path = memberPath(path, member.key)});
        }
    }

    void addHolder(const Setting& holder, const QString& path, bool alone)
    {
        bool open = false;
        if (holder.kind == SettingKind::List)
            open = addFold(PlannedRow::Type::List, holder, path, !holder.param.advanced);
        else if (holder.kind == SettingKind::Item)
            open = addFold(PlannedRow::Type::Item, holder, path, alone);
        else if (!holder.members.empty())
            open = addFold(PlannedRow::Type::Heading, holder, path,
                           !holder.param.advanced && !isAllAdvanced(holder));
        if (open)
            addMembers(holder, path);
    }

    bool addFold(PlannedRow::Type type, const Setting& holder, const QString& path, bool openAtFirst)
    {
        m_rows.push_back({type, &holder, path, m_folds.value(path, openAtFirst)});
        return m_rows.back().open;
    }

    const Folds& m_folds;
    std::vector<PlannedRow> m_rows;
};

} // namespace

QString PlannedRow::identity() const
{
    return QString("%1 %2 %3")
        .arg(static_cast<int>(setting->kind))
        .arg(static_cast<int>(setting->param.role))
        .arg(path);
}

std::vector<PlannedRow> planRows(const Setting& root, const Folds& folds)
{
    RowPlanner planner(folds);
    planner.addMembers(root, {});
    return planner.takeRows();
}

} // namespace metablobs
