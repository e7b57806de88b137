#include "rules/character/advantages.h"

#include "core/lookup.h"
#include "core/text.h"
#include "rules/character/skills.h"
#include "rules/character/wounds.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

namespace hmr {

namespace {

void takeBackGift(Character& character) {
    std::erase_if(character.reputations,
                  [](const Reputation& r) { return r.gifted > 0 && r.rating + r.lost <= r.gifted; });
    for (Reputation& reputation : character.reputations) {
        reputation.gifted = 0;
    }
}

std::string withDetail(const std::string& effect, const std::string& detail) {
    if (trimmed(detail).empty()) {
        return effect;
    }
    return effect.empty() ? detail : fmt::format("{} ({})", effect, detail);
}

} // namespace

void setAdvantage(Character& character, const AdvantageId& id, int level, const CharacterRules& rules) {
    const AdvantageInfo& info = byId(rules.advantages, id);
    level = std::clamp(level, 0, countOf(info.costs));
    Advantage* held = findById(character.advantages, id);
    if (held != nullptr && level > 0) {
        held->level = level;
    } else if (held != nullptr) {
        std::erase_if(character.advantages, [&](const Advantage& a) { return a.id == info.id; });
        if (info.gift) {
            takeBackGift(character);
        }
        fitWounds(character, rules);
    } else if (level > 0) {
        character.advantages.push_back({.id = id, .level = level});
        for (int given = 0; info.gift && given < info.gift->reputations; ++given) {
            character.reputations.push_back({.id = ReputationId::random(),
                                             .nature = info.gift->nature,
                                             .rating = info.gift->dice,
                                             .gifted = info.gift->dice});
        }
    }
}

int advantageLevel(const Character& character, const AdvantageId& id) {
    const Advantage* held = findById(character.advantages, id);
    return held == nullptr ? 0 : held->level;
}

int costOf(const AdvantageInfo& info, int level) {
    return level == 0 ? 0 : info.costs.at(level - 1);
}

std::string nameOf(const Advantage& advantage, const CharacterRules& rules) {
    const AdvantageInfo& info = byId(rules.advantages, advantage.id);
    return info.costs.size() > 1 ? fmt::format("{} {}", info.name, costOf(info, advantage.level)) : info.name;
}

std::string effectOf(const Advantage& advantage, const CharacterRules& rules) {
    const AdvantageInfo& info = byId(rules.advantages, advantage.id);
    std::vector<std::string> bonuses;
    for (const Bonus& bonus : info.bonuses) {
        bonuses.push_back(fmt::format("{}d{}{}", withSign(bonus.diceAt(advantage.level)),
                                      bonus.when.empty() ? "" : " when ", bonus.when));
    }
    const bool unnamed =
        info.skillDiscount > 0 && !trimmed(advantage.detail).empty() && !skillNamed(advantage.detail, rules);
    return withDetail(info.effect.empty() ? fmt::format("{}", fmt::join(bonuses, "; ")) : info.effect,
                      advantage.detail + (unnamed ? ": no skill has this name" : ""));
}

std::string nameOf(const Problem& problem, const CharacterRules& rules) {
    if (problem.kind) {
        return byId(rules.problems, *problem.kind).name;
    }
    return textOr(problem.detail, "Problem");
}

std::string effectOf(const Problem& problem, const CharacterRules& rules) {
    std::string pays = fmt::format("Pays {} XP when it causes real trouble", rules.creation.problemXp);
    if (!problem.kind) {
        return pays;
    }
    const std::string& effect = byId(rules.problems, *problem.kind).effect;
    return withDetail(effect.empty() ? pays : fmt::format("{}. {}", effect, pays), problem.detail);
}

} // namespace hmr
