#include "app/walk.h"

#include "core/lookup.h"
#include "rules/campaign/gate.h"
#include "rules/campaign/handover.h"
#include "rules/campaign/table_commands.h"
#include "rules/character/advantages.h"
#include "rules/character/arms.h"
#include "rules/character/creation.h"
#include "rules/character/skills.h"
#include "rules/character/wounds.h"
#include "rules/combat/fighter_pool.h"
#include "rules/skirmish/duties.h"
#include "support/catch.h"
#include "support/secrets.h"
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

std::string wordsOf(const Dialogue& dialogue, const Phrases& phrases) {
    return plainText(linesFor(dialogue.events(), phrases));
}

/// No secret may reach the players, and the pools that they are shown must still be the true ones.
void checkGate(const Campaign& campaign) {
    REQUIRE(outputsForPlayers(withSecretsChanged(campaign)) == outputsForPlayers(campaign));
    const Campaign view = viewFor(campaign, Viewer::table());
    const auto fight = combatOf(view);
    const auto skirmish = skirmishOf(view);
    for (const Character* man : view.roster.party()) {
        const Fighter* fighter = fight ? findById(fight->fight.fighters, man->id) : nullptr;
        if (fighter != nullptr && fighter->camp == Camp::Ours && canAct(*man, rules()) &&
            rollNeed(*fight, *fighter) != RollNeed::None &&
            *fighter == combatOf(campaign)->fighter(man->id)) {
            REQUIRE(textOf(poolOf(*fight, *fighter)) == textOf(poolOf(*combatOf(campaign), *fighter)));
        }
        const Skirmisher* skirmisher = skirmish ? findById(skirmish->skirmish.men, man->id) : nullptr;
        if (skirmisher != nullptr && canAct(*man, rules())) {
            const auto whole = skirmishOf(campaign);
            const Duty duty = dutyOf(*whole, *skirmisher).value_or(Duty::Act);
            REQUIRE(dutyOf(*skirmish, *skirmisher).value_or(Duty::Act) == duty);
            REQUIRE(textOf(poolOf(*skirmish, *skirmisher, duty)) ==
                    textOf(poolOf(*whole, *skirmisher, duty)));
        }
    }
}

class Reckless final : public Context {
public:
    Reckless(Context& inner, std::uint64_t seed) : inner_(inner), dice_(seed) {}

    void expect(std::span<const RollPrompt> prompts) override { inner_.expect(prompts); }

    Roll roll(const RollPrompt& prompt) override { return inner_.roll(prompt); }

    DiceResult rollPlain(const ThrowPrompt& prompt) override { return inner_.rollPlain(prompt); }

    int choose(const ChoicePrompt& prompt) override {
        return (prompt.objection ? prompt.options.back() : dice_.pick(prompt.options)).value;
    }

    void note(Event event) override { inner_.note(std::move(event)); }

private:
    Context& inner_;
    DiceSource dice_;
};

} // namespace

Command recklessly(Command command, DiceSource& dice) {
    constexpr int seeds = 1'000'000;
    command.apply = [apply = std::move(command.apply), seed = dice.below(seeds)](Campaign& campaign,
                                                                                 Context& context) {
        Reckless reckless(context, seed);
        apply(campaign, reckless);
    };
    return command;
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
    case 9: return markWound(id, dice.pick(bodyOf(character, rules())).id, {number, dice.below(12)});
    case 10: return awardXp(id, number, "luck");
    case 11:
        return setPortrait(id, PictureId{std::string(64, dice.pick(std::string_view("abc")))},
                           std::string("picture"));
    case 12: return setReputationRating(id, reputation, number);
    case 13: return setReputationDamage(id, reputation, number);
    case 14: return setReputationParty(id, reputation, dice.pick(campaign.roster.all())->name);
    case 15: return breachHonour(id, {reputation});
    case 16: return setHouseRules({.masterDieLast = number % 2 == 0});
    case 18:
        return edit([number](Character& c, const CharacterRules&) {
            c.role = c.role == Role::Party && number % 2 == 0 ? Role::Other : c.role;
            c.shown = number % 3 == 0;
        });
    case 17: {
        Conflicts conflicts;
        return importCharacter(planSheetImport(campaign, characterFile(campaign, id, {"1"}), conflicts));
    }
    default: return rollDice(randomPlan(campaign, character, dice), "roll");
    }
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
        if (step % 25 == 0) {
            checkGate(reopened);
        }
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

} // namespace hmr::app
