#include "rules/journal/mission_text.h"

#include "core/lookup.h"
#include "core/text.h"
#include "rules/character/arms.h"
#include "rules/character/skills.h"
#include "rules/dice/throws.h"
#include "rules/journal/chronicle.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdlib>
#include <vector>

namespace hmr {

namespace {

std::string itemOf(std::string_view name, const std::string& text) {
    return trimmed(text).empty() ? "" : fmt::format("- **{}.** {}\n", name, asMarkdown(oneLine(text)));
}

} // namespace

std::string describe(const Stakes& stakes, const Roster& roster, const CharacterRules& rules) {
    std::vector<std::string> parts;
    addIf(parts, stakes.xp != 0, withSign(stakes.xp) + " XP each");
    addIf(parts, stakes.money != Money{},
          textOf(Money{std::abs(stakes.money.pence)}) + (stakes.money.pence > 0 ? " to share" : " to pay"));
    if (stakes.dice != 0) {
        parts.push_back(fmt::format(
            "{}d of {} Reputation with {}{}", withSign(stakes.dice),
            stakes.holder ? possessive(shortName(roster.at(*stakes.holder), rules)) : "each man’s",
            stakes.person ? nameOf(roster.at(*stakes.person)) : inMidSentence(stakes.party),
            stakes.dice > 0 ? ", or XP if it can rise no higher" : ""));
    }
    return fmt::format("{}", fmt::join(parts, "; "));
}

std::string describe(const Challenge& challenge, const Journal& journal, const Roster& roster,
                     const CharacterRules& rules) {
    const Note* scene = sceneOf(journal, challenge);
    return (challenge.roll ? textOf(*challenge.roll, rules) : std::string(nameOf(challenge.kind))) +
           (challenge.opponent ? " with " + shortName(roster.at(*challenge.opponent), rules) : "") +
           (challenge.kind == Challenge::Kind::Skirmish ? ". A stalemate counts as lost" : "") +
           (challenge.decisive ? ". It must be won" : "") +
           (scene == nullptr ? "" : ". See “" + oneLine(titleOf(*scene)) + "”");
}

std::string ownerOf(const Mission& mission, const Roster& roster, const CharacterRules& rules) {
    return mission.owner ? shortName(roster.at(*mission.owner), rules) : "The party";
}

std::string missionMarkdown(const Mission& mission, const Journal& journal, const Roster& roster,
                            const CharacterRules& rules, bool forGm) {
    std::string text =
        itemOf("Goal", mission.goal) + itemOf("Whose", mission.owner ? ownerOf(mission, roster, rules) : "");
    if (forGm && !mission.challenges.empty()) {
        text += itemOf("Challenges", fmt::format("They must win {}. If they lose {}, the mission fails",
                                                 winsNeeded(mission), lossesToFail(mission)));
    }
    text += itemOf("Reward", describe(mission.reward, roster, rules)) +
            itemOf("Penalty", describe(mission.penalty, roster, rules)) +
            itemOf("Outcome", mission.achieved ? progressOf(mission) : "");
    for (int index = 0; index < countOf(mission.challenges); ++index) {
        const Challenge& each = mission.challenges[index];
        text += fmt::format("{}{}. {}{}{}\n", index == 0 && !text.empty() ? "\n" : "", index + 1,
                            asMarkdown(oneLine(each.title)),
                            forGm ? " (" + asMarkdown(describe(each, journal, roster, rules)) + ")" : "",
                            !each.won   ? ""
                            : *each.won ? ": won"
                                        : ": lost");
    }
    return text.empty() ? text : text + '\n';
}

std::string kindOf(const Character& person, const CharacterRules& rules) {
    const std::string kind = person.persona ? (*person.persona)->kind : "";
    const std::string nation = person.nation ? byId(rules.nations, *person.nation).name : "";
    return kind.empty() ? nation : nation.empty() || kind.starts_with(nation) ? kind : kind + ", " + nation;
}

std::string personMarkdown(const Character& person, const CharacterRules& rules) {
    const Persona persona = person.persona ? **person.persona : Persona{};
    std::vector<std::string> pools;
    for (const Training& training : person.skills) {
        addIf(pools, training.level > 0,
              nameOf(training.ref, rules) + " " + textOf(sheetPool(person, training.ref, rules)));
    }
    std::vector<std::string> stats;
    for (const auto& [stat, level] : person.stats) {
        stats.push_back(fmt::format("{} {}", nameOf(stat), level));
    }
    std::vector<std::string> arms;
    for (const Arm& arm : person.arms) {
        const WeaponInfo& weapon = byId(rules.weapons, arm.weapon);
        const std::string text = fmt::format("{} {} ({})", weapon.name,
                                             textOf(weaponPool(person, weapon, rules)), damageText(weapon));
        addIf(arms, !contains(arms, text), text);
    }
    const auto joined = [](const std::vector<std::string>& parts) {
        return fmt::format("{}", fmt::join(parts, ", "));
    };
    return itemOf("Who", kindOf(person, rules)) + itemOf("Look", persona.look) +
           itemOf("Manner", persona.manner) + itemOf("Wants", persona.want) +
           itemOf("Secret", persona.secret) + itemOf("Notes", person.gmNotes) +
           itemOf("Pools", joined(pools)) + itemOf("Stats", joined(stats)) + itemOf("Arms", joined(arms));
}

} // namespace hmr
