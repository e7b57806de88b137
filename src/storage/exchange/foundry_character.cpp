#include "core/names.h"
#include "core/text.h"
#include "rules/character/advantages.h"
#include "rules/character/creation.h"
#include "rules/character/skills.h"
#include "rules/character/wounds.h"
#include "storage/character/character_fields.h"
#include "storage/exchange/foundry_node.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hmr::storage {

namespace {

/// Foundry's value counts the special die, and so does our rating.
void takeSkill(FoundryImport& import, Character& character, const SkillRef& skill, const FoundryNode& node,
               std::string_view key = "value") {
    const std::string name = nameOf(skill, import.rules());
    const Training training{skill, import.within(node[key].number(), 0, highestRating, name),
                            node["master"].flag()};
    if (training.level > 0 || training.master) {
        train(character, training, import.rules());
    }
    if (node["expert"].flag()) {
        import.leaveOut(fmt::format("the Expert Die in {}, which characters cannot have here", name));
    }
}

void takeSkills(FoundryImport& import, Character& character, const FoundryNode& system) {
    for (const auto& [key, node] : system["skills"].children()) {
        const auto skill = key == "languageNative"
                               ? SkillRef{import.rules().rolls.language, character.nativeLanguage}
                               : skillNamed(key, import.rules());
        if (skill) {
            takeSkill(import, character, *skill, node);
        } else if (node["value"].number() > 0) {
            import.leaveOut(fmt::format("the skill “{}” at {}", excerpt(key), node["value"].number()));
        }
    }
    for (const auto& [key, node] : system["customSkills"].children()) {
        const std::string label = node["customLabel"].text();
        auto skill = skillNamed(label, import.rules());
        if (const auto stat = Form<Stat>::load(node["attribute"].text()); !skill && stat && !label.empty()) {
            skill = SkillRef{
                {import.addRow("skills",
                               {{"name", label}, {"stat", node["attribute"].text()}, {"listed", "trained"}},
                               "skill")},
                {}};
        }
        if (skill) {
            takeSkill(import, character, *skill, node);
        } else {
            import.leaveOut(fmt::format("the skill “{}”, which names no stat", excerpt(label)));
        }
    }
    for (const auto& [key, move] : system["customMoves"].children()) {
        import.leaveOut(fmt::format("the move “{}”", excerpt(move["name"].text())));
    }
}

void takeSorcery(FoundryImport& import, Character& character, const FoundryNode& esoterica) {
    takeSkill(import, character, {import.rules().rolls.sorcery, {}}, esoterica, "sorcery");
    const std::string name = esoterica["schoolName"].text();
    if (!esoterica["attunement"].text().empty()) {
        import.leaveOut("the attunement");
    }
    if (name.empty()) {
        return;
    }
    std::vector<School>& schools = import.intake.house.witchery.schools;
    auto school =
        std::ranges::find_if(schools, [&](const School& each) { return sameName(each.name, name); });
    if (school == schools.end()) {
        const auto stat = Form<Stat>::load(lowered(esoterica["schoolStat"].text()));
        school = schools.insert(school, {SchoolId::random(), name, esoterica["schoolDomain"].text(),
                                         esoterica["schoolMethod"].text(), stat ? *stat : Stat::Knowledge});
        import.intake.additions.push_back(name + " (school)");
    }
    character.magic = Magician{.tradition = Tradition::Sorcerer, .school = school->id};
}

constexpr std::array<std::pair<std::string_view, std::string_view>, 6> locations{{{"head", "head"},
                                                                                  {"torso", "torso"},
                                                                                  {"armL", "left_arm"},
                                                                                  {"armR", "right_arm"},
                                                                                  {"legL", "left_leg"},
                                                                                  {"legR", "right_leg"}}};

/// Ours covers one location, so each that it protects becomes a piece.
void takeArmour(FoundryImport& import, Character& character, const std::string& name,
                const FoundryNode& system) {
    const std::size_t before = character.armour.size();
    for (const auto& [theirs, ours] : locations) {
        if (!system["protectedLocations"][theirs].flag()) {
            continue;
        }
        const LocationId location{std::string(ours)};
        const auto& pieces = import.rules().armour;
        const auto known = std::ranges::find_if(pieces, [&](const ArmourInfo& piece) {
            return sameName(piece.name, name) && piece.location == location;
        });
        const ArmourId id =
            known != pieces.end()
                ? known->id
                : ArmourId{import.addRow(
                      "armour",
                      {{"name", name},
                       {"location", location.text},
                       {"rating", import.within(system["ar"].number(), 0, highestRating, "AR")},
                       {"medium", !contains(std::array{"", "light"}, system["armorWeight"].text())}},
                      "armour")};
        if (!contains(character.armour, id)) {
            character.armour.push_back(id);
        }
    }
    if (character.armour.size() == before) {
        import.leaveOut(fmt::format("the armour “{}”, which covers nothing", excerpt(name)));
    }
}

void takeAdvantage(FoundryImport& import, Character& character, const std::string& name,
                   const FoundryNode& system) {
    const auto& all = import.rules().advantages;
    const int cost = import.within(system["cost"].number(1), 0, mostPoints, "a cost of");
    const auto known =
        std::ranges::find_if(all, [&](const AdvantageInfo& info) { return sameName(info.name, name); });
    const int level = known == all.end()
                          ? 1
                          : std::max(1, static_cast<int>(std::ranges::upper_bound(known->costs, cost) -
                                                         known->costs.begin()));
    const AdvantageId id =
        known != all.end()
            ? known->id
            : AdvantageId{import.addRow(
                  "advantages", {{"name", name}, {"costs", {cost}}, {"effect", system["effect"].text()}},
                  "Advantage")};
    setAdvantage(character, id, level, import.rules());
}

void takeItem(FoundryImport& import, Character& character, const FoundryNode& item) {
    const std::string type = item["type"].text();
    const std::string name = item["name"].text().empty() ? "Unnamed" : item["name"].text();
    const FoundryNode system = item["system"];
    if (type == "weapon") {
        character.arms.push_back({ArmId::random(), import.weapon(name, system, "damage", false)});
    } else if (type == "armor") {
        takeArmour(import, character, name, system);
    } else if (type == "advantage") {
        takeAdvantage(import, character, name, system);
    } else if (type == "problem") {
        const auto& problems = import.rules().problems;
        const auto known = std::ranges::find_if(
            problems, [&](const ProblemInfo& info) { return sameName(info.name, name); });
        const std::string effect = system["effect"].text();
        character.problems.push_back(known != problems.end()
                                         ? Problem{.id = decltype(Problem::id)::random(), .kind = known->id}
                                         : Problem{.id = decltype(Problem::id)::random(),
                                                   .detail = name + (effect.empty() ? "" : ": " + effect)});
    } else if (type == "gear") {
        const int quantity = system["quantity"].number(1);
        character.kit += (character.kit.empty() ? "" : ", ") + name +
                         (quantity == 1 ? "" : fmt::format(" ({})", quantity));
    } else if (type == "spell") {
        const Spell spell{.id = SpellId::random(),
                          .name = name,
                          .effect = system["effect"].text(),
                          .method = system["duration"].text(),
                          .intensity =
                              import.within(system["intensity"].number(1), 1, dieFaces, "an Intensity of")};
        character.magic.edit([&](Magician& magic) {
            magic.tradition = Tradition::Sorcerer;
            magic.spells.push_back(spell);
        });
    } else {
        import.leaveOut(fmt::format("the {} “{}”", type.empty() ? "item" : excerpt(type), excerpt(name)));
    }
}

} // namespace

void takeCharacter(FoundryImport& import, const FoundryNode& actor) {
    constexpr int usualStat = 2;
    const FoundryNode system = actor["system"];
    Character character = newCharacter(CharacterId::random(), import.rules());
    character.name = actor["name"].text();
    character.role = system["isGMC"].flag() ? Role::Other : Role::Party;
    character.stage = Stage::InPlay;
    for (const Stat stat : allStats) {
        setStat(character, stat,
                import.within(system["attributes"][Form<Stat>::store(stat)]["value"].number(usualStat), 1,
                              highestRating, std::string(nameOf(stat))));
    }
    takeSkills(import, character, system);
    takeSorcery(import, character, system["esoterica"]);
    for (const auto& [key, item] : actor["items"].children()) {
        takeItem(import, character, item);
    }
    for (const auto& [theirs, ours] : locations) {
        const FoundryNode health = system["health"][theirs];
        const Wound wound{health["shock"].number(), health["killing"].number()};
        setWound(character, {std::string(ours)}, wound, import.rules());
        if (woundAt(character, {std::string(ours)}) != wound ||
            system["modifiers.healthMax"][theirs].number() != 0 ||
            system["modifiers.naturalArmor"][theirs].number() != 0) {
            import.leaveOut(fmt::format("the extra boxes, wounds or natural armour at “{}”", theirs));
        }
    }
    for (const auto& [key, part] : system["biography"].children()) {
        std::string& text = key == "secrets"   ? character.gmNotes
                            : key == "company" ? character.regiment
                            : key == "history" ? character.history
                                               : character.notes;
        if (!part.text().empty()) {
            text += (text.empty() ? "" : "\n") + (&text == &character.notes ? key + ": " : "") + part.text();
        }
    }
    if (const int xp = import.within(system["xp.value"].number(), -mostPoints, mostPoints, "XP of");
        xp != 0) {
        character.xp.push_back({decltype(XpEntry::id)::random(), xp, "Brought from Foundry"});
    }
    if (const int wealth = system["wealth.value"].number(); wealth != 0) {
        import.leaveOut(fmt::format("Wealth {}, which is no sum of money", wealth));
    }
    import.intake.characters.push_back(std::move(character));
}

} // namespace hmr::storage
