#include "core/lookup.h"
#include "core/names.h"
#include "core/text.h"
#include "rules/character/arms.h"
#include "rules/character/creation.h"
#include "rules/character/skills.h"
#include "rules/character/wounds.h"
#include "storage/campaign/rulebook_file.h"
#include "storage/character/character_fields.h"
#include "storage/exchange/foundry_import.h"
#include "storage/exchange/foundry_node.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace hmr::storage {

namespace {

using SkillFor = FoundryImport::SkillFor;

/// A height hits one location here, the first that lists it, and the torso if none does.
Json heightsOf(FoundryImport& import, const FoundryNode& location, const std::string& name,
               std::set<int>& taken) {
    Json heights = Json::array();
    for (const auto& [place, node] : location["rollHeights"].children()) {
        const int height = import.within(node.number(), 1, dieFaces, "a height of");
        heights.push_back(height);
        if (!taken.insert(height).second) {
            import.leaveOut(fmt::format("height {} for the {}, since it hits an earlier location", height,
                                        excerpt(name)));
        }
    }
    return heights;
}

/// Foundry has no figure, so its locations are laid out three across.
Json bodyFrom(FoundryImport& import, const FoundryNode& locations) {
    constexpr int across = 3;
    constexpr int mostBoxes = 50;
    Json body = Json::array();
    std::set<int> taken;
    for (const auto& [index, location] : locations.children()) {
        const std::string name = textOr(location["name"].text(), location["key"].text());
        const Json heights = heightsOf(import, location, name, taken);
        if (heights.empty()) {
            import.leaveOut(fmt::format("the location “{}”, which no height hits", excerpt(name)));
            location.markRead();
            continue;
        }
        const int at = static_cast<int>(body.size());
        const int line = at / across;
        body.push_back(
            {{"id", "part_" + index},
             {"name", lowered(name)},
             {"kind",
              nameKey(name + location["key"].text()).find("head") != std::string::npos ? "head" : "limb"},
             {"heights", heights},
             {"boxes", import.within(location["woundBoxes"].number(5), 1, mostBoxes, "a count of boxes of")},
             {"armour", import.within(location["ar"].number(), 0, highestRating, "AR")},
             {"columns", 4},
             {"label", "inside"},
             {"frame", {{"x", 0.2 + at % across * 5.2}, {"y", line * 5.2}, {"width", 5}, {"height", 5}}}});
    }
    if (body.empty()) {
        locations.fail("a creature needs at least one location that a height hits");
    }
    const auto calledTorso = [](const Json& part) {
        const std::string name = part.at("name");
        return name.find("torso") != std::string::npos || name.find("body") != std::string::npos;
    };
    Json& torso = *std::ranges::max_element(body, {}, [&](const Json& part) {
        return std::tuple(calledTorso(part), part.at("kind") != "head", part.at("boxes").get<int>());
    });
    torso["kind"] = "torso";
    if (!calledTorso(torso) || countOf(taken) < dieFaces) {
        import.check(fmt::format("its {} counts as its torso, and takes any height that hits nothing else",
                                 excerpt(torso.at("name").get<std::string>())));
    }
    return body;
}

struct CreatureRating {
    std::string name;
    /// Its Expert or Master Die is on top of Foundry's value, and is counted in here.
    int level = 0;
    bool expert = false;
    bool master = false;
};

CreatureRating creatureRatingOf(FoundryImport& import, const std::string& name, const FoundryNode& node) {
    const bool master = node.isObject() ? node["master"].flag() : sameName(node.text(), "MD");
    const bool expert = node.isObject() ? node["expert"].flag() : sameName(node.text(), "ED");
    const int value = node.isObject() ? node["value"].number() : master || expert ? 0 : node.number();
    return {.name = capitalised(name),
            .level = import.within(value + (master || expert ? 1 : 0), 0, highestRating, excerpt(name)),
            .expert = expert && !master,
            .master = master};
}

void rateCreature(Json& row, const SkillId& skill, const CreatureRating& rating) {
    row["package"]["skills"][skill.text()] = rating.level;
    if (rating.expert) {
        row["expert"][skill.text()] = dieFaces;
    }
    if (rating.master && !contains(row["master"], Json(skill.text()))) {
        row["master"].push_back(skill.text());
    }
}

/// Adds its attacks and skills to the row, and returns the dice that Foundry rolls for each attack. An attack
/// has its own stat there, so it gets a skill that goes with that stat here.
std::vector<int> takeAttacksAndSkills(FoundryImport& import, const FoundryNode& system,
                                      const std::map<Stat, int>& stats, Json& row) {
    std::map<std::string, CreatureRating> ratings;
    for (const auto& [name, node] : system["creatureSkills"].children()) {
        ratings[termKey(name)] = creatureRatingOf(import, textOr(name, "Unnamed"), node);
    }
    std::vector<int> pools;
    std::set<std::string> attacking;
    for (const auto& [index, attack] : system["creatureAttacks"].children()) {
        const std::string name = textOr(attack["name"].text(), "Attack");
        const auto stat = statNamed(textOr(attack["attribute"].text(), "body"));
        if (!stat || !stats.contains(*stat)) {
            attack["attribute"].fail("expected body, coordination or sense");
        }
        const std::string used = attack["skill"].text("fight");
        const auto found = ratings.find(termKey(used));
        const CreatureRating rating =
            found != ratings.end()
                ? found->second
                : CreatureRating{.name = used.empty() ? name + " attack" : capitalised(used)};
        const SkillId skill = import.skillRolledWith(rating.name, *stat, SkillFor::Creatures);
        rateCreature(row, skill, rating);
        attacking.insert(termKey(used));
        row["weapons"].push_back(
            takeAttack(import, name, skill, attack["damage"], attack["notes"].prose()).text());
        pools.push_back(stats.at(*stat) + rating.level);
        import.leaveOutUnread(attack, name);
    }
    const auto& usual = foundryWords().creatureSkillStats;
    for (const auto& [key, rating] : ratings) {
        const auto known = skillNamed(rating.name, import.rules());
        if (known && known->speciality.empty() &&
            (!attacking.contains(key) ||
             findById(standardRulebook()->character.skills, known->skill) != nullptr)) {
            rateCreature(row, known->skill, rating);
        } else if (!attacking.contains(key)) {
            const Stat stat = usual.contains(key) ? usual.at(key) : Stat::Body;
            rateCreature(row, import.skillRolledWith(rating.name, stat, SkillFor::Creatures), rating);
        }
    }
    return pools;
}

std::string aboutCreature(const FoundryNode& system) {
    std::string about;
    for (const auto& [key, lead] :
         {std::pair{"description", ""}, {"specialRules", "Special rules: "}, {"movement", "Movement: "}}) {
        if (const std::string text = system[key].prose(); !text.empty()) {
            about += fmt::format("{}{}{}", about.empty() ? "" : "\n", lead, text);
        }
    }
    return about;
}

} // namespace

void takeCreature(FoundryImport& import, const FoundryNode& system) {
    Json row{{"name", import.owner},
             {"about", aboutCreature(system)},
             {"weapons", Json::array()},
             {"body", bodyFrom(import, system["customLocations"])}};
    std::map<Stat, int> stats;
    const int free = std::max(1, import.rules().creation.freeStat);
    for (const auto& [stat, usual] : foundryWords().creatureStats) {
        const std::string key = Form<Stat>::store(stat);
        stats[stat] = system["creatureAttributes"][key].number(usual);
        row["package"]["stats"][key] =
            import.within(stats[stat], free, highestRating, std::string(nameOf(stat))) - free;
    }
    const std::vector<int> pools = takeAttacksAndSkills(import, system, stats, row);
    const CreatureId kind{import.addRow("creatures", row, "creature")};

    const CharacterRules& rules = import.rules();
    Character creature = newCreature(CharacterId::random(), byId(rules.creatures, kind), rules);
    for (std::size_t index = 0; index < pools.size(); ++index) {
        const WeaponInfo& weapon = byId(rules.weapons, creature.arms.at(index).weapon);
        if (const int dice = weaponPool(creature, weapon, rules).dice; dice != pools[index]) {
            import.leaveOut(fmt::format("the pool of {}d for the {}, which is {}d under these rules",
                                        pools[index], excerpt(weapon.name), dice));
        }
    }
    for (const auto& [index, location] : system["customLocations"].children()) {
        if (const LocationId id{"part_" + index}; findById(bodyOf(creature, rules), id) != nullptr) {
            takeWound(import, creature, id, location);
        }
    }
    import.intake.characters.push_back(std::move(creature));
}

} // namespace hmr::storage
