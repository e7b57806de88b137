#include "core/text.h"
#include "rules/battle/units.h"
#include "rules/character/fitness.h"
#include "rules/commands/battles.h"
#include "rules/commands/journal.h"
#include "rules/play/move_list.h"
#include "rules/regiment/summer.h"
#include "rules/war/meetings.h"
#include "rules/war/officers.h"
#include "rules/war/travel.h"
#include "rules/warband/lists.h"

#include <fmt/format.h>

#include <algorithm>

namespace hmr {

namespace {

const char* const ourRule = "This is the app’s own rule, and is in neither game.";

/// Adds the moves that give a command to a character, and those that say what befalls him.
void addCommand(const MoveList& list, const std::string& post, std::optional<CharacterId> now,
                const std::string& where, const std::function<Command(const Character*)>& appoint) {
    const Campaign& campaign = list.campaign();
    if (const Character* man = inCommand(campaign.roster, now)) {
        const MoveList fates = list.section(shortName(*man, campaign.rules->character) + " is");
        for (const auto fate : {OfficersFate::Wounded, OfficersFate::Captured, OfficersFate::Killed}) {
            fates.add({"war.fate", post, fate}, std::string(nameOf(fate)),
                      inCampaign("an officer’s fate", befall, now, fate, where));
        }
    }
    const MoveList men = list.section("Led by");
    men.add({"war.appoint", post}, "No character", appoint(nullptr))
        .ticked(!now)
        .ruling("a command " + where, "no character holds it");
    for (const auto& man : campaign.roster.all()) {
        if (onStrength(man->role) && !man->creature) {
            const std::string name = fullName(*man, campaign.rules->character);
            const std::string gone = whyOutOfTheWar(*man).value_or("");
            men.add({"war.appoint", post, man->id}, name, appoint(&*man))
                .aside(gone.empty() && !knownToPlayers(*man) ? "not yet shown to the players" : gone)
                .objectingIf(!gone.empty(),
                             fmt::format("{} {}, and would hold the post only in name.", name, gone))
                .ticked(now == man->id)
                .ruling(name, "he takes up his command " + where);
        }
    }
}

std::optional<CharacterId> idOf(const Character* man) {
    return man == nullptr ? std::nullopt : std::optional(man->id);
}

/// The companion games are played in the open, so a man's name goes into one only if the players know him. It
/// leaves with him.
std::string generalsName(const Roster& roster, const BattleBrigade& brigade, const Character* man) {
    const Character* last = brigade.officer ? roster.find(*brigade.officer) : nullptr;
    return man != nullptr && knownToPlayers(*man)                ? nameOf(*man)
           : last != nullptr && brigade.general == nameOf(*last) ? ""
                                                                 : brigade.general;
}

void addBattleOfficers(const MoveList& list, const Battle& battle) {
    const std::string where = "at " + inMidSentence(titleOf(battle));
    for (const BattleBrigade& brigade : battle.brigades) {
        const MoveList posts = list.section(titleOf(brigade));
        addCommand(posts.submenu("Its general"), toHex(brigade.id.bits), brigade.officer, where,
                   [&](const Character* man) {
                       return editBattle(battle.id, "name a general",
                                         [id = brigade.id, who = idOf(man),
                                          name = generalsName(list.campaign().roster, brigade, man)](
                                             Battle& changed, const BattleRules&) {
                                             byId(changed.brigades, id).officer = who;
                                             byId(changed.brigades, id).general = name;
                                         });
                   });
        for (const Unit& unit : battle.units) {
            if (unit.brigade == brigade.id) {
                addCommand(posts.submenu(titleOf(unit)), "unit" + toHex(unit.id.bits), unit.officer, where,
                           [&](const Character* man) {
                               return editBattle(
                                   battle.id, "name a colonel",
                                   [id = unit.id, who = idOf(man)](Battle& changed, const BattleRules&) {
                                       byId(changed.units, id).officer = who;
                                   });
                           });
            }
        }
    }
}

void addTown(const MoveList& list, const Town& town) {
    constexpr int mostDays = 365;
    const Campaign& campaign = list.campaign();
    const Peninsula& peninsula = *campaign.rules->peninsula;
    if (campaign.town && campaign.town != town.id) {
        const int miles = milesByRoad(byId(peninsula.towns, *campaign.town), town, peninsula);
        list.add("war.march", "March to " + town.name + "…",
                 [id = town.id](const Arguments& given) {
                     return inCampaign("move the party", marchParty, id, given.get<int>());
                 })
            .asking({{"Days on the road", daysToMarch(miles, peninsula), 0, mostDays}})
            .aside(fmt::format("It is about {} by road, and the app reckons {} a day.",
                               counted(miles, "mile", "miles"), peninsula.milesADay))
            .previewed()
            .objecting(objectionsToMarching(campaign));
    }
    if (campaign.town != town.id) {
        list.add("war.place", "The party is here now", inCampaign("move the party", marchParty, town.id, 0));
    }
    const MoveList pins = list.submenu("Pin a note here").named("war.pins");
    for (const Shared<Note>& note : campaign.journal->notes) {
        const bool here = note->town == town.id;
        pins.add({"war.pin", note->id}, titleOf(*note),
                 editNote(note->id, "pin a note to the map",
                          [to = here ? std::nullopt : std::optional(town.id)](Note& changed) {
                              changed.town = to;
                          }))
            .ticked(here);
    }
}

Field fieldOfRealms(std::string name, const std::vector<const Realm*>& realms) {
    return {std::move(name), 0, 0, 0, listOf(realms, [](const Realm* realm) { return titleOf(*realm); })};
}

} // namespace

Added addFieldResult(const MoveList& list, const Named& named, AreaId area) {
    const RealmView view = theatreOf(list.campaign());
    const auto fought = resultFought(list.campaign(), area);
    const FieldResult preset = fought.value_or(FieldResult{});
    Pick<RealmId> victor("Won by", "Neither");
    for (const Realm* realm : realmsIn(view.theatre, area)) {
        victor.offer(realm->id, titleOf(*realm), realm->id == preset.victor);
    }
    std::vector<Field> fields{victor.field};
    std::vector<CorpsId> units;
    for (const FieldArmy* army : view.armiesIn(area)) {
        for (const Corps* corps : view.corpsOf(army->id)) {
            units.push_back(corps->id);
            fields.push_back({fmt::format("{}: {} lost, of {}", titleOf(view.realm(army->realm)),
                                          titleOf(*corps), strengthOf(*corps)),
                              preset.losses.contains(corps->id) ? preset.losses.at(corps->id) : 0, 0,
                              strengthOf(*corps)});
            fields.push_back({.name = "Taken prisoner",
                              .preset = preset.taken.contains(corps->id) ? 1 : 0,
                              .beside = true,
                              .yesOrNo = true});
        }
    }
    return list
        .add(named,
             fmt::format("{} {}…", fought ? "Bring back the result of" : "Enter the result of the battle of",
                         titleOf(view.area(area))),
             [=](const Arguments& given) {
                 FieldResult result{victor.ids.at(given.get<int>())};
                 for (std::size_t index = 0; index < units.size(); ++index) {
                     result.losses[units[index]] = given.get<int>(2 * index + 1);
                     if (given.get<int>(2 * index + 2) == 1) {
                         result.taken.insert(units[index]);
                     }
                 }
                 return inCampaign("a battle’s result", enterFieldResult, area, result);
             })
        .asking(std::move(fields))
        .aside(fought ? ourRule : "")
        .previewed()
        .objecting(objectionsToBattle(view, area));
}

void addMeetings(const MoveList& list, AreaId area, Due due) {
    const Campaign& campaign = list.campaign();
    const RealmView view = theatreOf(campaign);
    if (resultFought(campaign, area)) {
        return;
    }
    std::vector<const Realm*> realms = realmsIn(view.theatre, area);
    std::ranges::stable_partition(realms, [](const Realm* realm) {
        return std::ranges::none_of(std::array{"franc", "french", "bonapart"}, [&](const char* word) {
            return lowered(realm->name).find(word) != std::string::npos;
        });
    });
    const auto ids = listOf(realms, &Realm::id);
    const auto add = [&](const char* name, const char* game, std::vector<Field> fields,
                         const Effect& effect) {
        list.add({name, area}, fmt::format("Fight {} {}…", titleOf(view.area(area)), game), effect)
            .asking(std::move(fields))
            .aside(ourRule)
            .previewed()
            .due(due);
    };
    Field french = fieldOfRealms("The French side", realms);
    french.preset = countOf(realms) - 1;
    add("war.battle", "in Battles", {french}, [=](const Arguments& given) {
        return inCampaign("open a battle", meetInBattle, area, ids.at(given.get<int>()));
    });
    add("war.skirmish", "as a skirmish", {fieldOfRealms("The party is with", realms)},
        [=](const Arguments& given) {
            return inCampaign("open a skirmish", meetInSkirmish, area, ids.at(given.get<int>()));
        });
    const auto lists = listOf(campaign.warbands->lists, &Warband::id);
    const auto names = listOf(campaign.warbands->lists, [](const Warband& each) { return titleOf(each); });
    if (!lists.empty() && !campaign.warbands->encounter) {
        add("war.warbands", "with warbands",
            {fieldOfRealms("One side", realms),
             {"Its warband", 0, 0, 0, names},
             {"Its enemy’s warband", countOf(lists) - 1, 0, 0, names}},
            [=](const Arguments& given) {
                return inCampaign("open an encounter", meetAsWarbands, area, ids.at(given.get<int>()),
                                  lists.at(given.get<int>(1)), lists.at(given.get<int>(2)));
            });
    }
}

void addNextWeek(const MoveList& list) {
    list.add("realm.next_week", "Next week",
             [](const Arguments& given) {
                 return inCampaign("the next week", passWeek, given.get<int>() == 1);
             })
        .asking({{.name = "The party rests, and its wounds heal", .preset = 1, .yesOrNo = true}})
        .aside("By the app’s own rule, the rest of this week passes on the calendar too.")
        .previewed();
}

void addBringingBack(const MoveList& list, const std::function<bool(const Meeting&)>& foughtHere) {
    const Theatre& theatre = *list.campaign().theatre;
    for (const Meeting& meeting : theatre.meetings) {
        if (foughtHere(meeting) && !contains(theatre.fought, meeting.id) &&
            resultFought(list.campaign(), meeting.id)) {
            addFieldResult(list, {"war.bring_back", meeting.id}, meeting.id).due();
        }
    }
}

void addAfterBattle(const MoveList& list, const Battle& battle) {
    addBringingBack(list, [&](const Meeting& meeting) { return meeting.battle == battle.id; });
    const Field kind{"It was", countOf(allOperations) - 1, 0, 0,
                     listOf(allOperations, [](Operation each) { return std::string(nameOf(each)); })};
    list.add("war.summer", "Count it as the summer campaign…",
             [id = battle.id](const Arguments& given) {
                 return inCampaign("count a battle as the summer’s", reportAsSummer, id,
                                   allHosts.at(given.get<int>()), allOperations.at(given.get<int>(1)));
             })
        .asking({{"The characters fought for the", 1, 0, 0, {"French", "Allies"}}, kind})
        .aside(std::string(ourRule) +
               " Each man then rolls for his mention, promotion and plunder, on the Careers page.")
        .previewed()
        .due(battle.reported ? Due::No : Due::Later);
}

void warMoves(const MovesWanted& wanted) {
    const Campaign& campaign = wanted.campaign;
    if (campaign.kind != FileKind::Campaign) {
        return;
    }
    if (const auto list = wanted.about()) {
        list->add("war.show_history", "Show the real war’s events",
                  Command{"show or hide the real war",
                          [](Campaign& draft, Context&) { draft.historyShown = !draft.historyShown; }})
            .ticked(campaign.historyShown);
    }
    for (const Town& town : campaign.rules->peninsula->towns) {
        if (const auto list = wanted.about(town.id)) {
            addTown(*list, town);
        }
    }
    for (const Battle& battle : *campaign.battles) {
        if (const auto list = wanted.about("battle", battle.id)) {
            addBattleOfficers(*list, battle);
        }
    }
    for (const FieldArmy& army : campaign.theatre->armies) {
        if (const auto list = wanted.about("army", army.id)) {
            addCommand(
                *list, {}, army.officer, "with " + inMidSentence(titleOf(army)), [&](const Character* man) {
                    return editTheatre("name a general", [id = army.id, who = idOf(man)](Theatre& changed) {
                        byId(changed.armies, id).officer = who;
                    });
                });
        }
    }
    for (const Warband& warband : campaign.warbands->lists) {
        for (const Hero& hero : warband.heroes) {
            if (const auto list = wanted.about(warband.id, hero.id)) {
                addCommand(*list, {}, hero.officer, "with " + inMidSentence(titleOf(warband)),
                           [&](const Character* man) {
                               return inCampaign("name a leader", appointLeader, warband.id, hero.id,
                                                 idOf(man));
                           });
            }
        }
    }
}

} // namespace hmr
