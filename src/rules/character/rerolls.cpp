#include "rules/character/rerolls.h"

#include "core/lookup.h"
#include "core/text.h"
#include "rules/character/points.h"
#include "rules/dice/resolve.h"

#include <fmt/format.h>

#include <optional>
#include <string>
#include <vector>

namespace hmr {

namespace {

/// Returns the words that offer this Advantage's reroll, or none if he cannot use it on this roll.
std::optional<std::string> rerollOffer(const Character& character, const Roller& roller,
                                       const AdvantageInfo& info) {
    const auto& reroll = info.reroll;
    if (!reroll ||
        !(reroll->skills.empty() || (roller.skill && contains(reroll->skills, roller.skill->skill)))) {
        return std::nullopt;
    }
    std::string label = info.name + ": reroll";
    if (reroll->xp > 0) {
        label += fmt::format(" for {} XP (has {})", reroll->xp, experience(character).total());
    }
    if (reroll->perSession == 0) {
        return label;
    }
    const auto& used = character.condition.rerollsUsed;
    const int left = reroll->perSession - (used.contains(info.id) ? used.at(info.id) : 0);
    return left > 0 ? std::optional(fmt::format("{} ({} left this game session)", label, left))
                    : std::nullopt;
}

} // namespace

bool takesReroll(const Reroller& who, const RollPrompt& prompt, const RollRecord& first) {
    if (!who.roller.who || !who.context.listening()) {
        return false;
    }
    const Shared<Character> before = who.roster.hold(*who.roller.who);
    ChoicePrompt choice{.key = {prompt.key.who, prompt.key.why + ".reroll"},
                        .question = possessive(prompt.name) + " reroll",
                        .options = {{0, "Keep the first roll"}},
                        .asked = ChoicePrompt::Asked::Afterwards};
    for (int index = 0; index < countOf(before->advantages); ++index) {
        const AdvantageInfo& info = byId(who.rules.advantages, before->advantages[index].id);
        if (const auto label = rerollOffer(*before, who.roller, info)) {
            choice.options.push_back({index + 1, *label});
        }
    }
    const int chosen = choice.options.size() > 1 ? who.context.choose(choice) : 0;
    if (chosen == 0) {
        return false;
    }
    const AdvantageInfo& info = byId(who.rules.advantages, before->advantages.at(chosen - 1).id);
    const AdvantageInfo::Reroll terms = info.reroll.value_or(AdvantageInfo::Reroll{});
    who.roster.edit(before->id, [&](Character& character) {
        if (terms.xp > 0) {
            character.xp.push_back({decltype(XpEntry::id)::random(), -terms.xp, info.name});
        }
        if (terms.perSession > 0) {
            ++character.condition.rerollsUsed[info.id];
        }
    });
    who.context.note({.kind = {terms.xp > 0 ? "character.reroll" : "character.reroll_free"},
                      .subjects = {{before->id, prompt.name}},
                      .numbers = {{"xp", terms.xp}},
                      .words = {{"advantage", info.name}},
                      .roll = first,
                      .origin = info.origin,
                      .visibility = who.secret ? Visibility::GmOnly : Visibility::Everyone});
    return true;
}

Roll throwWithReroll(const Reroller& who, RollPrompt prompt, const std::function<int(const Roll&)>& best) {
    const Roll first = throwAndSet(prompt, who.context, best);
    if (!takesReroll(who, prompt, {.pool = prompt.pool, .roll = first})) {
        return first;
    }
    prompt.key.why += ".again";
    return throwAndSet(prompt, who.context, best);
}

void renewRerolls(Roster& roster) {
    for (const auto& character : std::vector(roster.all())) {
        if (!character->condition.rerollsUsed.empty()) {
            roster.edit(character->id, [](Character& each) { each.condition.rerollsUsed.clear(); });
        }
    }
}

} // namespace hmr
