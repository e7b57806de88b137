#include "rules/skirmish/finale.h"

#include "core/text.h"
#include "rules/dice/resolve.h"
#include "rules/skirmish/bout.h"
#include "rules/skirmish/prompts.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <string>
#include <utility>
#include <vector>

namespace hmr {

namespace {

void requireFinale(const SkirmishDraft& draft) {
    if (draft.skirmish.stage != Skirmish::Stage::Decided) {
        draft.require(Skirmish::Stage::Finale);
    }
}

void judgeFinale(const SkirmishDraft& draft) {
    const Skirmish& skirmish = draft.skirmish;
    decide(draft,
           endingOf(*skirmish.finaleRoll, skirmish.finaleTop, *skirmish.enemyFinaleRoll,
                    draft.view().difficulty(), draft.rules),
           Origin::Article);
}

void rollForEnemy(const SkirmishDraft& draft, const RollPrompt& prompt) {
    const Roll roll = draft.combat.context.roll(prompt);
    draft.skirmish.enemyFinaleRoll = roll;
    draft.tell("skirmish.enemy_commander", {}, [&] {
        return Event{.roll = RollRecord{.pool = prompt.pool, .roll = roll},
                     .origin = prompt.byApp ? Origin::Article : Origin::Gm};
    });
}

} // namespace

Ending endingOf(const Roll& mine, int top, const Roll& theirs, int difficulty, const SkirmishRules& rules) {
    const Sets sets = mine.sets();
    if (sets.empty()) {
        return top < difficulty ? Ending::Rout : Ending::Defeat;
    }
    // Their widest and their highest need not be the same set.
    Set best;
    for (const Set set : theirs.sets()) {
        best = {std::max(best.width, set.width), std::max(best.height, set.height)};
    }
    const int toBeat = rules.opposedFinale ? best.height : 0;
    Ending ending = Ending::Defeat;
    for (const Set set : sets) {
        if (set.height >= difficulty && set.height > toBeat) {
            const bool doubles = set.width >= rules.triumphFactor * best.width ||
                                 set.height >= rules.triumphFactor * best.height;
            ending = std::max(ending, doubles ? Ending::Triumph : Ending::Victory);
        } else if (set.height >= toBeat) {
            ending = std::max(ending, Ending::Stalemate);
        }
    }
    return ending;
}

std::string reasonFor(const SkirmishView& view, Ending ending) {
    const Skirmish& skirmish = view.skirmish;
    const int difficulty = view.difficulty();
    if (!skirmish.finaleRoll || !skirmish.enemyFinaleRoll ||
        endingOf(*skirmish.finaleRoll, skirmish.finaleTop, *skirmish.enemyFinaleRoll, difficulty,
                 view.rules) != ending) {
        return {};
    }
    const std::string mine = setsText(*skirmish.finaleRoll);
    const std::string theirs = setsText(*skirmish.enemyFinaleRoll);
    switch (ending) {
    case Ending::Rout: return fmt::format("No set, and every die under Difficulty {}.", difficulty);
    case Ending::Defeat:
        return skirmish.finaleRoll->sets().empty()
                   ? "No set."
                   : fmt::format("The enemy’s {} is higher than {}.", theirs, mine);
    case Ending::Stalemate:
        return judge({.difficulty = difficulty}, skirmish.finaleRoll->sets()).used
                   ? fmt::format("{} only equals the enemy’s {}.", mine, theirs)
                   : fmt::format("{} is under Difficulty {}.", mine, difficulty);
    case Ending::Victory:
        return fmt::format("{} meets Difficulty {}, but does not double the enemy’s {}.", mine, difficulty,
                           theirs);
    case Ending::Triumph: break;
    }
    return fmt::format("{} meets Difficulty {}, and {}.", mine, difficulty,
                       skirmish.enemyFinaleRoll->sets().empty() ? "the enemy’s commander has no set"
                                                                : "doubles the enemy’s " + theirs);
}

void rollFinale(const SkirmishDraft& draft) {
    requireFinale(draft);
    Skirmish& skirmish = draft.skirmish;
    const SkirmishView view = draft.view();
    if (!skirmish.commander) {
        throw Refusal("Nobody is in command.");
    }
    const Skirmisher& commander = view.man(*skirmish.commander);
    Context& context = draft.combat.context;
    const RollPrompt prompt = promptOf(view, commander, Duty::Finale, context.listening());
    const int difficulty = view.difficulty();
    context.expect({&prompt, 1});
    if (!skirmish.enemyFinaleRoll) {
        rollForEnemy(draft, enemyPromptOf(view, commander, false));
    }
    const Roll roll = throwOwnDice(draft, commander, Duty::Finale, prompt, [&](const Roll& thrown) {
        std::array<int, dieFaces> faces{};
        std::iota(faces.rbegin(), faces.rend(), 1);
        return std::ranges::max(faces, {}, [&](int face) {
            return endingOf(thrown.with(face), face, *skirmish.enemyFinaleRoll, difficulty, draft.rules);
        });
    });
    const bool replaces = std::exchange(skirmish.finaleRoll, roll).has_value();
    // No die is under a Difficulty of 1, so there is then no need to ask.
    skirmish.finaleTop = difficulty == 1 && prompt.pool.dice > 0 ? dieFaces : topDie(roll, prompt, context);
    draft.tell(replaces ? "skirmish.roll_replaced" : "skirmish.rolls", {commander.id}, [&] {
        return Event{.words = {{"what", prompt.what}},
                     .roll = RollRecord{prompt.pool, difficulty, roll,
                                        judge({.difficulty = difficulty}, roll.sets()).used},
                     .origin = replaces ? Origin::Gm : Origin::Article};
    });
    judgeFinale(draft);
}

void takeEnemyFinale(const SkirmishDraft& draft, CharacterId commander) {
    requireFinale(draft);
    RollPrompt prompt = enemyPromptOf(draft.view(), draft.man(commander));
    prompt.byApp = false;
    rollForEnemy(draft, prompt);
    if (draft.skirmish.finaleRoll) {
        judgeFinale(draft);
    }
}

void decide(const SkirmishDraft& draft, Ending ending, Origin origin) {
    draft.skirmish.ending = ending;
    draft.skirmish.stage = std::max(draft.skirmish.stage, Skirmish::Stage::Decided);
    draft.tell("skirmish.outcome", {}, [&] {
        return Event{.words = {{"objective", titleOf(draft.skirmish)},
                               {"outcome", std::string(nameOf(ending))},
                               {"result", (ending == Ending::Rout || ending == Ending::Triumph ? "a " : "") +
                                              lowered(nameOf(ending))},
                               {"why", reasonFor(draft.view(), ending)}},
                     .origin = origin};
    });
}

} // namespace hmr
