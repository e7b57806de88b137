#include "rules/character/roll_setup.h"

#include "core/lookup.h"
#include "rules/character/advantages.h"
#include "rules/character/arms.h"
#include "rules/character/skills.h"
#include "rules/character/spellcraft.h"
#include "rules/character/wounds.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace hmr {

namespace {

const Spell* spellOf(const Roster& roster, const Roller& roller) {
    const Character* caster = roller.spell && roller.who ? roster.find(*roller.who) : nullptr;
    return caster == nullptr ? nullptr : findById(caster->magic->spells, *roller.spell);
}

std::string actionsText(const Roster& roster, const Roller& roller, const CharacterRules& rules) {
    std::string text = roller.skill ? nameOf(*roller.skill, rules)
                                    : std::string(roller.who ? nameOf(roller.stat) : "a roll");
    if (roller.weapon) {
        text = byId(rules.weapons, *roller.weapon).name;
    }
    if (const Spell* spell = spellOf(roster, roller)) {
        text = "casting " + titleOf(*spell);
    }
    for (const SkillRef& skill : roller.alsoDoing) {
        text += " and " + nameOf(skill, rules);
    }
    return text;
}

/// Visits each bonus that fits the roll: his own, and those that a comrade has for others.
/// If `helper` is given, no other comrade counts.
template <class Visit>
void eachBonus(const Roster& roster, const Roller& roller, const CharacterRules& rules, Visit visit,
               std::optional<CharacterId> helper = {}) {
    const Character* self = roller.who ? roster.find(*roller.who) : nullptr;
    for (const auto& holder : roster.all()) {
        if (self == nullptr || holder->role != self->role ||
            (helper && holder->id != helper && &*holder != self)) {
            continue;
        }
        for (const Advantage& advantage : holder->advantages) {
            const AdvantageInfo& info = byId(rules.advantages, advantage.id);
            for (int index = 0; index < countOf(info.bonuses); ++index) {
                const Bonus& bonus = info.bonuses[index];
                if (bonus.forOthers != (holder->id == self->id) &&
                    (bonus.skills.empty() || (roller.skill && contains(bonus.skills, roller.skill->skill)))) {
                    visit(*holder, info, index);
                }
            }
        }
    }
}

std::string nameOfBonus(const Character& holder, const AdvantageInfo& info, const Roller& roller,
                        const CharacterRules& rules) {
    return holder.id == roller.who ? info.name : fmt::format("{} ({})", info.name, shortName(holder, rules));
}

PoolDraft characterDraft(const Roster& roster, const Character& character, const Roller& roller,
                         const CharacterRules& rules) {
    const Spell* spell = spellOf(roster, roller);
    PoolDraft draft = spell != nullptr && !spell->intensity
                          ? draftOf(*spell)
                          : skillDraft(character, roller.stat, roller.skill, rules);
    for (const SkillRef& skill : roller.alsoDoing) {
        PoolDraft other = skillDraft(character, usualStat(skill, rules), skill, rules);
        if (other.base.total() < draft.base.total()) {
            draft = std::move(other);
        }
    }
    if (roller.weapon) {
        addWeaponModifier(draft, byId(rules.weapons, *roller.weapon));
    }
    if (!roller.bonuses.empty()) {
        eachBonus(roster, roller, rules, [&](const Character& holder, const AdvantageInfo& info, int index) {
            if (contains(roller.bonuses, BonusRef{holder.id, info.id, index})) {
                draft.modifiers.add(nameOfBonus(holder, info, roller, rules),
                                    info.bonuses[index].diceAt(advantageLevel(holder, info.id)), info.origin);
            }
        });
    }
    if (roller.stake) {
        draft.modifiers.add(
            fmt::format("“{}”", titleOf(byId(character.reputations, roller.stake->reputation))),
            roller.stake->dice, Origin::Article);
    }
    if (roller.hindrance && !roller.hindrance->disavowed) {
        draft.modifiers.add(fmt::format("“{}” against him",
                                        titleOf(byId(character.reputations, roller.hindrance->reputation))),
                            -rules.reputation.hindrancePenalty, Origin::Article);
    }
    if (dazed(character, rules)) {
        draft.modifiers.add("dazed", -rules.burdens.dazedPenalty, Origin::Reign);
    }
    if (character.condition.infected) {
        draft.modifiers.add("fever", -rules.burdens.feverPenalty, Origin::Ours);
    }
    draft.modifiers.add("shaken", -character.condition.shaken, Origin::Article);
    return draft;
}

Side sideOf(const Roster& roster, const Roller& roller, PoolDraft draft, bool rival,
            const CharacterRules& rules, bool inWords) {
    const Character* character = roller.who ? &roster.at(*roller.who) : nullptr;
    Side side{.prompt = {.key = {roller.who, rival ? "rival" : "roll"},
                         .pool = settle(std::move(draft), rules.dice),
                         .byApp = rival && (character == nullptr || character->role != Role::Party)}};
    if (inWords) {
        const char* nobody = rival ? "The opposition" : "The table";
        side.prompt.name = character != nullptr ? distinctName(*character, roster, rules) : nobody;
        side.what = actionsText(roster, roller, rules);
    }
    return side;
}

std::vector<const Character*> rollersIn(const Roster& roster, const CharacterRules& rules) {
    std::vector<const Character*> able = roster.together();
    std::erase_if(able, [&](const Character* character) { return !canAct(*character, rules); });
    return able;
}

bool knowsParty(const Roster& roster, const Roller& saboteur, const Reputation& target) {
    return saboteur.who &&
           std::ranges::any_of(roster.at(*saboteur.who).reputations,
                               [&](const Reputation& own) { return !own.gone() && sameParty(own, target); });
}

void tidy(const Roster& roster, Roller& roller, const std::optional<ReputationId>& repairing,
          const CharacterRules& rules) {
    const Character* character = roller.who ? roster.find(*roller.who) : nullptr;
    const auto held = [&](ReputationId id) {
        return character == nullptr ? nullptr : findById(character->reputations, id);
    };
    if (character == nullptr) {
        if (roller.who) {
            roller = {};
        }
        roller.weapon.reset();
    }
    // Picking another skill puts the spell aside.
    if (const Spell* spell = spellOf(roster, roller);
        spell == nullptr || roller.skill != casting(*character, *spell, rules).skill) {
        roller.spell.reset();
    }
    const auto offers =
        roller.bonuses.empty() ? std::vector<BonusOffer>() : bonusesFor(roster, roller, rules);
    std::erase_if(roller.bonuses, [&](const BonusRef& ref) {
        return std::ranges::count(offers, ref, &BonusOffer::ref) == 0;
    });
    if (roller.hindrance) {
        const Reputation* reputation = held(roller.hindrance->reputation);
        if (reputation == nullptr || reputation->gone()) {
            roller.hindrance.reset();
        } else if (reputation->sound() == 0) {
            roller.hindrance->disavowed = false;
        }
    }
    if (roller.stake) {
        const Reputation* reputation = held(roller.stake->reputation);
        roller.stake->dice = reputation == nullptr
                                 ? 0
                                 : std::min(roller.stake->dice, stakeable(*reputation, roller, repairing));
        if (roller.stake->dice <= 0) {
            roller.stake.reset();
        }
    }
}

} // namespace

PoolDraft draftOf(const Roster& roster, const Roller& roller, const CharacterRules& rules) {
    PoolDraft draft = roller.who ? characterDraft(roster, roster.at(*roller.who), roller, rules)
                                 : PoolDraft{.master = roller.master, .expert = roller.expert};
    if (!roller.who) {
        draft.base.add("pool", roller.dice, Origin::Gm);
    }
    addExtraActions(draft, countOf(roller.alsoDoing), rules.dice);
    addAim(draft, roller.aimRounds, rules.dice);
    if (roller.calledFace) {
        addCalledShot(draft, *roller.calledFace, rules.dice);
    }
    draft.modifiers.add("GM’s modifier", roller.modifier, Origin::Gm);
    return draft;
}

int stakeable(const Reputation& reputation, const Roller& roller,
              const std::optional<ReputationId>& repairing) {
    const bool hinders = roller.hindrance && roller.hindrance->reputation == reputation.id;
    return hinders || repairing == reputation.id ? 0 : reputation.sound();
}

std::vector<BonusOffer> bonusesFor(const Roster& roster, const Roller& roller, const CharacterRules& rules) {
    std::vector<BonusOffer> offers;
    eachBonus(roster, roller, rules, [&](const Character& holder, const AdvantageInfo& info, int index) {
        const Bonus& bonus = info.bonuses[index];
        offers.push_back({{holder.id, info.id, index},
                          nameOfBonus(holder, info, roller, rules),
                          bonus.diceAt(advantageLevel(holder, info.id)),
                          bonus.when,
                          info.origin});
    });
    return offers;
}

void claimBonuses(const Roster& roster, Roller& roller, std::string_view occasion,
                  const CharacterRules& rules, std::optional<CharacterId> leader) {
    const auto claim = [&](const Character& holder, const AdvantageInfo& info, int index) {
        const Bonus& bonus = info.bonuses[index];
        if (bonus.occasion == occasion && !contains(roller.bonuses, BonusRef{holder.id, info.id, index})) {
            roller.bonuses.push_back({holder.id, info.id, index});
        }
    };
    eachBonus(roster, roller, rules, claim, leader ? leader : roller.who);
}

RollPlan tidied(const Roster& roster, RollPlan plan, const CharacterRules& rules) {
    if (plan.repair) {
        const Character* character = plan.roller.who ? roster.find(*plan.roller.who) : nullptr;
        const Reputation* reputation =
            character == nullptr ? nullptr : findById(character->reputations, *plan.repair);
        if (reputation == nullptr || reputation->damaged == 0) {
            plan.repair.reset();
            plan.rival.reset();
        }
    }
    plan.wholeParty = plan.wholeParty && !plan.repair && !rollersIn(roster, rules).empty();
    if (plan.wholeParty) {
        plan.roller = {
            .stat = plan.roller.stat, .skill = plan.roller.skill, .modifier = plan.roller.modifier};
        plan.rival.reset();
    }
    std::erase_if(plan.members, [&](const auto& member) {
        return !plan.wholeParty || roster.find(member.first) == nullptr;
    });
    for (auto& [id, member] : plan.members) {
        member = {.who = id,
                  .stat = plan.roller.stat,
                  .skill = plan.roller.skill,
                  .bonuses = member.bonuses,
                  .stake = member.stake,
                  .hindrance = member.hindrance,
                  .modifier = plan.roller.modifier};
        tidy(roster, member, std::nullopt, rules);
    }
    if (plan.repair) {
        plan.roller.alsoDoing.clear();
    }
    tidy(roster, plan.roller, plan.repair, rules);
    if (plan.rival && plan.rival->who && plan.rival->who == plan.roller.who) {
        plan.rival.reset();
    }
    if (plan.rival) {
        tidy(roster, *plan.rival, std::nullopt, rules);
    }
    return plan;
}

RollPlan afterRolling(RollPlan plan) {
    for (Roller* roller : {&plan.roller, plan.rival ? &*plan.rival : &plan.roller}) {
        roller->stake.reset();
        roller->hindrance.reset();
        roller->bonuses.clear();
    }
    plan.members.clear();
    plan.difficulty = plan.repair ? std::nullopt : plan.difficulty;
    return plan;
}

std::vector<RollPlan> plansOf(const Roster& roster, const RollPlan& plan, const CharacterRules& rules) {
    if (!plan.wholeParty) {
        return {plan};
    }
    std::vector<RollPlan> plans;
    for (const Character* character : rollersIn(roster, rules)) {
        plans.push_back(plan);
        plans.back().roller.who = character->id;
        if (plan.members.contains(character->id)) {
            plans.back().roller = plan.members.at(character->id);
        }
    }
    return plans;
}

RollSetup setUp(const Roster& roster, const RollPlan& plan, const CharacterRules& rules, bool inWords) {
    const Roller& roller = plan.roller;
    RollSetup setup{.side = sideOf(roster, roller, draftOf(roster, roller, rules), false, rules, inWords)};
    const Reputation* repairing =
        plan.repair && roller.who ? &byId(roster.at(*roller.who).reputations, *plan.repair) : nullptr;
    if (plan.difficulty) {
        setup.difficulty.add("Difficulty", *plan.difficulty, Origin::Gm);
    } else if (plan.ruleDifficulty) {
        setup.difficulty.terms = {*plan.ruleDifficulty};
    } else if (repairing != nullptr) {
        setup.difficulty = repairDifficulty(*repairing, rules.reputation);
    } else if (const Spell* spell = spellOf(roster, roller); spell != nullptr && spell->intensity) {
        setup.difficulty.add("Intensity", *spell->intensity, Origin::Ours);
    } else if (roller.who && roller.skill) {
        if (const auto burden = burdenOn(roster.at(*roller.who), roller.skill->skill, rules)) {
            setup.difficulty.terms = {*burden};
        }
    }
    setup.check = {.difficulty = std::max(1, setup.difficulty.total()),
                   .actions = 1 + countOf(roller.alsoDoing),
                   .called = roller.calledFace};
    if (const Spell* spell = spellOf(roster, roller)) {
        setup.side.prompt.risks = {needsOf(roster.at(*roller.who), *spell)};
    }
    if (inWords && roller.who && (roller.stat == Stat::Body || roller.stat == Stat::Coordination)) {
        std::ranges::move(limbWarnings(roster.at(*roller.who), rules),
                          std::back_inserter(setup.side.prompt.risks));
    }
    if (repairing != nullptr) {
        setup.side.what = fmt::format("{} to repair “{}”", setup.side.what, titleOf(*repairing));
    }
    if (plan.rival) {
        PoolDraft draft = draftOf(roster, *plan.rival, rules);
        if (repairing != nullptr && !knowsParty(roster, *plan.rival, *repairing)) {
            draft.modifiers.add("no Reputation with them", -rules.reputation.strangerPenalty,
                                Origin::Article);
        }
        setup.rival = sideOf(roster, *plan.rival, std::move(draft), true, rules, inWords);
        setup.check.contest = repairing != nullptr ? Contest::Block : plan.contest;
    }
    return setup;
}

Roller rollerFor(CharacterId who, const SkillRef& skill, const CharacterRules& rules) {
    return {.who = who, .stat = usualStat(skill, rules), .skill = skill};
}

RollPlan repairPlan(const Character& character, ReputationId reputation, const CharacterRules& rules) {
    const StatAndSkill& roll = repairRoll(byId(character.reputations, reputation).kind, rules);
    return {.roller = {.who = character.id, .stat = roll.stat, .skill = SkillRef{roll.skill, {}}},
            .repair = reputation};
}

} // namespace hmr
