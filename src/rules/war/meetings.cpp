#include "rules/war/meetings.h"

#include "core/text.h"
#include "rules/battle/units.h"
#include "rules/commands/journal.h"
#include "rules/commands/realms.h"
#include "rules/commands/skirmishes.h"
#include "rules/commands/warbands.h"
#include "rules/realm/nobility.h"
#include "rules/realm/wars.h"
#include "rules/war/officers.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace hmr {

namespace {

/// Records that the battle is being fought elsewhere, and returns the realm that opposes `first`.
RealmId meet(Campaign& campaign, Context& context, Meeting meeting, const char* game) {
    const RealmView view = theatreOf(campaign);
    const auto present = realmsIn(view.theatre, meeting.id);
    const auto foe = std::ranges::find_if(
        present, [&](const Realm* realm) { return view.foes(meeting.first, realm->id); });
    if (foe == present.end()) {
        throw Refusal("That realm has no enemy here.");
    }
    meeting.second = (*foe)->id;
    context.note({.kind = {"war.met"},
                  .subjects = {{std::nullopt, titleOf(view.area(meeting.id))}},
                  .words = {{"game", game}},
                  .origin = Origin::Ours});
    campaign.theatre.edit([&](Theatre& theatre) {
        eraseById(theatre.meetings, meeting.id);
        theatre.meetings.push_back(meeting);
    });
    return meeting.second;
}

UnitKind kindOnTable(const Corps& corps) {
    switch (corps.branch) {
    case Branch::LightCavalry: return UnitKind::LightCavalry;
    case Branch::MediumCavalry: return UnitKind::Dragoons;
    case Branch::HeavyCavalry: return UnitKind::HeavyCavalry;
    case Branch::Battery:
    case Branch::NavalBattery:
        return corps.horse                       ? UnitKind::HorseBattery
               : corps.calibre >= Calibre::Heavy ? UnitKind::HeavyBattery
                                                 : UnitKind::FootBattery;
    default: return UnitKind::Infantry;
    }
}

/// A realm whose name begins like a nation's, as Portugal's does, has that nation's troops.
PowerId powerFor(const Realm& realm, Host host, const BattleRules& rules) {
    constexpr std::size_t stem = 3;
    const auto named = std::ranges::find_if(rules.powers, [&](const PowerInfo& power) {
        return lowered(realm.name).starts_with(lowered(power.name).substr(0, stem));
    });
    return host == Host::Allies && named != rules.powers.end()
               ? named->id
               : rules.powers.at(static_cast<std::size_t>(host)).id;
}

/// Each army is a brigade, and each of its units keeps its id, by which its losses find their way back.
void drawUp(Battle& battle, const Campaign& campaign, const FieldArmy& army, Host host) {
    const RealmView view = theatreOf(campaign);
    const BattleRules& rules = campaign.rules->battle;
    const Character* general = inCommand(campaign.roster, army.officer);
    const auto commander = commanderOf(view, army);
    battle.brigades.push_back({.id = {army.id.bits},
                               .host = host,
                               .name = titleOf(army),
                               .general = general != nullptr && knownToPlayers(*general) ? nameOf(*general)
                                          : commander                                    ? commander->name
                                                                                         : "",
                               .range = rules.figures.commandRange,
                               .officer = general == nullptr ? std::nullopt : army.officer});
    for (const Corps* corps : view.corpsOf(army.id)) {
        if (isEngineers(*corps)) {
            continue;
        }
        Unit unit{.id = {corps->id.bits},
                  .brigade = {army.id.bits},
                  .name = titleOf(*corps),
                  .kind = kindOnTable(*corps),
                  .power = powerFor(view.realm(army.realm), host, rules)};
        unit.figures = strengthOf(*corps) * campaign.rules->war.figuresForAPoint.at(isInfantry(unit)  ? 0
                                                                                    : isCavalry(unit) ? 1
                                                                                                      : 2);
        // A realm's morale runs from 4 to 7, and a battle's from Conscript to Guard.
        unit.mettle = allMettles.at(static_cast<std::size_t>(7 - corps->morale));
        unit.maySkirmish = corps->branch == Branch::Skirmishers;
        unit.order = ordersFor(unit.kind).front();
        battle.units.push_back(std::move(unit));
    }
}

/// Takes this share of the strength of a side's armies, a point at a time from the unit that has most left.
void spreadLosses(FieldResult& result, const RealmView& view, AreaId area, RealmId side, int percentage) {
    std::vector<const Corps*> units;
    int strength = 0;
    for (const FieldArmy* army : view.armiesIn(area)) {
        for (const Corps* corps :
             view.friends(side, army->realm) ? view.corpsOf(army->id) : std::vector<const Corps*>()) {
            strength += strengthOf(*units.emplace_back(corps));
        }
    }
    const auto remaining = [&](const Corps* corps) {
        return strengthOf(*corps) - (result.losses.contains(corps->id) ? result.losses.at(corps->id) : 0);
    };
    for (int left = std::min(strength, (strength * percentage + 50) / 100); left > 0; --left) {
        ++result.losses[(*std::ranges::max_element(units, {}, remaining))->id];
    }
}

FieldResult resultOnTable(const Battle& battle, const Meeting& meeting, const Theatre& theatre) {
    FieldResult result;
    if (battle.victor) {
        result.victor = battle.victor == Host::French ? meeting.first : meeting.second;
    }
    for (const Unit& unit : battle.units) {
        const Corps* corps = findById(theatre.corps, CorpsId{unit.id.bits});
        if (corps != nullptr && isLost(unit) &&
            battle.victor == enemyOf(byId(battle.brigades, unit.brigade).host)) {
            result.taken.insert(corps->id);
        } else if (corps != nullptr) {
            const int strength = strengthOf(*corps);
            result.losses[corps->id] =
                isLost(unit)
                    ? strength
                    : std::min(strength - 1, (2 * strength * unit.hits + unit.figures) / (2 * unit.figures));
        }
    }
    return result;
}

std::string armyAccount(const RealmView& before, const RealmView& after, const FieldArmy& army,
                        const FieldResult& result) {
    int strength = 0;
    int left = 0;
    std::vector<std::string> destroyed;
    std::vector<std::string> taken;
    for (const Corps* corps : before.corpsOf(army.id)) {
        const int now = strengthOf(byId(after.theatre.corps, corps->id));
        strength += strengthOf(*corps);
        left += now;
        if (now == 0) {
            (result.taken.contains(corps->id) ? taken : destroyed).push_back(titleOf(*corps));
        }
    }
    const auto were = [](const std::vector<std::string>& units, const char* what) {
        return units.empty()
                   ? ""
                   : fmt::format(" {} {} {}.", listed(units), units.size() == 1 ? "was" : "were", what);
    };
    const AreaId went = after.army(army.id).area;
    return fmt::format("{}, of {}, {}{}.{}{}", titleOf(army), titleOf(before.realm(army.realm)),
                       left == strength
                           ? "came off without loss"
                           : fmt::format("lost {} of its strength of {}", strength - left, strength),
                       went == army.area ? "" : ", and fell back on " + titleOf(after.area(went)),
                       were(destroyed, "destroyed"), were(taken, "taken prisoner"));
}

} // namespace

std::vector<const Realm*> realmsIn(const Theatre& theatre, AreaId area) {
    return rowsWhere(theatre.realms, [&](const Realm& realm) {
        return std::ranges::any_of(theatre.armies, [&](const FieldArmy& army) {
            return army.area == area && army.realm == realm.id;
        });
    });
}

void meetInBattle(Campaign& campaign, Context& context, AreaId area, RealmId first) {
    const auto id = BattleId::random();
    const RealmId second =
        meet(campaign, context, {.id = area, .first = first, .battle = id}, "a brigade battle");
    const RealmView view = theatreOf(campaign);
    Battle battle{.id = id, .name = "The battle of " + titleOf(view.area(area))};
    for (const FieldArmy* army : view.armiesIn(area)) {
        if (view.friends(first, army->realm) || view.friends(second, army->realm)) {
            drawUp(battle, campaign, *army, view.friends(first, army->realm) ? Host::French : Host::Allies);
        }
    }
    campaign.battles.edit([&](std::vector<Battle>& battles) { battles.push_back(std::move(battle)); });
}

void meetInSkirmish(Campaign& campaign, Context& context, AreaId area, RealmId first) {
    const auto id = SkirmishId::random();
    const RealmId second =
        meet(campaign, context, {.id = area, .first = first, .skirmish = id}, "a skirmish");
    setUpSkirmish(id).apply(campaign, context);
    const std::string place = titleOf(theatreOf(campaign).area(area));
    const std::string enemy = titleOf(theatreOf(campaign).realm(second));
    editTerms({}, [&](SkirmishTerms& terms) {
        terms.objective = "The battle of " + place;
        terms.enemy = "The army of " + enemy;
    }).apply(campaign, context);
}

void meetAsWarbands(Campaign& campaign, Context& context, AreaId area, RealmId first, WarbandId its,
                    WarbandId other) {
    meet(campaign, context, {.id = area, .first = first}, "an encounter of warbands");
    beginEncounter(its, other).apply(campaign, context);
}

std::optional<FieldResult> resultFought(const Campaign& campaign, AreaId area) {
    const RealmView view = theatreOf(campaign);
    const Meeting* meeting = findById(view.theatre.meetings, area);
    if (meeting == nullptr || findById(view.theatre.realms, meeting->first) == nullptr ||
        findById(view.theatre.realms, meeting->second) == nullptr) {
        return std::nullopt;
    }
    if (const Battle* battle = meeting->battle ? findById(*campaign.battles, *meeting->battle) : nullptr) {
        return battle->over ? std::optional(resultOnTable(*battle, *meeting, view.theatre)) : std::nullopt;
    }
    std::optional<int> victor = meeting->victor;
    std::vector<int> losses = meeting->losses;
    if (const Skirmish* skirmish =
            meeting->skirmish ? findById(campaign.skirmishes->all, *meeting->skirmish) : nullptr;
        skirmish != nullptr && skirmish->ending) {
        const std::vector<int>& table = campaign.rules->war.skirmishLosses;
        const auto ending = static_cast<std::size_t>(*skirmish->ending);
        losses = {table.at(ending), table.at(table.size() - 1 - ending)};
        victor = skirmish->ending == Ending::Stalemate
                     ? std::nullopt
                     : std::optional(skirmish->ending >= Ending::Victory ? 0 : 1);
    }
    if (losses.size() != 2) {
        return std::nullopt;
    }
    FieldResult result{victor ? std::optional(*victor == 0 ? meeting->first : meeting->second)
                              : std::nullopt};
    spreadLosses(result, view, area, meeting->first, losses[0]);
    spreadLosses(result, view, area, meeting->second, losses[1]);
    return result;
}

void enterFieldResult(Campaign& campaign, Context& context, AreaId area, const FieldResult& result) {
    const Shared<Theatre> old = campaign.theatre;
    const RealmView before{*old, campaign.rules->realm};
    const Meeting* meeting = findById(old->meetings, area);
    inRealms({}, [&](const RealmDraft& draft) {
        for (const auto& [id, lost] : result.losses) {
            draft.corps(id).lost += std::clamp(lost, 0, strengthOf(draft.corps(id)));
        }
        for (const CorpsId id : result.taken) {
            draft.corps(id).lost = draft.corps(id).strength;
            draft.corps(id).captured = true;
        }
        settleBattle(draft, area, result.victor);
    }).apply(campaign, context);
    const std::string place = titleOf(before.area(area));
    const std::string outcome =
        result.victor ? fmt::format("{} won the field at {}, in week {} of the war.",
                                    titleOf(before.realm(*result.victor)), place, old->week)
                      : fmt::format("The armies fought to a standstill at {}, in week {} of the war.", place,
                                    old->week);
    campaign.theatre.edit([&](Theatre& theatre) { theatre.lastBattle = outcome; });
    std::string account = asMarkdown(outcome);
    const Roster roster = campaign.roster;
    for (const FieldArmy* army : before.armiesIn(area)) {
        const std::string told = armyAccount(before, theatreOf(campaign), *army, result);
        account += "\n\n" + asMarkdown(told);
        context.note({.kind = {"war.losses"}, .words = {{"text", told}}, .origin = Origin::Ours});
        // A brigade battle has already settled what became of its generals.
        if (meeting == nullptr || !meeting->battle) {
            const bool lost = theatreOf(campaign).corpsOf(army->id).empty();
            askFate(campaign, context, army->officer, lost ? OfficersFate::Captured : OfficersFate::Unhurt,
                    "at " + place);
        }
    }
    writeAccount(campaign, NoteId::random(),
                 (meeting != nullptr && meeting->battle ? "After the battle of " : "The battle of ") + place,
                 account + '\n');
    addFatesToAccount(campaign, roster);
}

} // namespace hmr
