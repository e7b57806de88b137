#include "rules/character/advancement.h"

#include "core/lookup.h"
#include "core/names.h"
#include "core/text.h"
#include "rules/character/advantages.h"
#include "rules/character/magician.h"
#include "rules/character/points.h"
#include "rules/character/skills.h"
#include "rules/character/spellcraft.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace hmr {

namespace {

using Offers = std::vector<Offer>;

constexpr std::string_view freeFor = ", free for ";

void offer(Offers& offers, Advance id, std::string name, Term cost,
           std::optional<std::string> objection = {}) {
    offers.push_back({std::move(id), std::move(name), {{std::move(cost)}}, std::move(objection)});
}

std::optional<std::string> pastLimit(int level, const CharacterRules& rules) {
    const int limit = rules.creation.limitInPlay;
    return level > limit ? std::optional(fmt::format("it stops at {}", limit)) : std::nullopt;
}

Term perLevel(int level, int factor, Origin origin) {
    return {factor == 1 ? "the new level" : fmt::format("{} times the new level", factor), level * factor,
            origin};
}

/// No Advantage brings the cost below 1 XP.
void discount(Explained& cost, const Character& character, const SkillRef& skill,
              const CharacterRules& rules) {
    for (const Advantage& advantage : character.advantages) {
        const AdvantageInfo& info = byId(rules.advantages, advantage.id);
        const auto named = info.skillDiscount > 0 ? skillNamed(advantage.detail, rules) : std::nullopt;
        if (named && named->skill == skill.skill && sameName(named->speciality, skill.speciality)) {
            cost.add(info.name, -std::clamp(cost.total() - 1, 0, info.skillDiscount), info.origin);
        }
    }
}

void offerSkills(Offers& offers, const Character& character, Stat stat, const CharacterRules& rules) {
    const CreationRules& costs = rules.creation;
    std::vector<SkillRef> skills = listedSkills(character, stat, rules);
    for (const SkillInfo& info : rules.skills) {
        if (info.stat == stat && info.listed == SkillInfo::Listed::Trained && offered(info, rules) &&
            !contains(skills, SkillRef{info.id, {}})) {
            skills.push_back({info.id, {}});
        }
    }
    for (const SkillRef& skill : skills) {
        const int level = trainingIn(character, skill).level;
        if (level < highestRating) {
            offer(offers, skill, fmt::format("{} {}", nameOf(skill, rules), level + 1),
                  perLevel(level + 1, costs.skillXp, Origin::Unconfirmed), pastLimit(level + 1, rules));
            discount(offers.back().cost, character, skill, rules);
        }
        if (level + 1 >= costs.masterNeeds && !hasMasterDie(character, skill, rules)) {
            offer(offers, MasterDie{skill}, "Master Die in " + nameOf(skill, rules),
                  {"a Master Die", costs.masterXp, Origin::Unconfirmed},
                  level < costs.masterNeeds
                      ? std::optional(fmt::format("it needs the skill at {}", costs.masterNeeds))
                      : std::nullopt);
        }
    }
}

void offerReputations(Offers& offers, const Character& character, const CharacterRules& rules) {
    for (const Reputation& reputation : character.reputations) {
        const int level = reputation.rating + 1;
        const Stat cap = capStat(reputation.kind);
        if (reputation.gone() || level > highestRating) {
            continue;
        }
        offer(offers, reputation.id, fmt::format("“{}” {}", titleOf(reputation), level),
              perLevel(level, rules.creation.skillXp, Origin::Article),
              level > character.stat(cap)
                  ? std::optional(fmt::format("it stops at {} {}", nameOf(cap), character.stat(cap)))
              : level > rules.reputation.mostDice
                  ? std::optional(fmt::format("it stops at {}", rules.reputation.mostDice))
                  : std::nullopt);
    }
    for (const ReputationKind kind : reputationKinds) {
        offer(offers, kind, newReputationPurchase(kind),
              perLevel(1, rules.creation.skillXp, Origin::Article));
    }
}

struct Raising {
    Character& character;
    const CharacterRules& rules;

    void operator()(Stat stat) const { setStat(character, stat, character.stat(stat) + 1); }

    void operator()(const SkillRef& skill) const {
        setLevel(character, skill, trainingIn(character, skill).level + 1, rules);
    }

    void operator()(const MasterDie& die) const {
        train(character, {die.skill, trainingIn(character, die.skill).level, true}, rules);
    }

    void operator()(const AdvantageId& id) const {
        setAdvantage(character, id, advantageLevel(character, id) + 1, rules);
    }

    void operator()(ReputationId id) const { ++byId(character.reputations, id).rating; }

    void operator()(ReputationKind kind) const {
        character.reputations.push_back({.id = ReputationId::random(), .kind = kind, .rating = 1});
    }
};

/// Writes the ledger and the log. He is in play from then on, and so past the budget of creation.
void pay(const Purchase& purchase, const std::string& what, int xp, bool objected) {
    const bool affordable = experience(purchase.roster.at(purchase.who)).total() >= xp;
    const std::string reason =
        trimmed(purchase.free.value_or("")).empty() ? "the GM’s reasons" : *purchase.free;
    purchase.roster.edit(purchase.who, [&](Character& character) {
        character.stage = Stage::InPlay;
        character.xp.push_back({decltype(XpEntry::id)::random(),
                                purchase.free ? 0 : -std::min(xp, mostPoints),
                                purchase.free ? fmt::format("{}{}{}", what, freeFor, reason) : what});
    });
    purchase.context.note(
        {.kind = {purchase.free ? "character.given" : "character.advanced"},
         .subjects = {subjectOf(purchase.roster.at(purchase.who), purchase.rules)},
         .numbers = {{"xp", xp}},
         .words = {{"what", what}, {"reason", purchase.free ? reason : ""}},
         .origin = purchase.free || objected || !affordable ? Origin::Gm : Origin::Unconfirmed});
}

} // namespace

std::string_view purchaseIn(const XpEntry& entry) {
    return std::string_view(entry.reason)
        .substr(0, entry.amount == 0 ? entry.reason.find(freeFor) : std::string::npos);
}

std::string newReputationPurchase(ReputationKind kind) {
    return fmt::format("A new {} Reputation", nameOf(kind));
}

std::vector<Offer> offersFor(const Character& character, const CharacterRules& rules) {
    Offers offers;
    for (const Stat stat : allStats) {
        if (const int level = character.stat(stat) + 1; level <= highestRating) {
            offer(offers, stat, fmt::format("{} {}", nameOf(stat), level),
                  perLevel(level, rules.creation.statXp, Origin::Unconfirmed), pastLimit(level, rules));
        }
    }
    for (const Stat stat : allStats) {
        offerSkills(offers, character, stat, rules);
    }
    offerReputations(offers, character, rules);
    for (const AdvantageInfo& info : rules.advantages) {
        if (const int level = advantageLevel(character, info.id);
            level < countOf(info.costs) && (level > 0 || !info.retired)) {
            offer(offers, info.id, nameOf(Advantage{info.id, level + 1}, rules),
                  {"its points", costOf(info, level + 1) - (level == 0 ? 0 : costOf(info, level)),
                   Origin::Unconfirmed});
        }
    }
    return offers;
}

std::vector<std::string> unpaidSteps(Character before, const Character& after, const CharacterRules& rules) {
    const auto taken = [&](const Offer& offer) {
        if (const auto* stat = std::get_if<Stat>(&offer.id)) {
            return after.stat(*stat) > before.stat(*stat);
        }
        if (const auto* skill = std::get_if<SkillRef>(&offer.id)) {
            return trainingIn(after, *skill).level > trainingIn(before, *skill).level;
        }
        if (const auto* die = std::get_if<MasterDie>(&offer.id)) {
            return trainingIn(after, die->skill).master;
        }
        const auto* advantage = std::get_if<AdvantageId>(&offer.id);
        return advantage != nullptr && advantageLevel(after, *advantage) > advantageLevel(before, *advantage);
    };
    std::vector<std::string> unpaid;
    for (int step = 0; step < highestRating; ++step) {
        for (const Offer& offer : offersFor(before, rules)) {
            if (taken(offer)) {
                if (std::ranges::count(after.xp, offer.name, purchaseIn) == 0) {
                    unpaid.push_back(offer.name);
                }
                std::visit(Raising{before, rules}, offer.id);
            }
        }
    }
    return unpaid;
}

void advance(const Purchase& purchase, const Advance& what) {
    const Offers offers = offersFor(purchase.roster.at(purchase.who), purchase.rules);
    const Offer& offer = byId(offers, what);
    purchase.roster.edit(purchase.who,
                         [&](Character& character) { std::visit(Raising{character, purchase.rules}, what); });
    pay(purchase, offer.name, offer.cost.total(), offer.objection.has_value());
}

int xpToLearn(const Character& character, const Spell& spell, const CharacterRules& rules) {
    const Spell* known = findById(character.magic->spells, spell.id);
    return character.stage == Stage::Building
               ? 0
               : std::max(0, priceOf(spell, rules.magic).xp -
                                 (known == nullptr ? 0 : priceOf(*known, rules.magic).xp));
}

void learn(const Purchase& purchase, const Spell& spell) {
    const int xp = xpToLearn(purchase.roster.at(purchase.who), spell, purchase.rules);
    purchase.roster.edit(purchase.who, [&](Character& character) {
        character.magic.edit([&](Magician& magic) {
            Spell* known = findById(magic.spells, spell.id);
            (known == nullptr ? magic.spells.emplace_back() : *known) = spell;
        });
    });
    if (xp > 0) {
        pay(purchase, fmt::format("{} at {}", titleOf(spell), diceText(spell)), xp, false);
    }
}

void payProblem(const Purchase& purchase, decltype(Problem::id) problem, int session) {
    const int xp = purchase.rules.creation.problemXp;
    purchase.roster.edit(purchase.who, [&](Character& character) {
        Problem& trouble = byId(character.problems, problem);
        const bool again = std::exchange(trouble.paidIn, session) == session;
        const std::string reason =
            nameOf(trouble, purchase.rules) + (again ? ", again this game session" : "");
        character.xp.push_back({decltype(XpEntry::id)::random(), xp, reason});
        purchase.context.note({.kind = {"character.xp_gained"},
                               .subjects = {subjectOf(character, purchase.rules)},
                               .numbers = {{"xp", xp}},
                               .words = {{"reason", reason}},
                               .origin = again ? Origin::Gm : Origin::Reign});
    });
}

} // namespace hmr
