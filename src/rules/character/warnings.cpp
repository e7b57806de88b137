#include "rules/character/warnings.h"

#include "core/lookup.h"
#include "core/text.h"
#include "rules/character/advantages.h"
#include "rules/character/points.h"
#include "rules/character/skills.h"
#include "rules/character/spellcraft.h"
#include "rules/character/wounds.h"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>
#include <utility>

namespace hmr {

namespace {

using Kind = Warning::Kind;
using Warnings = std::vector<Warning>;

void checkBudget(const Character& character, const CharacterRules& rules, Warnings& warnings) {
    const int left = character.budget - pointsSpent(character, rules).total();
    if (left < 0) {
        warnings.push_back({Kind::OverBudget,
                            fmt::format("{} over budget: lower a stat or skill, or drop an Advantage.",
                                        counted(-left, "point", "points")),
                            Origin::Reign});
    } else if (left > 0) {
        warnings.push_back(
            {Kind::PointsUnspent,
             fmt::format("{} left: a stat costs {} a level, a skill {}.", counted(left, "point", "points"),
                         rules.creation.statCost, rules.creation.skillCost),
             Origin::Reign});
    }
    for (const ReputationKind kind : reputationKinds) {
        const int unspent = character.stat(capStat(kind)) - reputationDice(character, kind);
        if (unspent > 0) {
            warnings.push_back(
                {Kind::ReputationUnspent,
                 fmt::format("{} of {} Reputation to place, free with {}: add a Reputation or raise one.",
                             counted(unspent, "die", "dice"), nameOf(kind), nameOf(capStat(kind)))});
        }
    }
}

void checkRatings(const Character& character, const CharacterRules& rules, Warnings& warnings) {
    const int limit = ratingLimit(character, rules);
    const auto tooHigh = [&](std::string_view name, int level) {
        return fmt::format("{} is {}, and stops at {} {}: lower it, or ask the GM.", name, level, limit,
                           character.stage == Stage::InPlay ? "in play" : "at creation");
    };
    for (const Stat stat : allStats) {
        if (character.stat(stat) > limit) {
            warnings.push_back(
                {Kind::StatAboveLimit, tooHigh(nameOf(stat), character.stat(stat)), Origin::Reign});
        }
    }
    for (const Training& training : character.skills) {
        const std::string name = nameOf(training.ref, rules);
        if (training.level > limit) {
            warnings.push_back({Kind::SkillAboveLimit, tooHigh(name, training.level), Origin::Reign});
        }
        if (training.master && training.level < rules.creation.masterNeeds &&
            !isNativeLanguage(character, training.ref, rules)) {
            warnings.push_back(
                {Kind::MasterDieTooSoon,
                 fmt::format("A Master Die needs {} at {}: raise the skill, or give up the die.", name,
                             rules.creation.masterNeeds)});
        }
    }
}

void checkReputations(const Character& character, const CharacterRules& rules, Warnings& warnings) {
    for (const Reputation& reputation : character.reputations) {
        const Stat stat = capStat(reputation.kind);
        if (reputation.rating > character.stat(stat)) {
            warnings.push_back(
                {Kind::ReputationAboveStat,
                 fmt::format("“{}” is {}, above {} {}: lower it, or raise the stat.", titleOf(reputation),
                             reputation.rating, nameOf(stat), character.stat(stat))});
        } else if (reputation.rating > rules.reputation.mostDice) {
            warnings.push_back(
                {Kind::ReputationAboveStat,
                 fmt::format("“{}” is {}, and a Reputation stops at {}: lower it.", titleOf(reputation),
                             reputation.rating, rules.reputation.mostDice)});
        }
        const bool noParty = trimmed(reputation.party).empty();
        const bool noNature = trimmed(reputation.nature).empty();
        const std::string incomplete = fmt::format("“{}” is incomplete: say {}.", titleOf(reputation),
                                                   !noNature  ? "whom it is with"
                                                   : !noParty ? "what they think"
                                                              : "whom it is with, and what they think");
        if (!reputation.gone() && (noParty || noNature) &&
            std::ranges::count(warnings, incomplete, &Warning::text) == 0) {
            warnings.push_back({Kind::ReputationUnnamed, incomplete});
        }
    }
}

void checkMagic(const Character& character, const CharacterRules& rules, Warnings& warnings) {
    const Magician& magic = *character.magic;
    const auto lacks = [&](std::string text) {
        warnings.push_back({Kind::MagicIncomplete, std::move(text)});
    };
    if (!contains(traditionsOf(rules.witchery.kind), magic.tradition)) {
        warnings.push_back({Kind::ForeignMagic,
                            fmt::format("This campaign has no place for “{}”: choose again, or ask the GM.",
                                        nameOf(magic.tradition))});
    } else if (magic.tradition == Tradition::None && !magic.spells.empty()) {
        lacks("Spells need a tradition: choose one, or give them up.");
    } else if (std::ranges::any_of(magic.spells, [&](const Spell& spell) {
                   return spell.intensity.has_value() != (magic.tradition == Tradition::Sorcerer);
               })) {
        lacks("A sorcerer’s spells have an Intensity, and all others have dice: replace those of the wrong "
              "sort.");
    } else if (magic.tradition == Tradition::High && trimmed(magic.sacredObject).empty()) {
        lacks("High magic needs a sacred object: name one.");
    } else if (magic.tradition == Tradition::Summoner &&
               (trimmed(magic.spirit).empty() || trimmed(magic.demands).empty())) {
        lacks("A summoner needs a spirit: name it, and say what it demands.");
    } else if (magic.tradition == Tradition::Sorcerer && schoolOf(character, rules) == nullptr) {
        lacks("A sorcerer needs a school: choose one of the GM’s.");
    }
}

void checkOfficer(const Character& character, const CharacterRules& rules, Warnings& warnings) {
    for (const Problem& problem : character.problems) {
        if (problem.kind && byId(rules.problems, *problem.kind).unfitForOfficers) {
            warnings.push_back({Kind::IlliterateOfficer,
                                fmt::format("An officer has paperwork: drop {}, or take a lower rank.",
                                            nameOf(problem, rules))});
        }
    }
    if (offendsHonour(character, rules)) {
        warnings.push_back(
            {Kind::ArmouredOfficer,
             "An officer in armour offends honour: leave it off, or let it damage a Reputation."});
    }
}

} // namespace

bool offendsHonour(const Character& character, const CharacterRules& rules) {
    return isOfficer(character, rules) && std::ranges::any_of(character.armour, [&](const ArmourId& id) {
               const bool issued =
                   character.troop && contains(byId(rules.troops, *character.troop).armour, id);
               return !issued && !byId(rules.armour, id).fromBehind;
           });
}

int ratingLimit(const Character& character, const CharacterRules& rules) {
    return character.stage == Stage::InPlay ? rules.creation.limitInPlay : rules.creation.limitAtCreation;
}

std::vector<Warning> warningsFor(const Character& character, const CharacterRules& rules) {
    Warnings warnings;
    if (character.stage != Stage::InPlay) {
        checkBudget(character, rules, warnings);
    }
    if (trimmed(character.name).empty()) {
        warnings.push_back({Kind::NoName, "No name yet: type one, or have one suggested.", Origin::Ours});
    }
    if (!character.creature) {
        checkRatings(character, rules, warnings);
    }
    checkMagic(character, rules, warnings);
    checkReputations(character, rules, warnings);
    if (countOf(character.problems) > rules.creation.mostProblems) {
        warnings.push_back(
            {Kind::TooManyProblems,
             fmt::format("More than {} Problems: drop the least.", rules.creation.mostProblems),
             Origin::Unconfirmed});
    }
    if (isOfficer(character, rules)) {
        checkOfficer(character, rules, warnings);
    }
    return warnings;
}

std::vector<Warning> partyWarnings(const Roster& roster, const CharacterRules& rules) {
    const auto& advice = rules.creation.party;
    auto party = roster.party();
    std::erase_if(party, [&](const Character* man) { return dead(*man, rules); });
    const auto officers =
        std::ranges::count_if(party, [&](const Character* c) { return isOfficer(*c, rules); });
    const auto sergeants = std::ranges::count_if(
        party, [&](const Character* c) { return c->rank && byId(rules.ranks, *c->rank).sergeant; });
    const int mostOfficers =
        countOf(party) >= advice.largeParty ? advice.officersInLargeParty : advice.officers;
    Warnings warnings;
    if (officers > mostOfficers) {
        warnings.push_back(
            {Kind::TooManyOfficers,
             fmt::format(
                 "The party has {} officers, and the game advises {}: a gentleman can serve as a volunteer.",
                 officers, mostOfficers)});
    }
    if (sergeants > advice.sergeants) {
        warnings.push_back(
            {Kind::TooManySergeants,
             fmt::format(
                 "The party has {} sergeants, and the game advises {}: the others could be corporals.",
                 sergeants, advice.sergeants)});
    }
    return warnings;
}

} // namespace hmr
