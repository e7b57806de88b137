
#include "core/lookup.h"
#include "core/text.h"
#include "rules/character/wounds.h"
#include "storage/character/character_fields.h"
#include "storage/checker.h"

#include <fmt/format.h>

#include <cstddef>
#include <ranges>
#include <string>
#include <type_traits>
#include <vector>

namespace hmr::storage {

Status checkReferences(const Character& character, const std::set<CharacterId>& everyone,
                       const CharacterRules& rules) {
    Checker check;
    for (const Stat stat : allStats) {
        check.require(character.stats.contains(stat), "stats",
                      fmt::format("“{}” is missing", Form<Stat>::store(stat)));
    }
    check.known(rules.nations, character.nation, "nation");
    check.known(rules.ranks, character.rank, "rank");
    check.known(rules.troops, character.troop, "troop");
    check.each(
        character.skills, "skills",
        [](const Training& t) { return SkillRef{t.ref.skill, lowered(trimmed(t.ref.speciality))}; },
        [&](const Training& training, const std::string& place) {
            check.known(rules.skills, training.ref.skill, place);
            const SkillInfo* info = findById(rules.skills, training.ref.skill);
            check.require(info == nullptr || info->listed == SkillInfo::Listed::Named ||
                              training.ref.speciality.empty(),
                          place, "this skill takes no speciality");
        });
    check.each(character.advantages, "advantages", [&](const Advantage& advantage, const std::string& place) {
        check.known(rules.advantages, advantage.id, place);
        const AdvantageInfo* info = findById(rules.advantages, advantage.id);
        check.require(info == nullptr || advantage.level <= countOf(info->costs), place,
                      "the Advantage has no such level");
    });
    check.each(character.problems, "problems", [&](const Problem& problem, const std::string& place) {
        check.known(rules.problems, problem.kind, place);
    });
    check.each(character.reputations, "reputations",
               [&](const Reputation& reputation, const std::string& place) {
                   check.require(!reputation.person || everyone.contains(*reputation.person),
                                 place + ".person", "no character has this id");
               });
    check.each(character.arms, "arms", [&](const Arm& arm, const std::string& place) {
        check.known(rules.weapons, arm.weapon, place);
    });
    check.each(
        character.armour, "armour", [](const ArmourId& id) { return id; },
        [&](const ArmourId& id, const std::string& place) { check.known(rules.armour, id, place); });
    check.each(character.xp, "xp");
    check.each(character.grants, "grants");
    check.each(character.magic->spells, "magic.spells", [&](const Spell& spell, const std::string& place) {
        check.require(priceOf(spell, rules.magic).xp <= mostPoints, place,
                      "it costs more than any spell can");
    });
    check.known(rules.creatures, character.creature, "creature");
    if (!check.status()) {
        return check.status();
    }
    const std::vector<LocationInfo>& body = bodyOf(character, rules);
    check.allKnown(body, std::views::keys(character.condition.maimed), "condition.maimed");
    for (const auto& [location, wound] : character.wounds) {
        check.known(body, location, "wounds");
        if (!check.status()) {
            break;
        }
        const int boxes = boxesAt(character, byId(body, location), rules);
        check.require(wound.shock + wound.killing <= boxes, "wounds." + location.text(),
                      fmt::format("more wounds than its {} boxes", boxes));
    }
    return check.status();
}

} // namespace hmr::storage
