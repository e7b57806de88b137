#include "rules/combat/healing.h"

#include "core/lookup.h"
#include "rules/character/skills.h"
#include "rules/character/wounds.h"
#include "rules/combat/bleeding.h"
#include "rules/combat/infection.h"
#include "rules/dice/throws.h"

#include <algorithm>
#include <functional>
#include <iterator>
#include <vector>

namespace hmr {

namespace {

/// The head first, then the torso, then the limbs.
std::vector<LocationId> mostUrgentFirst(std::vector<LocationInfo> body) {
    std::ranges::stable_sort(body, std::greater{}, &LocationInfo::kind);
    std::vector<LocationId> order;
    std::ranges::transform(body, std::back_inserter(order), &LocationInfo::id);
    return order;
}

int removeShock(Character& character, const LocationId& location, int points,
                const CharacterRules& characters) {
    const Wound wound = woundAt(character, location);
    const int removed = std::min(points, wound.shock);
    setWound(character, location, {wound.shock - removed, wound.killing}, characters);
    return removed;
}

void easeShock(const CombatDraft& draft, CharacterId patient, int points) {
    int removed = 0;
    draft.roster.edit(patient, [&](Character& character) {
        for (const LocationId& location : mostUrgentFirst(draft.bodyOf(patient))) {
            removed += removeShock(character, location, points - removed, draft.characters);
        }
    });
    draft.say("combat.shock_removed", {patient},
              {.numbers = {{"shock", removed}}, .origin = Origin::Unconfirmed});
}

void mendKilling(const CombatDraft& draft, CharacterId patient) {
    for (const LocationId& location : mostUrgentFirst(draft.bodyOf(patient))) {
        const Wound wound = woundAt(draft.roster.at(patient), location);
        if (wound.killing == 0) {
            continue;
        }
        draft.roster.edit(patient, [&](Character& character) {
            setWound(character, location, {wound.shock + 1, wound.killing - 1}, draft.characters);
        });
        draft.say("combat.killing_mended", {patient},
                  {.words = {{"location", byId(draft.bodyOf(patient), location).part.name}},
                   .origin = Origin::Unconfirmed});
        return;
    }
}

} // namespace

SkillRef revivingSkill(const Character& helper, Collapse collapse, const CharacterRules& characters,
                       const CombatRules& rules) {
    if (collapse != Collapse::Screaming) {
        return {rules.skills.heal, {}};
    }
    return {std::ranges::max(
                rules.skills.rouse, {},
                [&](const SkillId& skill) { return sheetPool(helper, {skill, {}}, characters).dice; }),
            {}};
}

void revive(const CombatDraft& draft, CharacterId patient) {
    draft.roster.edit(patient, [](Character& character) { character.condition.collapse = Collapse::None; });
    draft.say("combat.revived", {patient});
    // He was down for this round, so it does not count towards a load or an aim.
    Fighter* fighter = draft.fighting(patient);
    if (fighter != nullptr && draft.fight().phase != Phase::Declare && !fighter->actions.empty() &&
        fighter->actions.front().solitary()) {
        fighter->actions.clear();
        fighter->turn = {};
    }
}

std::optional<std::string> objectionTo(Care care, const Character& patient, Clock clock) {
    const Condition& condition = patient.condition;
    if ((care == Care::Recover ? condition.recoveredOn : condition.treatedOn) == clock.now.dayNumber()) {
        return "already tried today";
    }
    if (care == Care::Mend && condition.daysRested == 0) {
        return "needs a day’s rest first";
    }
    return std::nullopt;
}

void applyCare(const CombatDraft& draft, Care care, CharacterId patient, int width) {
    if (const auto objection = objectionTo(care, draft.roster.at(patient), draft.clock)) {
        confirmOverride(draft.context,
                        {shortName(draft.roster.at(patient), draft.characters) + ": " + *objection + "."});
    }
    draft.roster.edit(patient, [&](Character& character) {
        (care == Care::Recover ? character.condition.recoveredOn : character.condition.treatedOn) =
            draft.clock.now.dayNumber();
    });
    if (width == 0) {
        return;
    }
    if (care != Care::Recover) {
        treatLimbs(draft, patient, width);
    }
    if (care == Care::Mend) {
        mendKilling(draft, patient);
    } else {
        easeShock(draft, patient, width);
    }
}

void catchBreath(const CombatDraft& draft, CharacterId who, const std::map<LocationId, int>& shockTaken) {
    int removed = 0;
    draft.roster.edit(who, [&](Character& character) {
        character.condition.daysRested = 0;
        for (const auto& [location, taken] : shockTaken) {
            removed += removeShock(character, location, (taken + 1) / 2, draft.characters);
        }
    });
    if (removed > 0) {
        draft.say("combat.shock_removed", {who},
                  {.numbers = {{"shock", removed}}, .origin = Origin::Unconfirmed});
    }
}

void rest(const CombatDraft& draft, int days, const std::vector<CharacterId>& onDuty) {
    passTime(draft, days * Moment::day);
    const int week = draft.rules.daysToMendKilling;
    for (const auto& character : std::vector(draft.roster.all())) {
        if (character->wounds.empty() || character->role == Role::Enemy || contains(onDuty, character->id) ||
            dead(*character, draft.characters)) {
            continue;
        }
        if (!character->condition.bleeds.empty()) {
            draft.say("combat.no_rest", {character->id}, {.origin = Origin::Ours});
            continue;
        }
        const int before = character->condition.daysRested;
        draft.roster.edit(character->id, [&](Character& resting) { resting.condition.daysRested += days; });
        for (int weeks = before / week; weeks < (before + days) / week; ++weeks) {
            mendKilling(draft, character->id);
        }
    }
}

} // namespace hmr
