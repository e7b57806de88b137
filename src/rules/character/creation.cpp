#include "rules/character/creation.h"

#include "core/lookup.h"
#include "rules/character/advantages.h"
#include "rules/character/arms.h"
#include "rules/character/points.h"
#include "rules/character/skills.h"
#include "rules/character/wounds.h"

#include <algorithm>
#include <utility>

namespace hmr {

Character newCharacter(CharacterId id, const CharacterRules& rules) {
    Character character{.id = id, .budget = rules.creation.budgets.front().points};
    startAfresh(character, rules);
    setNation(character, rules.nations.front().id, rules);
    return character;
}

void startAfresh(Character& character, const CharacterRules& rules) {
    for (const Stat stat : allStats) {
        setStat(character, stat, rules.creation.freeStat);
    }
    character.skills.clear();
    character.advantages.clear();
    character.reputations.clear();
    character.arms.clear();
    character.armour.clear();
    character.troop.reset();
    character.rank.reset();
    character.kit.clear();
    character.history.clear();
    character.purse = {};
    fitWounds(character, rules);
}

void setNation(Character& character, const std::optional<NationId>& nation, const CharacterRules& rules) {
    const bool ownChoice =
        !character.nativeLanguage.empty() &&
        (!character.nation || character.nativeLanguage != byId(rules.nations, *character.nation).language);
    const Character before = character;
    character.nation = nation;
    if (character.troop) {
        for (const WeaponId& usual : byId(rules.troops, *character.troop).weapons) {
            const auto held =
                std::ranges::find(character.arms, issuedFor(usual, before, rules), &Arm::weapon);
            if (held != character.arms.end()) {
                held->weapon = issuedFor(usual, character, rules);
            }
        }
    }
    if (nation && !ownChoice) {
        character.nativeLanguage = byId(rules.nations, *nation).language;
    }
}

void addPackage(Character& character, const Package& package, const CharacterRules& rules) {
    for (const auto& [stat, levels] : package.stats) {
        setStat(character, stat, character.stat(stat) + levels);
    }
    for (const auto& [skill, levels] : package.skills) {
        setLevel(character, skill, trainingIn(character, skill).level + levels, rules);
    }
    for (const auto& [id, levels] : package.advantages) {
        setAdvantage(character, id, advantageLevel(character, id) + levels, rules);
    }
}

void takeStation(Character& character, const Station& station, const CharacterRules& rules) {
    character.rank = station.rank;
    setTroop(character, station.troop, rules);
    character.kit = station.kit;
    character.purse = station.purse;
    for (const ReputationKind kind : reputationKinds) {
        const ReputationSeed& seed =
            kind == ReputationKind::Personal ? station.personal : station.institutional;
        Reputation reputation = newReputation(character, ReputationId::random(), kind);
        reputation.nature = seed.nature;
        reputation.party = seed.party;
        character.reputations.push_back(std::move(reputation));
    }
}

void applyTemplate(Character& character, const TemplateInfo& info, const CharacterRules& rules) {
    const bool ownRegiment =
        !character.regiment.empty() &&
        std::ranges::count(rules.templates, character.regiment, &TemplateInfo::regiment) == 0;
    startAfresh(character, rules);
    setNation(character, info.nation, rules);
    if (!ownRegiment) {
        character.regiment = info.regiment;
    }
    addPackage(character, info.package, rules);
    takeStation(character, info.station, rules);
}

Character recruit(CharacterId id, const TemplateInfo& kind, std::string name, const CharacterRules& rules) {
    Character character = newCharacter(id, rules);
    applyTemplate(character, kind, rules);
    character.name = std::move(name);
    character.stage = Stage::Ready;
    return character;
}

Character newCreature(CharacterId id, const CreatureInfo& kind, const CharacterRules& rules) {
    Character creature{
        .id = id, .name = kind.name, .role = Role::Other, .stage = Stage::InPlay, .creature = kind.id};
    startAfresh(creature, rules);
    addPackage(creature, kind.package, rules);
    for (const SkillInfo& skill : rules.skills) {
        if (contains(kind.master, skill.id)) {
            train(creature, {{skill.id, {}}, trainingIn(creature, {skill.id, {}}).level, true}, rules);
        }
    }
    for (const WeaponId& weapon : kind.weapons) {
        creature.arms.push_back({ArmId::random(), weapon});
    }
    creature.notes = kind.about;
    return creature;
}

Reputation newReputation(const Character& character, ReputationId id, ReputationKind kind) {
    const int unplaced = character.stage == Stage::InPlay
                             ? 0
                             : character.stat(capStat(kind)) - reputationDice(character, kind);
    return {.id = id, .kind = kind, .rating = std::max(1, unplaced)};
}

std::string suggestName(const Character& character, DiceSource& dice, const CharacterRules& rules) {
    const NationInfo& nation =
        character.nation ? byId(rules.nations, *character.nation) : rules.nations.front();
    const std::string& given = dice.pick(character.sex == Sex::Male ? nation.men : nation.women);
    return given + " " + dice.pick(nation.surnames);
}

} // namespace hmr
