#include "core/names.h"
#include "core/text.h"
#include "storage/exchange/foundry_import.h"
#include "storage/exchange/intake.h"
#include "storage/parse.h"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>
#include <string>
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
    }
    for (const std::string& goal : linesIn(system["biography.goals"].prose())) {
        company.goals.push_back({.id = GoalId::random(), .text = goal});
    }
    for (const std::string& leader : linesIn(system["biography.leaders"].prose())) {
        company.members.push_back({.id = MemberId::random(), .name = leader, .remarks = "A leader"});
    }
    for (const std::string& asset : linesIn(system["biography.assets"].prose())) {
        company.assets.push_back({.id = AssetId::random(), .name = asset});
    }
    for (const auto& [key, item] : actor["items"].children()) {
        if (termKey(item["type"].text()) == "asset") {
            company.assets.push_back({.id = AssetId::random(),
                                      .name = item["name"].text(),
                                      .when = item["system.description"].prose()});
            import.leaveOutUnread(item, item["name"].text());
        } else {
            import.leaveOut(fmt::format("the item “{}”", excerpt(item["name"].text())));
            item.markRead();
        }
    }
    if (std::ranges::any_of(*import.campaign.companies,
                            [&](const Company& known) { return sameName(known.name, company.name); })) {
        import.check("the campaign has a Company of this name, and this would be a second");
    }
    import.intake.companies.push_back(std::move(company));
}

/// A mob lives only in a fight, so it comes with one prepared.
void takeMob(FoundryImport& import, const FoundryNode& system) {
    const CombatRules& combat = import.campaign.rules->combat;
    const SkillId brawl = import.rules().rolls.brawl;
    const Mob mob{.name = import.owner,
                  .men = import.within(system["magnitude.value"].number(1), 1, mostMen, "a magnitude of"),
                  .threat = import.within(system["threatLevel"].number(combat.mobs.usualThreat), 1,
                                          combat.mobs.highestThreat, "Threat"),
                  .arms = {{ArmId::random(), takeAttack(import, possessive(import.owner) + " weapons", brawl,
                                                        system["damageFormula"], "")}}};
    import.intake.fights.push_back({.id = FightId::random(),
                                    .name = import.owner,
                                    .fighters = {{.id = FighterId::random(),
                                                  .camp = Camp::Theirs,
                                                  .mob = mob,
                                                  .position = {combat.usualYards, 0}}}});
}

void take(FoundryImport& import, const FoundryNode& entry) {
    const std::string type = termKey(entry["type"].text());
    import.owner = textOr(entry["name"].text(), "Unnamed");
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
        takeWeapon(import, import.owner, entry["system"]);
    } else if (type.empty()) {
        entry.fail("it has no “type”, so it is not an export from Foundry");
    } else {
        import.leaveOut(
            fmt::format("all of it, since a “{}” comes in only on a character, if at all", excerpt(type)));
        return;
    }
    import.leaveOutUnread(entry);
}

} // namespace

Result<Intake> readFoundry(std::string_view bytes, const Campaign& campaign) {
    Json json;
    if (const Status parsed = parseJson(bytes, json); !parsed) {
        return parsed.error();
    }
    FoundryImport import(campaign);
    try {
        FoundryNode::Marks marks;
        const FoundryNode top(&json, "", marks);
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
