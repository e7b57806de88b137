#include "storage/exchange/foundry.h"

#include "core/text.h"
#include "rules/character/creation.h"
#include "rules/character/skills.h"
#include "rules/character/wounds.h"
#include "rules/company/fortunes.h"
#include "storage/exchange/foundry_node.h"
#include "storage/parse.h"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace hmr::storage {

namespace {

std::vector<std::string> linesIn(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
        if (!trimmed(line).empty()) {
            lines.emplace_back(trimmed(line));
        }
    }
    return lines;
}

void takeCompany(FoundryImport& import, const FoundryNode& actor) {
    const FoundryNode system = actor["system"];
    Company company{.id = CompanyId::random(), .name = actor["name"].text()};
    for (const Quality quality : allQualities) {
        const FoundryNode node = system["qualities"][lowered(nameOf(quality))];
        const int lasting =
            import.within(node["value"].number(), 0, highestRating, std::string(nameOf(quality)));
        company.qualities[quality] = {
            .lasting = lasting,
            .used = std::clamp(node["damage"].number() + node["uses"].number(), 0, lasting)};
        if (!node["notes"].text().empty()) {
            import.leaveOut(fmt::format("the note on its {}", nameOf(quality)));
        }
    }
    for (const std::string& goal : linesIn(system["biography.goals"].text())) {
        company.goals.push_back({.id = GoalId::random(), .text = goal});
    }
    for (const std::string& leader : linesIn(system["biography.leaders"].text())) {
        company.members.push_back({.id = MemberId::random(), .name = leader, .remarks = "A leader"});
    }
    for (const std::string& asset : linesIn(system["biography.assets"].text())) {
        company.assets.push_back({.id = AssetId::random(), .name = asset});
    }
    for (const auto& [key, item] : actor["items"].children()) {
        if (item["type"].text() == "asset") {
            company.assets.push_back({.id = AssetId::random(),
                                      .name = item["name"].text(),
                                      .when = item["system.description"].text()});
        } else {
            import.leaveOut(fmt::format("the item “{}”", excerpt(item["name"].text())));
        }
    }
    for (const auto& [what, there] :
         {std::pair{"its description", !system["biography.description"].text().empty()},
          {"its chronicle", !system["chronicle"].children().empty()},
          {"its XP", system["xp.value"].number() != 0},
          {"its pledged dice", system["pledges.bonus"].number() != 0}}) {
        if (there) {
            import.leaveOut(what);
        }
    }
    import.intake.companies.push_back(std::move(company));
}

/// Foundry has no figure, so its locations are laid out three across.
Json bodyOf(FoundryImport& import, const FoundryNode& locations) {
    constexpr int across = 3;
    constexpr int mostBoxes = 50;
    Json body = Json::array();
    for (const auto& [index, location] : locations.children()) {
        Json heights = Json::array();
        for (const auto& [place, height] : location["rollHeights"].children()) {
            heights.push_back(import.within(height.number(), 1, dieFaces, "a height of"));
        }
        const std::string name =
            location["name"].text().empty() ? location["key"].text() : location["name"].text();
        if (heights.empty()) {
            import.leaveOut(fmt::format("the location “{}”, which no height hits", excerpt(name)));
            continue;
        }
        const int at = static_cast<int>(body.size());
        const int line = at / across;
        body.push_back(
            {{"id", "part_" + index},
             {"name", lowered(name)},
             {"kind", lowered(name).find("head") != std::string::npos ? "head" : "limb"},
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
    (*std::ranges::max_element(body, {}, [](const Json& part) {
        const std::string name = part.at("name");
        return std::tuple(name.find("torso") != std::string::npos || name.find("body") != std::string::npos,
                          part.at("kind") != "head", part.at("boxes").get<int>());
    }))["kind"] = "torso";
    return body;
}

void takeCreature(FoundryImport& import, const FoundryNode& system) {
    Json row{{"name", import.owner},
             {"about", system["description"].text()},
             {"package", Json::object()},
             {"weapons", Json::array()},
             {"body", bodyOf(import, system["customLocations"])}};
    for (const char* stat : {"body", "coordination", "sense"}) {
        row["package"]["stats"][stat] =
            import.within(system["creatureAttributes"][stat].number(1), 1, highestRating, stat) - 1;
    }
    for (const auto& [name, node] : system["creatureSkills"].children()) {
        const auto skill = skillNamed(name, import.rules());
        const std::string special = node.isObject() ? (node["master"].flag()   ? "MD"
                                                       : node["expert"].flag() ? "ED"
                                                                               : "")
                                                    : node.text();
        const bool die = special == "ED" || special == "MD";
        if (!skill || !skill->speciality.empty()) {
            import.leaveOut(fmt::format("the skill “{}”", excerpt(name)));
            continue;
        }
        row["package"]["skills"][skill->skill.text] = import.within(node.isObject() ? node["value"].number()
                                                                    : die           ? 1
                                                                                    : node.number(),
                                                                    0, highestRating, name);
        if (die) {
            row["expert"][skill->skill.text] = dieFaces;
        }
        if (special == "MD") {
            import.leaveOut(
                fmt::format("the Master Die in {}, which is taken as an Expert Die", excerpt(name)));
        }
    }
    for (const auto& [index, attack] : system["creatureAttacks"].children()) {
        row["weapons"].push_back(import
                                     .weapon(attack["name"].text().empty() ? "Attack" : attack["name"].text(),
                                             attack, "damage", true)
                                     .text);
    }
    const CreatureId kind{import.addRow("creatures", std::move(row), "creature")};
    Character creature =
        newCreature(CharacterId::random(), byId(import.rules().creatures, kind), import.rules());
    for (const auto& [index, location] : system["customLocations"].children()) {
        if (const LocationId id{"part_" + index};
            findById(hmr::bodyOf(creature, import.rules()), id) != nullptr) {
            setWound(creature, id, {location["shock"].number(), location["killing"].number()},
                     import.rules());
        }
    }
    import.intake.characters.push_back(std::move(creature));
}

/// A mob lives only in a fight, so it comes with one prepared.
void takeMob(FoundryImport& import, const FoundryNode& system) {
    const CombatRules combat = import.inForce()->combat;
    const Mob mob{.name = import.owner,
                  .men = import.within(system["magnitude.value"].number(1), 1, mostMen, "a magnitude of"),
                  .threat = import.within(system["threatLevel"].number(combat.mobs.usualThreat), 1,
                                          combat.mobs.highestThreat, "Threat"),
                  .arms = {{ArmId::random(),
                            import.weapon(import.owner + "’s weapons", system, "damageFormula", true)}}};
    import.intake.fights.push_back(
        {.id = FightId::random(),
         .name = import.owner,
         .fighters = {
             {.id = FighterId::random(), .camp = Camp::Theirs, .mob = mob, .position = combat.usualYards}}});
    if (system["morale.value"].number() != 0 || !system["description"].text().empty()) {
        import.leaveOut("its morale and description");
    }
}

void take(FoundryImport& import, const FoundryNode& entry) {
    const std::string type = entry["type"].text();
    import.owner = entry["name"].text().empty() ? "Unnamed" : entry["name"].text();
    if (const std::string system = entry["_stats.systemId"].text(); !system.empty() && system != "reign") {
        entry["_stats.systemId"].fail(
            fmt::format("this is from the system “{}”, not Reign", excerpt(system)));
    }
    if (type == "character") {
        takeCharacter(import, entry);
    } else if (type == "company") {
        takeCompany(import, entry);
    } else if (type == "threat") {
        (entry["system.creatureMode"].flag() ? takeCreature : takeMob)(import, entry["system"]);
    } else if (type == "weapon") {
        import.weapon(import.owner, entry["system"], "damage", false);
    } else if (type.empty()) {
        entry.fail("it has no “type”, so it is not an export from Foundry");
    } else {
        import.leaveOut(
            fmt::format("all of it, since a “{}” comes in only on a character, if at all", excerpt(type)));
    }
    if (!entry["effects"].children().empty()) {
        import.leaveOut("its active effects");
    }
}

} // namespace

Result<Intake> readFoundry(std::string_view bytes, const Campaign& campaign) {
    Json json;
    if (const Status parsed = parseJson(bytes, json); !parsed) {
        return parsed.error();
    }
    FoundryImport import(campaign);
    try {
        const FoundryNode top(&json, "");
        for (const auto& [index, entry] :
             json.is_array() ? top.children() : std::vector{std::pair(std::string(), top)}) {
            take(import, entry);
        }
    } catch (const Refusal& refusal) {
        return Error{"", refusal.what()};
    }
    return import.intake;
}

} // namespace hmr::storage
