#include "rules/skirmish/duties.h"

#include "rules/character/arms.h"
#include "rules/character/roll_setup.h"
#include "rules/character/skills.h"
#include "rules/skirmish/pool_memory.h"
#include "rules/skirmish/tallies.h"

#include <limits>
#include <utility>

namespace hmr {

namespace {

using Kind = Intent::Kind;

void use(Roller& roller, const StatAndSkill& roll) {
    roller.stat = roll.stat;
    roller.skill.emplace().skill = roll.skill;
}

void use(Roller& roller, SkillRef skill, const CharacterRules& characters) {
    roller.stat = usualStat(skill, characters);
    roller.skill = std::move(skill);
}

void chooseAction(Roller& roller, const SkirmishView& view, const Skirmisher& man) {
    const Intent& intent = man.intent;
    if (intent.obstacle) {
        return use(roller, intent.obstacle->skill, view.characters);
    }
    if (intent.kind != Kind::Fight) {
        return use(roller, intent.kind == Kind::Lead    ? view.rules.tactics
                           : intent.kind == Kind::Rally ? view.rules.rally
                                                        : view.rules.discipline);
    }
    use(roller,
        bestSkillFor(view.roster.at(man.id), byId(view.characters.weapons, man.weapon), view.characters),
        view.characters);
    roller.weapon = man.weapon;
    for (int attack = 1; attack < intent.attacks; ++attack) {
        roller.alsoDoing.push_back(*roller.skill);
    }
    if (intent.recovers) {
        roller.alsoDoing.push_back({view.rules.discipline.skill, {}});
    }
}

/// Lower goes first.
int urgency(const Skirmish& skirmish, const Skirmisher& man, Duty duty) {
    return duty == Duty::Morale             ? 0
           : man.id == skirmish.commander   ? 1
           : duty == Duty::Obey             ? 2
           : man.intent.kind == Kind::Cover ? 3
                                            : 4;
}

} // namespace

std::optional<Duty> owedBy(const Skirmish& skirmish, const Skirmisher& man) {
    const Bout& bout = man.bout;
    if (skirmish.stage != Skirmish::Stage::Rounds) {
        const bool due = skirmish.stage == Skirmish::Stage::Finale && skirmish.commander == man.id;
        return due ? std::optional(Duty::Finale) : std::nullopt;
    }
    if (bout.roll) {
        return bout.result && bout.result->moraleOwed > 0 && man.enemyDice > 0 ? std::optional(Duty::Morale)
                                                                               : std::nullopt;
    }
    if (man.intent.kind == Kind::Wait ||
        (man.intent.kind == Kind::Fight && man.enemyDice == 0 && !man.intent.recovers)) {
        return std::nullopt;
    }
    return man.orderDice > 0 && bout.obedience == Obedience::Unrolled ? Duty::Obey : Duty::Act;
}

bool awaitsWound(const Skirmisher& man) {
    return man.bout.roll && !man.bout.result;
}

std::optional<Duty> dutyOf(const SkirmishView& view, const Skirmisher& man) {
    const auto owed = owedBy(view.skirmish, man);
    return owed && view.standing(man.id) ? owed : std::nullopt;
}

const Skirmisher* nextUp(const SkirmishView& view) {
    const Skirmisher* next = nullptr;
    int most = std::numeric_limits<int>::max();
    for (const Skirmisher& man : view.skirmish.men) {
        if (awaitsWound(man)) {
            return &man;
        }
        const auto duty = owedBy(view.skirmish, man);
        if (const int place = duty ? urgency(view.skirmish, man, *duty) : most;
            place < most && view.standing(man.id)) {
            most = place;
            next = &man;
        }
    }
    return next;
}

bool underAttack(const SkirmishView& view, const Skirmisher& man) {
    const Kind kind = man.intent.kind;
    return man.enemyDice > 0 && kind != Kind::Obstacle && kind != Kind::Wait &&
           (kind == Kind::Fight || !view.rules.onlyFightersAttacked);
}

const Edge& edgeFor(const Skirmisher& man, Duty duty) {
    return duty == Duty::Obey || duty == Duty::Morale ? man.freeEdge : man.edge;
}

Roller rollerOf(const SkirmishView& view, const Skirmisher& man, Duty duty) {
    const Edge& edge = edgeFor(man, duty);
    Roller roller{.who = man.id,
                  .bonuses = edge.bonuses,
                  .stake = edge.stake,
                  .hindrance = edge.hindrance,
                  .modifier = edge.modifier};
    switch (duty) {
    case Duty::Obey: use(roller, view.rules.discipline); break;
    case Duty::Act: chooseAction(roller, view, man); break;
    case Duty::Morale: use(roller, view.rules.morale); break;
    case Duty::Finale: use(roller, view.rules.tactics); break;
    }
    if (duty == Duty::Obey) {
        claimBonuses(view.roster, roller, "obey", view.characters, view.skirmish.ordersFrom);
    } else if (duty == Duty::Act && man.intent.kind == Kind::Rally) {
        claimBonuses(view.roster, roller, "rally", view.characters);
    }
    if (!edge.bonuses.empty() || edge.stake || edge.hindrance) {
        roller = tidied(view.roster, {.roller = roller}, view.characters).roller;
    }
    return roller;
}

namespace {

/// The dice that he brings himself, before the tallies, his orders and any obstacle.
PoolDraft ownDice(const SkirmishView& view, const Skirmisher& man, Duty duty) {
    const Roller roller = rollerOf(view, man, duty);
    PoolDraft draft = draftOf(view.roster, roller, view.characters);
    if (roller.weapon && !roller.alsoDoing.empty()) {
        addHandiness(draft.modifiers, view.roster.at(man.id), byId(view.characters.weapons, *roller.weapon),
                     countOf(roller.alsoDoing));
    }
    return draft;
}

} // namespace

Pool poolOf(const SkirmishView& view, const Skirmisher& man, Duty duty) {
    PoolDraft draft = PoolMemory::recall(view, man, duty, ownDice);
    Explained& modifiers = draft.modifiers;
    if (duty == Duty::Finale) {
        const Tallies tallies = talliesOf(view.skirmish);
        modifiers.add(view.rules.oneTally ? "the tally" : "next roll", tallies.next, Origin::Article);
        modifiers.add("final roll", tallies.last, Origin::Article);
    }
    if (duty == Duty::Act) {
        const bool obeyed =
            man.bout.obedience == Obedience::Obeyed || man.bout.obedience == Obedience::Covered;
        modifiers.add("orders", obeyed ? man.orderDice : 0, Origin::Article);
        if (man.intent.kind == Kind::Lead) {
            modifiers.add(view.rules.oneTally ? "the tally" : "next roll", tallyToLeadWith(view.skirmish),
                          Origin::Article);
        }
    }
    if (duty == Duty::Act || duty == Duty::Finale) {
        modifiers.add("an obstacle", man.boon, Origin::Article);
    }
    if (const auto& dice = edgeFor(man, duty).dice) {
        draft.base = {{{"the GM’s pool", *dice, Origin::Gm}}};
        modifiers = {};
    }
    return settle(std::move(draft), view.characters.dice);
}

Pool enemyPoolOf(const SkirmishView& view, const Skirmisher& man) {
    DiceRules limits = view.characters.dice;
    limits.mostDice = view.combat.mobs.mostDice;
    PoolDraft draft;
    draft.base.add("enemy dice", man.enemyDice, Origin::Article);
    return settle(std::move(draft), limits);
}

Pool enemyFinalePool(const SkirmishView& view) {
    return settle({.base = {{{"Tactics", view.skirmish.terms.leader, Origin::Article}}}},
                  view.characters.dice);
}

int difficultyFor(const SkirmishView& view, const Skirmisher& man, Duty duty) {
    const Intent& intent = man.intent;
    if (duty == Duty::Act && intent.obstacle && intent.obstacle->difficulty) {
        return *intent.obstacle->difficulty;
    }
    const bool hard = duty == Duty::Finale ||
                      (duty == Duty::Act && (intent.kind == Kind::Lead || intent.kind == Kind::Obstacle));
    return hard ? view.difficulty() : 1;
}

} // namespace hmr
