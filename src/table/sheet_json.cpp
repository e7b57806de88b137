#include "rules/campaign/references.h"
#include "rules/character/advantages.h"
#include "rules/character/arms.h"
#include "rules/character/points.h"
#include "rules/character/skills.h"
#include "rules/character/wounds.h"
#include "rules/journal/markdown.h"
#include "rules/journal/mission_text.h"
#include "table/view_json.h"

#include <ranges>

namespace hmr::serving {

namespace {

Json statsJson(const Character& man, const CharacterRules& rules) {
    Json stats = Json::array();
    for (const Stat stat : allStats) {
        Json skills = Json::array();
        for (const SkillRef& skill : listedSkills(man, stat, rules)) {
            skills.push_back({{"key", skillKey(skill)},
                              {"name", nameOf(skill, rules)},
                              {"pool", hmr::textOf(sheetPool(man, skill, rules))},
                              {"trained", trainingIn(man, skill).level > 0}});
        }
        stats.push_back({{"name", nameOf(stat)}, {"level", man.stat(stat)}, {"skills", std::move(skills)}});
    }
    return stats;
}

} // namespace

std::string skillKey(const SkillRef& skill) {
    return skill.skill.text() + ':' + skill.speciality;
}

Json sheetJson(const Character& man, const CharacterRules& rules) {
    Json sheet{{"name", fullName(man, rules)},
               {"regiment", man.regiment},
               {"purse", hmr::textOf(man.purse)},
               {"xp", experience(man).total()},
               {"state", describeCondition(man, rules)},
               {"playing", !knownDead(man)},
               {"stats", statsJson(man, rules)},
               {"kit", man.kit},
               {"notes", man.notes}};
    for (const char* list : {"body", "arms", "reputations", "traits"}) {
        sheet[list] = Json::array();
    }
    for (const FigurePart& part : figureOf(man, rules)) {
        sheet["body"].push_back({{"name", part.name},
                                 {"boxes", part.boxes},
                                 {"shock", part.shock},
                                 {"killing", part.killing},
                                 {"maimed", part.maimed}});
    }
    for (const Arm& arm : man.arms) {
        const WeaponInfo& weapon = byId(rules.weapons, arm.weapon);
        sheet["arms"].push_back({{"name", weapon.name + (arm.broken ? ", broken" : "")},
                                 {"pool", hmr::textOf(weaponPool(man, weapon, rules))},
                                 {"text", damageText(weapon) + " · " + rangeText(weapon)}});
    }
    for (const ArmourId& id : man.armour) {
        sheet["arms"].push_back(
            {{"name", describe(byId(rules.armour, id), rules)}, {"pool", ""}, {"text", ""}});
    }
    for (const Reputation& each : man.reputations) {
        if (!each.gone()) {
            sheet["reputations"].push_back({{"name", titleOf(each)},
                                            {"with", each.party},
                                            {"sound", each.sound()},
                                            {"damaged", each.damaged},
                                            {"crisis", each.inCrisis()}});
        }
    }
    const auto addTrait = [&](const auto& trait) {
        sheet["traits"].push_back({{"name", nameOf(trait, rules)}, {"text", effectOf(trait, rules)}});
    };
    std::ranges::for_each(man.advantages, addTrait);
    std::ranges::for_each(man.problems, addTrait);
    for (const Spell& spell : man.magic->spells) {
        sheet["traits"].push_back({{"name", titleOf(spell)}, {"text", spell.effect}});
    }
    return sheet;
}

namespace {

std::string progressMarkdown(const Note& note, const Campaign& seen) {
    return note.kind == Note::Kind::Mission
               ? missionMarkdown(note.mission, *seen.journal, seen.roster, seen.rules->character, false)
               : "";
}

/// Returns a number that changes with the note's text, so that a phone knows that its copy is old.
std::string editionOf(const Note& note, const Campaign& seen) {
    return std::to_string(std::hash<std::string>()(progressMarkdown(note, seen) + note.body.text));
}

} // namespace

Json storyJson(const Campaign& seen) {
    Json notes = Json::array();
    for (const bool open : {true, false}) {
        for (const Shared<Note>& note : seen.journal->notes | std::views::reverse) {
            if (open == (note->kind == Note::Kind::Mission && !note->done)) {
                notes.push_back({{"id", toHex(note->id.bits)},
                                 {"title", titleOf(*note)},
                                 {"edition", editionOf(*note, seen)},
                                 {"kind", open ? "Mission, under way" : nameOf(note->kind)}});
            }
        }
    }
    return notes;
}

std::string noteMarkdown(const Note& note, const Campaign& seen) {
    return progressMarkdown(note, seen) + markdownOf(note.body, directoryOf(seen));
}

} // namespace hmr::serving
