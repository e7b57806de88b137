#include "rules/character/wounds.h"
#include "rules/commands/characters.h"
#include "rules/company/muster_roll.h"
#include "ui/pages/company/company_panel.h"

#include <QLabel>
#include <QMenu>

#include <map>
#include <utility>

namespace hmr::ui {
namespace {

/// A Company's members, by rank.
class MusterTab : public CompanyPanel {
public:
    MusterTab(PageContext given, PickedCompany& company) : CompanyPanel(given, company) {
        members_->setScrolling();
        card(column({row({{strength_, 1},
                          menuButton(tr("Add"), [this](QMenu& menu) { fillAdd(menu); }),
                          menuButton(tr("Muster a full company"), movesAbout("muster", "company.fill"))}),
                     {members_, 1}},
                    4),
             this);
    }

private:
    void fillAdd(QMenu& menu) {
        addItem(menu, tr("A name, with no sheet"), [this] {
            const Member member{.id = MemberId::random(),
                                .rank = companyRules().establishment.back().ranks.front()};
            if (edit(tr("add to the muster roll"),
                     [member](Company& company) { company.members.push_back(member); })) {
                members_->editAt(toHex(member.id.bits), 1);
            }
        });
        movesAbout("muster", "company.add")(menu);
    }

    void setRank(const Member& member, const std::optional<RankId>& rank) {
        const QString label = tr("change a rank");
        if (!member.character) {
            return setting(&Company::members, member.id, &Member::rank, label)(rank);
        }
        session().perform(
            editCharacter(*member.character, utf8(label),
                          [rank](Character& character, const CharacterRules&) { character.rank = rank; }));
    }

    ActionTable::Line lineFor(const Member& member, const RankInfo* rank, bool fallen) {
        const auto ranks = [this, member](QMenu& menu) {
            for (const RankInfo& each : rules().ranks) {
                addItem(menu, qt(each.name), [this, member, id = each.id] { setRank(member, id); });
            }
        };
        const auto visit = [this, who = member.character] { session().visit(*who); };
        return removable(
            &Company::members, member.id,
            {pick(rank == nullptr ? tr("No rank") : qt(rank->name), ranks),
             member.character
                 ? bold(member.name).badge(fallen ? tr("Dead") : "", Tone::Bad).onPress(visit)
                 : written(member.name, tr("His name"),
                           setting(&Company::members, member.id, &Member::name, tr("name a man")),
                           Cell::Style::Plain),
             written(member.remarks, "…",
                     setting(&Company::members, member.id, &Member::remarks, tr("write in the muster roll")),
                     Cell::Style::Plain),
             member.character ? link(tr("Open sheet"), visit)
                              : pick(tr("Give a sheet"), movesAbout(member.id))});
    }

    void display(const Company& company) override {
        const Roster& roster = session().campaign().roster;
        Lines lines;
        std::map<RankClass, int> classes;
        for (const Member& member : musterRoll(company, roster, rules())) {
            const RankInfo* rank = member.rank ? &byId(rules().ranks, *member.rank) : nullptr;
            const bool fallen = member.character && dead(roster.at(*member.character), rules());
            classes[rank == nullptr ? RankClass::Enlisted : rank->rankClass] += fallen ? 0 : 1;
            lines.push_back(lineFor(member, rank, fallen));
        }
        strength_->setText(
            lines.empty() ? tr("Nobody is on the roll yet.")
                          : tr("%1 on the roll. Living: %2, %3 and %4.")
                                .arg(lines.size())
                                .arg(countText(classes[RankClass::Officer], tr("officer"), tr("officers")),
                                     countText(classes[RankClass::Nco], tr("NCO"), tr("NCOs")),
                                     countText(classes[RankClass::Enlisted] + classes[RankClass::Volunteer],
                                               tr("man"), tr("men"))));
        members_->display(std::move(lines));
    }

    ActionTable* members_ = new ActionTable(
        tr("Muster roll"), {tr("Rank"), tr("Name"), tr("Remarks"), "", ""}, {17, 26, 31, 15, 11});
    QLabel* strength_ = note();
};

} // namespace

QWidget* musterTab(PageContext pageContext, PickedCompany& picked) {
    return new MusterTab(pageContext, picked);
}

} // namespace hmr::ui
