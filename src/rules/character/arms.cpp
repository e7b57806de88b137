#include "rules/character/arms.h"

#include "core/lookup.h"
#include "core/text.h"
#include "rules/character/skills.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <string_view>
#include <utility>
#include <vector>

namespace hmr {

std::string textOf(Amount amount) {
    if (!amount.byWidth) {
        return std::to_string(amount.plus);
    }
    return amount.plus == 0 ? "W" : fmt::format("W+{}", amount.plus);
}

namespace {

template <class Words>
std::string bothKinds(const WeaponInfo& weapon, Words words) {
    std::vector<std::string> parts;
    if (weapon.shock != Amount{}) {
        parts.push_back(words(weapon.shock, "Shock"));
    }
    if (weapon.killing != Amount{}) {
        parts.push_back(words(weapon.killing, "Killing"));
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

} // namespace

std::string damageText(const WeaponInfo& weapon) {
    return bothKinds(weapon, [](Amount amount, std::string_view kind) {
        return fmt::format("{} {}", textOf(amount), kind);
    });
}

std::string damageText(const WeaponInfo& weapon, int width) {
    return bothKinds(weapon, [&](Amount amount, std::string_view kind) {
        return fmt::format("{} {}", amount.at(width), kind.front());
    });
}

std::string rangeText(const WeaponInfo& weapon) {
    return weapon.yards
               ? fmt::format("{} / {} / {}", weapon.yards->close, weapon.yards->normal, weapon.yards->most)
               : "melee";
}

std::string describe(const ArmourInfo& armour, const CharacterRules& rules) {
    return fmt::format("{} (AR {}, {}{})", armour.name, armour.rating,
                       byId(rules.body, armour.location).part.name, armour.fromBehind ? " from behind" : "");
}

SkillRef bestSkillFor(const Character& character, const WeaponInfo& weapon, const CharacterRules& rules) {
    if (weapon.yards && weapon.skills.size() == 1) {
        return {weapon.skills.front(), {}};
    }
    std::vector<SkillId> skills = weapon.skills;
    if (!weapon.yards && !weapon.natural) {
        skills.push_back(rules.rolls.brawl);
    }
    return {
        std::ranges::max(skills, {},
                         [&](const SkillId& skill) { return sheetPool(character, {skill, {}}, rules).dice; }),
        {}};
}

void addWeaponModifier(PoolDraft& draft, const WeaponInfo& weapon) {
    draft.modifiers.add(weapon.name, weapon.modifier, weapon.origin);
}

void addHandiness(Explained& modifiers, const Character& character, const WeaponInfo& weapon,
                  int extraActions) {
    if (extraActions <= 0) {
        return;
    }
    modifiers.add("a quick blade", weapon.multipleActionBonus, Origin::Article);
    if (weapon.heavy && character.stat(Stat::Body) < weapon.heavy->body) {
        modifiers.add("a heavy blade", -weapon.heavy->penalty * extraActions, Origin::Article);
    }
}

Pool weaponPool(const Character& character, const WeaponInfo& weapon, const CharacterRules& rules) {
    const SkillRef skill = bestSkillFor(character, weapon, rules);
    PoolDraft draft = skillDraft(character, usualStat(skill, rules), skill, rules);
    addWeaponModifier(draft, weapon);
    return settle(std::move(draft), rules.dice);
}

WeaponId issuedFor(const WeaponId& usual, const Character& character, const CharacterRules& rules) {
    if (!character.nation) {
        return usual;
    }
    const auto& issues = byId(rules.nations, *character.nation).issues;
    return issues.contains(usual) ? issues.at(usual) : usual;
}

void setTroop(Character& character, const std::optional<TroopId>& troop, const CharacterRules& rules) {
    if (character.troop) {
        const TroopInfo& old = byId(rules.troops, *character.troop);
        for (const WeaponId& weapon : old.weapons) {
            const auto held = std::ranges::find_if(character.arms, [&](const Arm& arm) {
                return arm.weapon == weapon || arm.weapon == issuedFor(weapon, character, rules);
            });
            if (held != character.arms.end()) {
                character.arms.erase(held);
            }
        }
        std::erase_if(character.armour, [&](const ArmourId& piece) { return contains(old.armour, piece); });
    }
    character.troop = troop;
    if (!troop) {
        return;
    }
    const TroopInfo& info = byId(rules.troops, *troop);
    for (const WeaponId& weapon : info.weapons) {
        character.arms.push_back({ArmId::random(), issuedFor(weapon, character, rules)});
    }
    for (const ArmourId& piece : info.armour) {
        if (!contains(character.armour, piece)) {
            character.armour.push_back(piece);
        }
    }
}

std::optional<Term> burdenOn(const Character& character, const SkillId& skill, const CharacterRules& rules) {
    if (!contains(rules.burdens.hamperedSkills, skill)) {
        return std::nullopt;
    }
    for (const ArmourId& piece : character.armour) {
        if (const ArmourInfo& info = byId(rules.armour, piece); info.medium) {
            return Term{lowered(info.name), rules.burdens.mediumArmourDifficulty, Origin::Unconfirmed};
        }
    }
    return std::nullopt;
}

} // namespace hmr
