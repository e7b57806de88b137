#include "rules/campaign/agenda.h"

#include "core/text.h"
#include "rules/battle/units.h"
#include "rules/character/wounds.h"
#include "rules/combat/healing.h"
#include "rules/combat/infection.h"
#include "rules/combat/to_dos.h"
#include "rules/company/fortunes.h"
#include "rules/realm/week.h"
#include "rules/regiment/captivity.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace hmr {

namespace {

void addCharacter(std::vector<AgendaItem>& agenda, const Campaign& campaign, const Character& character) {
    const CharacterRules& rules = campaign.rules->character;
    const auto name = [&] { return distinctName(character, campaign.roster, rules); };
    if (dead(character, rules)) {
        if (character.role == Role::Party && deathUnconfirmed(character, rules)) {
            agenda.push_back({AgendaItem::Kind::Death, name() + " has fatal wounds",
                              "Confirm the death, and the players will see it", true, character.id});
        }
        return;
    }
    for (const Bleed& bleed : character.condition.bleeds) {
        if (std::ranges::count(campaign.combat->toDos, std::optional(bleed.id), &ToDo::bleed) > 0) {
            continue;
        }
        agenda.push_back(
            {AgendaItem::Kind::Bleeding, name() + " is bleeding",
             fmt::format("Every {}. He rolls Vigor each time, until it stops", nameOf(bleed.rate)), true,
             character.id});
    }
    if (festers(character.condition) && std::ranges::none_of(campaign.combat->toDos, [&](const ToDo& toDo) {
            return toDo.who == character.id && toDo.kind == ToDo::Kind::Infection;
        })) {
        const bool infected = character.condition.infected;
        const int hours =
            campaign.rules->combat.infection.hours - character.condition.minutesFestering / Moment::hour;
        agenda.push_back({AgendaItem::Kind::Care,
                          name() + (infected ? " has an infected wound" : " risks infection"),
                          fmt::format("Vigor within {}{}", counted(std::max(1, hours), "hour", "hours"),
                                      infected ? "" : ", unless Healing comes first"),
                          true, character.id});
    }
    if (const Service* service = serviceOf(character); service != nullptr && service->captivity) {
        const int due = monthsDue(*service->captivity, campaign.clock.now);
        agenda.push_back(
            {AgendaItem::Kind::Captive, name() + " is a prisoner",
             due == 0 ? "He may try to escape" : counted(due, "month", "months") + " to roll for", due > 0,
             character.id});
    }
    if (character.role != Role::Party) {
        return;
    }
    if (character.stage == Stage::Building) {
        agenda.push_back({AgendaItem::Kind::Draft, name() + " is still a draft", "Finish building him", false,
                          character.id});
    }
    for (const Reputation& reputation : character.reputations) {
        if (reputation.inCrisis()) {
            agenda.push_back({AgendaItem::Kind::Crisis,
                              fmt::format("{}: “{}” is in crisis", name(), titleOf(reputation)),
                              "A failed repair loses a die for good", false, character.id});
        }
    }
    if (!character.wounds.empty() && !objectionTo(Care::Dress, character, campaign.clock)) {
        agenda.push_back({AgendaItem::Kind::Care, name() + " has had no Healing today",
                          describeCondition(character, rules), false, character.id});
    }
}

void addCompanionGames(std::vector<AgendaItem>& agenda, const Campaign& campaign) {
    using Kind = AgendaItem::Kind;
    const Theatre& theatre = *campaign.theatre;
    const std::string week = fmt::format("Realms, week {}", theatre.week);
    for (const RealmTask& task : tasksOf(RealmView{theatre, campaign.rules->realm})) {
        if (task.required) {
            agenda.push_back({Kind::Realms, task.text, week});
        }
    }
    if (const auto end =
            theatre.weekBegan ? std::optional(later(*theatre.weekBegan, 7 * Moment::day)) : std::nullopt;
        end && *end <= campaign.clock.now && !theatre.armies.empty()) {
        agenda.push_back({Kind::Realms, "The realms’ week is over",
                          fmt::format("{}, ended {}", week, daysFrom(campaign.clock.now, *end))});
    }
    for (const Battle& battle : *campaign.battles) {
        if (!battle.over && (battle.turn > 1 || battle.step > 1 ||
                             std::ranges::count(theatre.meetings, battle.id, &Meeting::battle) > 0)) {
            agenda.push_back({.kind = Kind::Battle,
                              .what = titleOf(battle),
                              .detail = fmt::format("A battle, in turn {}", battle.turn),
                              .battle = battle.id});
        }
    }
    if (const auto& encounter = campaign.warbands->encounter) {
        agenda.push_back({Kind::Encounter,
                          encounter->sides.at(0).name + " against " + encounter->sides.at(1).name,
                          fmt::format("Warbands, in turn {}", encounter->turn)});
    }
    if (const auto& summer = campaign.army->summer) {
        const auto left = std::ranges::count_if(summer->men, [](const Campaigner& man) { return !man.fate; });
        agenda.push_back({Kind::Summer, "The summer campaign",
                          left == 0
                              ? "Its dispatch is still to write"
                              : counted(static_cast<int>(left), "man has", "men have") + " still to roll"});
    }
}

} // namespace

bool deathUnconfirmed(const Character& character, const CharacterRules& rules) {
    return dead(character, rules) && !character.condition.ruledDead;
}

std::string daysFrom(Moment now, Moment then) {
    const int days = then.dayNumber() - now.dayNumber();
    return days == 0   ? "today"
           : days == 1 ? "tomorrow"
           : days > 0  ? "in " + counted(days, "day", "days")
                       : counted(-days, "day", "days") + " ago";
}

std::vector<AgendaItem> agendaOf(const Campaign& campaign) {
    const Moment now = campaign.clock.now;
    std::vector<AgendaItem> agenda;
    for (const ToDo& toDo : campaign.combat->toDos) {
        agenda.push_back({AgendaItem::Kind::ToDo, describe(toDo, campaign.roster, campaign.rules->character),
                          "Owed now", true, toDo.who});
    }
    for (const auto& character : campaign.roster.all()) {
        if (onStrength(character->role)) {
            addCharacter(agenda, campaign, *character);
        }
    }
    std::vector<const Note*> dated;
    for (const Shared<Note>& note : campaign.journal->notes) {
        if (isAwaited(*note)) {
            dated.push_back(&*note);
        }
    }
    std::ranges::stable_sort(dated, {}, &Note::date);
    for (const Note* note : dated) {
        agenda.push_back({AgendaItem::Kind::Note, titleOf(*note),
                          fmt::format("{}, {}", dateText(*note->date), daysFrom(now, *note->date)),
                          note->date->dayNumber() <= now.dayNumber(), note->id});
    }
    for (const Company& company : *campaign.companies) {
        for (const std::string& warning : warningsFor(company, campaign.rules->company)) {
            agenda.push_back({AgendaItem::Kind::Company, titleOf(company), warning, true, company.id});
        }
    }
    if (std::ranges::count(*campaign.companies, Company::Fate::Standing, &Company::fate) > 0) {
        const Moment turn = startOfMonth(monthOf(now) + 1);
        agenda.push_back({AgendaItem::Kind::Month, "The Companies’ month ends",
                          fmt::format("{}, {}", dateText(turn), daysFrom(now, turn))});
    }
    if (!campaign.cards->seats.empty()) {
        agenda.push_back({AgendaItem::Kind::Cards, "A game of cards",
                          fmt::format("At hand {}", campaign.cards->handsPlayed + 1)});
    }
    addCompanionGames(agenda, campaign);
    std::ranges::stable_partition(agenda, &AgendaItem::urgent);
    return agenda;
}

} // namespace hmr
