#include "core/text.h"
#include "rules/company/fortunes.h"
#include "rules/company/muster_roll.h"
#include "rules/company/venture_plan.h"
#include "rules/play/move_list.h"
#include "rules/skirmish/terms.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

namespace hmr {

namespace {

/// Returns a ruling on one Company, which is logged as secretly as anything else that the Company does.
Effect companyRuling(CompanyId id, const std::string& what, const std::function<void(Company&)>& change) {
    return [=](const CompanyDraft& draft) {
        change(draft.company(id));
        draft.say("company.ruled", {id}, {.words = {{"what", what}}, .origin = Origin::Gm});
    };
}

void listCompanyActions(const MoveList& list, const CompanyView& view, const Company& company) {
    VenturePlan plan = planFor(view, company, std::nullopt);
    for (const CompanyRules::Action& action : view.rules.actions) {
        plan.turnTo(action.id);
        list.add({"company.act", action.id}, action.name,
                 [id = company.id, which = action.id](const Arguments& given) {
                     return [id, which, venture = given.get<Venture>()](const CompanyDraft& draft) {
                         checkVenture(draft.view(), id, which, venture);
                         undertake(draft, venture);
                     };
                 })
            .asking({{"The roll", ventureOf(plan, view.rules)}})
            .rolls()
            .undo(action.name);
    }
}

void listCompanyFortunes(const MoveList& list, const CompanyView& view, const Company& company) {
    const CompanyId id = company.id;
    const bool standing = company.fate == Company::Fate::Standing;
    const auto others = rowsWhere(view.companies, [&](const Company& other) {
        return standing && other.id != id && other.fate == Company::Fate::Standing;
    });
    const MoveList merging = list.submenu("Merge with");
    for (const Company* other : others) {
        merging.add({"company.merge", other->id}, titleOf(*other), with<CompanyDraft>(merge, id, other->id))
            .undo("merge two Companies");
    }
    const MoveList conquering = list.submenu("Rule that it conquers");
    for (const Company* other : others) {
        conquering
            .add({"company.conquer", other->id}, titleOf(*other), with(conquer, id, other->id, Origin::Gm))
            .aside("raises " + counted(spoilsOf(company, *other), "Quality", "Qualities"))
            .undo("a conquest");
    }
    const auto fate = standing ? Company::Fate::Dissolved : Company::Fate::Standing;
    list.add(standing ? "company.dissolve" : "company.restore", standing ? "Dissolve it" : "Restore it",
             [id, fate](const CompanyDraft& draft) {
                 draft.company(id).fate = fate;
                 draft.say("company.fate", {id},
                           {.words = {{"fate", lowered(nameOf(fate))}}, .origin = Origin::Gm});
             })
        .undo("change a Company’s fate");
}

void listCarried(const MoveList& list, const Company& company) {
    for (const Skirmish& skirmish : list.campaign().skirmishes->all) {
        if (skirmish.ending) {
            const int dice =
                list.campaign().rules->company.skirmishDice.at(static_cast<std::size_t>(*skirmish.ending));
            list.add({"company.carry", skirmish.id},
                     fmt::format("{}: {}, {}d{}", titleOf(skirmish), nameOf(*skirmish.ending), withSign(dice),
                                 skirmish.carried ? " (already carried once)" : ""),
                     carryOutcome(skirmish.id, company.id));
        }
    }
    if (company.carried) {
        list.add("company.drop_carried", "None",
                 companyRuling(company.id, "forgoes the " + company.carried->from,
                               [](Company& changed) { changed.carried.reset(); }))
            .undo("drop a skirmish’s outcome");
    }
}

void listMuster(const MoveList& list, const Company& company) {
    const Roster& roster = list.campaign().roster;
    const CharacterRules& rules = list.campaign().rules->character;
    const auto enrolling = [id = company.id](const std::vector<CharacterId>& men) {
        return inCompanies("add to the muster roll", [id, men](const CompanyDraft& draft) {
            for (const CharacterId who : men) {
                enrol(draft, id, who);
            }
        });
    };
    const MoveList adding = list.named("company.add");
    adding.add("company.enrol_party", "The whole party", enrolling(listOf(roster.party(), &Character::id)));
    const MoveList men = adding.section();
    for (const auto& man : roster.all()) {
        if (man->role != Role::Enemy &&
            std::ranges::count(company.members, std::optional(man->id), &Member::character) == 0) {
            men.add({"company.enrol", man->id}, fullName(*man, rules), enrolling({man->id}));
        }
    }
    const MoveList nations = list.named("company.fill").section("Fill every empty place, with");
    for (const NationInfo& nation : rules.nations) {
        nations
            .add({"company.muster", nation.id}, nation.name + " names",
                 with<CompanyDraft>(muster, company.id, nation.id))
            .undo("muster a company");
    }
}

void listQuality(const MoveList& list, const Company& company, Quality quality) {
    const Rating rating = company.rating(quality);
    const int most = std::max(rating.lasting + rating.boost, list.campaign().rules->company.highestQuality);
    const MoveList month = list.section(fmt::format("{}, for the rest of this month", nameOf(quality)));
    for (int now = 0; now <= std::min(highestRating, most); ++now) {
        month
            .add({"company.now", now}, std::to_string(now),
                 companyRuling(company.id, fmt::format("{} is {} for this month", nameOf(quality), now),
                               [quality, now](Company& changed) { changed.qualities[quality].setNow(now); }))
            .ticked(now == rating.now())
            .undo(fmt::format("set this month’s {}", nameOf(quality)));
    }
}

void listCompanyDamage(const MoveList& list, CompanyId id, const Reputation& reputation) {
    for (int dice = 0; dice <= reputation.rating; ++dice) {
        list.add({"company.damage", dice}, fmt::format("{} damaged", dice),
                 companyRuling(id, fmt::format("“{}” has {} damaged", titleOf(reputation), dice),
                               [which = reputation.id, dice](Company& changed) {
                                   byId(changed.reputations, which).damaged = dice;
                               }))
            .ticked(dice == reputation.damaged)
            .undo("set a Reputation’s damage");
    }
}

void listCompanyParts(const MovesWanted& wanted, const Company& company) {
    const CompanyId id = company.id;
    for (const Quality quality : allQualities) {
        if (const auto list = wanted.about(id, quality)) {
            listQuality(*list, company, quality);
        }
    }
    wanted.aboutEach(company.reputations, listCompanyDamage, id, id);
    for (const Member& member : company.members) {
        if (const auto list = wanted.about(id, member.id); list && !member.character) {
            for (const TemplateInfo& kind : onOffer(wanted.campaign.rules->character.templates)) {
                list->add({"company.give_sheet", kind.id}, kind.name,
                          inCampaign("give a man a sheet", promoteMember, id, member.id, kind.id));
            }
        }
    }
}

} // namespace

void companyMoves(const MovesWanted& wanted) {
    const CompanyView view = companiesOf(wanted.campaign);
    if (const auto list = wanted.about(); list && !view.companies.empty()) {
        list->add("company.end_month", "End the Companies’ month now, leaving the date", with(endMonth))
            .ruling("The Companies", "their month ends early")
            .undo("end the month");
    }
    for (const Company& company : view.companies) {
        if (const auto list = wanted.about(company.id)) {
            listCompanyActions(*list, view, company);
            listCompanyFortunes(list->named("company.fortunes"), view, company);
            listCarried(list->named("company.carried").section("A skirmish’s outcome, for its next roll"),
                        company);
        }
        if (const auto list = wanted.about(company.id, "muster")) {
            listMuster(*list, company);
        }
        listCompanyParts(wanted, company);
    }
}

} // namespace hmr
