#include "core/lookup.h"
#include "rules/campaign/handover.h"
#include "rules/character/advantages.h"
#include "rules/character/arms.h"
#include "rules/character/creation.h"
#include "rules/character/skills.h"
#include "rules/character/wounds.h"
#include "rules/combat/cannon.h"
#include "rules/combat/declaring.h"
#include "rules/combat/fighter_pool.h"
#include "rules/combat/muster.h"
#include "rules/combat/overrides.h"
#include "rules/combat/round.h"
#include "rules/combat/to_dos.h"
#include "support/catch.h"
#include "support/table.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hmr::app {

namespace {

RollPlan randomPlan(const Campaign& campaign, const Character& character, DiceSource& dice) {
    RollPlan plan{.roller = rollerFor(character.id, {dice.pick(rules().skills).id, {}}, rules()),
                  .contest = static_cast<Contest>(dice.below(4)),
                  .wholeParty = dice.below(8) == 0};
    if (!character.reputations.empty()) {
        if (dice.below(2) == 0) {
            plan = repairPlan(character, dice.pick(character.reputations).id, rules());
        }
        plan.roller.stake = Stake{dice.pick(character.reputations).id, dice.below(5)};
        if (dice.below(4) == 0) {
            plan.roller.hindrance = Hindrance{dice.pick(character.reputations).id, dice.below(2) == 0};
        }
    }
    if (dice.below(3) == 0) {
        plan.rival = rollerFor(dice.pick(campaign.roster.all())->id, {{"influence"}, {}}, rules());
    }
    plan.roller.modifier = dice.below(9) - 4;
    return plan;
}

Command randomCommand(const Campaign& campaign, DiceSource& dice) {
    if (campaign.roster.all().size() < 2) {
        return addCharacter(CharacterId::random(), Role::Party);
    }
    const Character& character = *dice.pick(campaign.roster.all());
    const CharacterId id = character.id;
    const int number = dice.below(14) - 2;
    const auto edit = [id](CharacterEdit change) { return editCharacter(id, "edit", std::move(change)); };
    const ReputationId reputation =
        character.reputations.empty() ? ReputationId{} : dice.pick(character.reputations).id;
    switch (dice.below(24)) {
    case 0: return duplicateCharacter(id, CharacterId::random());
    case 1: return removeCharacter(id);
    case 2: return rollCharacter(id);
    case 3:
        return edit([&info = dice.pick(rules().templates)](Character& c, const CharacterRules& r) {
            applyTemplate(c, info, r);
        });
    case 4:
        return edit([number, stat = dice.pick(allStats)](Character& c, const CharacterRules&) {
            setStat(c, stat, number);
        });
    case 5:
        return edit([number, skill = dice.pick(rules().skills).id](Character& c, const CharacterRules& r) {
            setLevel(c, {skill, {}}, number, r);
        });
    case 6:
        return edit(
            [number, advantage = dice.pick(rules().advantages).id](Character& c, const CharacterRules& r) {
                setAdvantage(c, advantage, number - 2, r);
            });
    case 7:
        return edit([troop = dice.pick(rules().troops).id](Character& c, const CharacterRules& r) {
            setTroop(c, troop, r);
        });
    case 8:
        return edit([name = suggestName(character, dice, rules())](Character& c, const CharacterRules&) {
            c.name = name;
        });
    case 9: return markWound(id, dice.pick(rules().body).id, {number, dice.below(12)});
    case 10: return awardXp(id, number, "luck");
    case 11:
        return setPortrait(id, PictureId{std::string(64, dice.pick(std::string_view("abc")))},
                           std::string("picture"));
    case 12: return setReputationRating(id, reputation, number);
    case 13: return setReputationDamage(id, reputation, number);
    case 14: return setReputationParty(id, reputation, dice.pick(campaign.roster.all())->name);
    case 15: return breachHonour(id, {reputation});
    case 16: return setHouseRules({.masterDieLast = number % 2 == 0});
    case 17: return importCharacter(planImport(campaign, characterFile(campaign, id)));
    default: return rollDice(randomPlan(campaign, character, dice), "roll");
    }
}

Command randomFightCommand(const Campaign& campaign, DiceSource& dice) {
    const auto rule = [](std::function<void(const Field&)> run) { return inCombat("fight", std::move(run)); };
    const auto scene = sceneOf(campaign);
    if (!scene) {
        return rule([id = FightId::random()](const Field& field) { startFight(field, id); });
    }
    const auto& fighters = scene->fight.fighters;
    const int number = dice.below(8);
    if (fighters.size() < 2 || scene->foesOf(fighters.front()).empty()) {
        return rule([&kind = dice.pick(rules().templates), number](const Field& field) {
            (number % 2 == 0 ? addMob : addEnemies)(field, kind, 1 + number % 4);
        });
    }
    const Fighter& fighter = dice.pick(fighters);
    const FighterId id = fighter.id;
    const FighterId other = dice.pick(fighters).id;
    const auto arm =
        scene->armsOf(fighter).empty() ? std::nullopt : std::optional(dice.pick(scene->armsOf(fighter)).id);
    const int pick = dice.below(60);
    if (pick < 12) {
        const Action action{static_cast<Action::Kind>(pick), other, arm, SkillRef{{"climb"}, {}}};
        return rule([=](const Field& field) { declare(field, id, action, number == 0); });
    }
    if (pick < 16 && !campaign.combat->toDos.empty()) {
        const ToDo& toDo = dice.pick(campaign.combat->toDos);
        const auto plan = planFor(toDo, campaign.roster, rules());
        return rule([=](const Field& field) {
            plan ? rollToDo(field, toDo.id, *plan) : harmForToDo(field, toDo.id, {});
        });
    }
    switch (pick) {
    case 16:
        return rule([=](const Field& field) { toggleFlag(field, id, static_cast<FighterFlag>(number % 4)); });
    case 17: return rule([=](const Field& field) { setPosition(field, id, number * 40); });
    case 18:
        return rule([=](const Field& field) {
            fireCannon(field, {static_cast<Shot>(number % 3), number % 3, {id}});
        });
    case 19: return rule([=](const Field& field) { leave(field, id); });
    case 20: return rule(number < 2 ? endFight : number < 5 ? skipNext : skipUntilLoaded);
    case 21: return number == 0 ? restDays(7) : passMinutes(number * 20);
    case 22: return rule([=](const Field& field) { enlist(field, rules().templates.at(number), "Recruit"); });
    case 23:
        return rule([=](const Field& field) {
            setEdge(field, id, {.modifier = number - 3, .calledFace = number + 1, .fromBehind = number < 2});
        });
    case 24: return setHouseRules({number % 2 == 0, number % 3 == 0, number < 4, number > 2});
    case 25:
    case 26: return randomCommand(campaign, dice);
    default: break;
    }
    for (const Fighter& waiting : fighters) {
        if (scene->fight.phase == Phase::Roll && awaited(*scene, waiting)) {
            return rule([who = waiting.id](const Field& field) { takeRoll(field, who); });
        }
    }
    return proceedCommand(campaign);
}

std::string wordsOf(const Dialogue& dialogue, const Phrases& phrases) {
    return plainText(linesFor(dialogue.events(), phrases));
}

void walk(std::uint64_t seed, int steps, const std::function<Command(const Campaign&, DiceSource&)>& next) {
    INFO("seed " << seed);
    DiceSource dice(seed);
    Table table(
        {soldier("sergeant", "Maguire"), soldier("volunteer", "Fane"), soldier("officer", "Ashworth")});
    std::vector<std::string> saved{bytesOf(table.campaign())};
    Campaign reopened = table.campaign();
    for (int step = 0; step < steps; ++step) {
        const Shared<Campaign> before = table.document.snapshot();
        Command command = next(table.campaign(), dice);
        // Each is to be a step of its own, even two like edits in a row.
        command.mergeKey.clear();
        const bool done = static_cast<bool>(table.document.perform(command));
        if (table.document.snapshot().sameAs(before)) {
            continue;
        }
        REQUIRE(done);
        // Carrying on from the file must go just as carrying on in memory did.
        Document resumed(reopened);
        REQUIRE(resumed.perform(command));
        REQUIRE(wordsOf(resumed.last()->dialogue, reopened.rules->phrases) ==
                wordsOf(table.document.last()->dialogue, reopened.rules->phrases));

        saved.push_back(bytesOf(table.campaign()));
        const auto reread = storage::readCampaign(saved.back());
        INFO((reread ? "" : reread.error().text()));
        REQUIRE(reread);
        reopened = reread->campaign;
        REQUIRE(reopened == table.campaign());
        for (const auto& character : reopened.roster.all()) {
            for (const FigurePart& part : figureOf(*character, rules())) {
                REQUIRE(part.shock + part.killing <= part.boxes);
            }
        }
    }
    CHECK(countOf(saved) > steps / 2);
    for (int step = countOf(saved) - 2; step >= 0; --step) {
        table.document.undo();
        REQUIRE((bytesOf(table.campaign()) == saved[step]));
    }
    CHECK_FALSE(table.document.dirty());
    while (table.document.history().redoLabel()) {
        table.document.redo();
    }
    CHECK(bytesOf(table.campaign()) == saved.back());
    for (int entry = 0; entry < table.campaign().log.size(); ++entry) {
        const Event& event = *table.campaign().log.at(entry);
        INFO(event.kind.text);
        CHECK(table.campaign().rules->phrases.contains(event.kind));
        CHECK(plainText(wordsFor(event, table.campaign().rules->phrases)).find('?') == std::string::npos);
    }
}

TEST_CASE("Random commands always save a file that opens, and undo and redo to the same bytes") {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        walk(seed, 120, randomCommand);
    }
}

TEST_CASE(
    "A random fight keeps within its boxes, resumes the same from any phase, and undoes to the same bytes") {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        walk(seed, 200, randomFightCommand);
    }
}

} // namespace

} // namespace hmr::app
