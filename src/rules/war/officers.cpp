#include "rules/war/officers.h"

#include "core/text.h"
#include "rules/battle/units.h"
#include "rules/campaign/references.h"
#include "rules/character/fitness.h"
#include "rules/character/wounds.h"
#include "rules/commands/battles.h"
#include "rules/commands/careers.h"
#include "rules/commands/journal.h"
#include "rules/commands/realms.h"
#include "rules/commands/warbands.h"
#include "rules/journal/links.h"
#include "rules/realm/sieges.h"
#include "rules/regiment/army_list.h"
#include "rules/regiment/bridge.h"
#include "rules/regiment/captivity.h"
#include "rules/regiment/career.h"
#include "rules/regiment/summer.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace hmr {

namespace {

bool atRisk(const Campaign& campaign, std::optional<CharacterId> who) {
    const Character* man = who ? campaign.roster.find(*who) : nullptr;
    return man != nullptr && onStrength(man->role) && !dead(*man, campaign.rules->character) &&
           !isPrisoner(*man);
}

std::string siegeAccount(const RealmView& view, const Siege& siege, bool fallen) {
    const auto names = [&](bool besiegers) {
        std::vector<std::string> all;
        for (const Corps* corps : corpsAt(view, siege, besiegers)) {
            addIf(all, besiegers || strengthOf(*corps) > 0, titleOf(*corps));
        }
        return all;
    };
    const std::string place = titleOf(view.area(siege.id));
    const int breaches = breachesOf(siege, view.rules.figures);
    const std::vector<std::string> garrison = names(false);
    return asMarkdown(fmt::format("{} lay before {} for {}, with {}, and made {} in its wall. {}",
                                  titleOf(view.realm(siege.besieger)), place,
                                  counted(std::max(1, siege.days), "day", "days"),
                                  counted(countOf(names(true)), "unit", "units"),
                                  breaches == 0 ? "no breach" : counted(breaches, "breach", "breaches"),
                                  !fallen            ? "Then the siege was raised."
                                  : garrison.empty() ? "Then the place opened its gates."
                                                     : "Then the place fell, and " + listed(garrison) +
                                                           " marched out as prisoners.")) +
           '\n';
}

} // namespace

std::string_view nameOf(OfficersFate fate) {
    return std::array{"Unhurt", "Wounded", "Taken prisoner", "Killed"}.at(static_cast<std::size_t>(fate));
}

const Character* inCommand(const Roster& roster, std::optional<CharacterId> officer) {
    const Character* man = officer ? roster.find(*officer) : nullptr;
    return man == nullptr || whyOutOfTheWar(*man) ? nullptr : man;
}

void befall(Campaign& campaign, Context& context, std::optional<CharacterId> who, OfficersFate fate,
            const std::string& where) {
    if (!atRisk(campaign, who) || fate == OfficersFate::Unhurt) {
        return;
    }
    inCareers({}, [&](const CareerDraft& draft) {
        openRecord(draft, *who);
        if (fate == OfficersFate::Wounded) {
            woundInAction(draft, *who);
            draft.record(*who, "Wounded " + where, Origin::Ours);
        } else if (fate == OfficersFate::Captured) {
            capture(draft, *who, Origin::Ours);
        } else {
            kill(draft, *who, "Killed " + where);
        }
    }).apply(campaign, context);
}

void askFate(Campaign& campaign, Context& context, std::optional<CharacterId> who, OfficersFate likeliest,
             const std::string& where) {
    if (!atRisk(campaign, who)) {
        return;
    }
    std::vector<std::string> fates;
    for (const auto fate :
         {OfficersFate::Unhurt, OfficersFate::Wounded, OfficersFate::Captured, OfficersFate::Killed}) {
        fates.emplace_back(nameOf(fate));
    }
    const int answer = askGm(
        context, {std::nullopt, "fate " + toHex(who->bits)},
        fmt::format("{}, {}, was", shortName(campaign.roster.at(*who), campaign.rules->character), where),
        fates, static_cast<int>(likeliest) + 1);
    befall(campaign, context, who, static_cast<OfficersFate>(answer - 1), where);
}

void addFatesToAccount(Campaign& campaign, const Roster& before) {
    const auto linesOf = [](const Character& man) {
        return serviceOf(man) == nullptr ? 0 : countOf(serviceOf(man)->record);
    };
    std::string fates;
    for (const auto& man : campaign.roster.all()) {
        if (knownToPlayers(*man) && linesOf(*man) > linesOf(before.at(man->id))) {
            fates += fmt::format("- [[{}]]: {}.\n", linkName(nameOf(*man)),
                                 asMarkdown(uncapitalised(serviceOf(*man)->record.back().text)));
        }
    }
    if (!fates.empty()) {
        const Directory directory = directoryOf(campaign);
        campaign.journal.edit([&](Journal& journal) {
            journal.edit(journal.notes.back()->id, [&](Note& account) {
                account.body =
                    rewritten(account.body, account.body.text + "\n## Officers\n\n" + fates, directory);
            });
        });
    }
}

void finishBattle(Campaign& campaign, Context& context, BattleId id, std::optional<Host> victor) {
    const Battle battle = battleOf(campaign, id).battle;
    // An officer is asked about only if his men were hit. If they were all lost, he is likely
    // lost with them.
    std::map<CharacterId, OfficersFate> exposed;
    for (const Unit& unit : battle.units) {
        const BattleBrigade& brigade = byId(battle.brigades, unit.brigade);
        if (brigade.officer && unit.hits > 0) {
            exposed.emplace(*brigade.officer, OfficersFate::Unhurt);
        }
        if (unit.officer && unit.hits > 0) {
            exposed[*unit.officer] = !isLost(unit)                     ? OfficersFate::Unhurt
                                     : victor == enemyOf(brigade.host) ? OfficersFate::Captured
                                                                       : OfficersFate::Wounded;
        }
    }
    endBattle(campaign, context, id, victor);
    const Roster roster = campaign.roster;
    for (const auto& [who, likeliest] : exposed) {
        askFate(campaign, context, who, likeliest, "at " + inMidSentence(titleOf(battle)));
    }
    addFatesToAccount(campaign, roster);
}

void appointLeader(Campaign& campaign, Context& /*context*/, WarbandId warband, HeroId hero,
                   std::optional<CharacterId> who) {
    campaign.warbands.edit([&](Warbands& warbands) {
        Hero& leader = byId(byId(warbands.lists, warband).heroes, hero);
        leader.officer = who;
        if (!warbands.encounter) {
            return;
        }
        std::vector<Party>& parties = warbands.encounter->parties;
        if (const auto party = std::ranges::find(parties, hero, &Party::hero); party != parties.end()) {
            party->officer = who;
            party->name = nameInPlay(campaign.roster, leader);
        }
    });
}

void finishEncounter(Campaign& campaign, Context& context, std::optional<int> victor) {
    const Encounter encounter = encounterOf(campaign).encounter;
    endEncounter(campaign, context, victor);
    const Roster roster = campaign.roster;
    std::array<int, 2> men{};
    std::array<int, 2> lost{};
    for (const Party& party : encounter.parties) {
        men.at(party.side) += party.started;
        lost.at(party.side) += std::min(party.started, party.dead + party.wounded);
        const std::string where = "against " + encounter.sides.at(1 - party.side).name;
        if (party.wounded > 0 && victor == 1 - party.side) {
            askFate(campaign, context, party.officer, OfficersFate::Wounded, where);
        } else if (party.dead + party.wounded > 0) {
            befall(campaign, context, party.officer,
                   party.dead > 0 ? OfficersFate::Killed : OfficersFate::Wounded, where);
        }
    }
    addFatesToAccount(campaign, roster);
    campaign.theatre.edit([&](Theatre& theatre) {
        for (Meeting& meeting : theatre.meetings) {
            if (awaitsWarbands(meeting)) {
                meeting.victor = victor;
                meeting.losses = {100 * lost[0] / std::max(1, men[0]), 100 * lost[1] / std::max(1, men[1])};
            }
        }
    });
}

void finishSiege(Campaign& campaign, Context& context, AreaId area, bool fallen) {
    const Shared<Theatre> before = campaign.theatre;
    const RealmView view{*before, campaign.rules->realm};
    const Siege& siege = byId(before->sieges, area);
    const std::string place = titleOf(view.area(area));
    writeAccount(campaign, NoteId::random(), "The siege of " + place, siegeAccount(view, siege, fallen));
    inRealms({}, [&](const RealmDraft& draft) { endSiege(draft, area, fallen); }).apply(campaign, context);
    const Roster roster = campaign.roster;
    for (const FieldArmy* army : view.armiesIn(area)) {
        if (fallen && view.foes(siege.besieger, army->realm)) {
            askFate(campaign, context, army->officer, OfficersFate::Captured, "at " + place);
        }
    }
    addFatesToAccount(campaign, roster);
}

Explained summerResultOf(const Battle& battle, Host side, const RulesInForce& rules) {
    const std::size_t ending = !battle.victor ? 1 : battle.victor == side ? 0 : 2;
    Explained result = because(std::array{"a victory", "a draw", "a defeat"}.at(ending),
                               rules->war.summerResults.at(ending), Origin::Ours);
    result.add("the party’s skirmish", -std::clamp(battle.deeds, -1, 1), Origin::Ours);
    return heldTo(result, 1, countOf(rules->regiment.summer.results), "the end of the scale", Origin::Ours);
}

void reportAsSummer(Campaign& campaign, Context& context, BattleId id, Host side, Operation operation) {
    const Battle battle = battleOf(campaign, id).battle;
    confirmOverride(context, battle.reported ? Objections{"This battle has been counted once already."}
                                             : Objections());
    std::set<std::optional<CharacterId>> officers;
    std::ranges::transform(battle.units, std::inserter(officers, officers.end()), &Unit::officer);
    std::ranges::transform(battle.brigades, std::inserter(officers, officers.end()), &BattleBrigade::officer);
    const Explained result = summerResultOf(battle, side, campaign.rules);
    context.note({.kind = {"war.stands_in"},
                  .subjects = {{std::nullopt, titleOf(battle)}},
                  .sums = {{"result", result}},
                  .origin = Origin::Ours});
    inCareers(campaign, context, [&](const CareerDraft& draft) {
        std::set<RegimentId> regiments;
        for (const CharacterId who : draft.view().serving()) {
            const Service& service = draft.view().service(who);
            if (service.regiment && !service.captivity &&
                (officers.contains(who) || draft.roster.at(who).role == Role::Party)) {
                regiments.insert(*service.regiment);
            }
        }
        if (regiments.empty()) {
            throw Refusal("A summer campaign needs a man, of this battle or the party, who serves with a "
                          "regiment and is not a prisoner. See the Careers page.");
        }
        draft.army.summer = draft.army.summer.value_or(Summer{});
        for (const RegimentId& regiment : regiments) {
            const auto formation = [&] {
                return std::ranges::find(draft.summer().formations, regiment, &SummerFormation::regiment);
            };
            if (formation() == draft.summer().formations.end()) {
                sendRegiment(draft, regiment, operation);
            }
            formation()->mission = operation;
            setResult(draft, FormationId(formation()->id), result.total());
        }
    });
    campaign.battles.edit([&](std::vector<Battle>& battles) { byId(battles, id).reported = true; });
}

} // namespace hmr
