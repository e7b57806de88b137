#include "rules/commands/combat.h"

#include "core/lookup.h"
#include "core/text.h"
#include "rules/character/fitness.h"
#include "rules/character/make_roll.h"
#include "rules/combat/muster.h"
#include "rules/combat/round.h"
#include "rules/combat/to_dos.h"
#include "rules/combat/wounding.h"
#include "rules/commands/calendar.h"
#include "rules/commands/cards.h"
#include "rules/commands/skirmishes.h"
#include "rules/gambling/seating.h"
#include "rules/skirmish/company.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

namespace hmr {

namespace {

/// Has the app make every roll and choice of a rule. The GM can type over the dice afterwards.
class ByApp final : public Context {
public:
    explicit ByApp(Context& table) : table_(table) {}

    void expect(std::span<const RollPrompt> /*prompts*/) override {}

    Roll roll(const RollPrompt& prompt) override {
        RollPrompt own = prompt;
        own.byApp = true;
        own.key.why += fmt::format(".owed.{}", ++rolls_);
        return table_.roll(own);
    }

    DiceResult rollPlain(const ThrowPrompt& prompt) override { return table_.rollPlain(prompt); }

    int choose(const ChoicePrompt& prompt) override { return prompt.preset; }

    void note(Event event) override { table_.note(std::move(event)); }

    bool listening() const override { return table_.listening(); }

private:
    Context& table_;
    int rolls_ = 0;
};

/// Makes at once each roll that could stop a man whom no player plays.
void rollForOthers(const CombatDraft& draft) {
    ByApp app(draft.context);
    const CombatDraft rolling{draft.roster, draft.combat, draft.clock, draft.characters, draft.rules, app};
    while (true) {
        tidyUp(draft);
        const auto due = std::ranges::find_if(draft.combat.toDos, [&](const ToDo& toDo) {
            return couldStop(toDo) && draft.roster.at(toDo.who).role != Role::Party;
        });
        if (due == draft.combat.toDos.end()) {
            return;
        }
        rollToDo(rolling, due->id, *planFor(*due, draft.roster, draft.characters));
    }
}

/// An absent man leaves a fight or skirmish that has not begun. A man who has just become absent or unfit
/// leaves the game of cards, unless he has shown a hand.
void excuseTheUnfit(Campaign& campaign, const CombatDraft& draft, const Roster& before) {
    for (const Character* man : campaign.roster.party()) {
        if (man->absent && draft.fighting(man->id) != nullptr && !draft.fight().begun()) {
            leave(draft, man->id);
        }
        if (const auto view = skirmishOf(campaign);
            man->absent && view && view->skirmish.stage == Skirmish::Stage::Setup) {
            campaign.skirmishes.edit(
                [&](Skirmishes& all) { forgetSkirmisher(byId(all.all, *all.current), man->id); });
        }
    }
    for (const Gambler& gambler : std::vector(campaign.cards->seats)) {
        const auto unfit = [&](const Roster& roster) {
            const Character* man = roster.find(gambler.id);
            return man != nullptr && whyUnfit(*man, Requirement::Present, draft.characters);
        };
        if (!gambler.sittingOut && !gambler.roll && unfit(campaign.roster) && !unfit(before)) {
            draft.say("gambling.excused", {gambler.id}, {.origin = Origin::Ours});
            atCards({}, [&](const GamblingDraft& cards) {
                leaveTable(cards, gambler.id);
            }).apply(campaign, draft.context);
        }
    }
}

} // namespace

void leaveWhatIsPrepared(Campaign& campaign, const CombatDraft& draft, CharacterId who) {
    leavePreparedFights(draft.combat, who);
    campaign.skirmishes.edit([&](Skirmishes& skirmishes) {
        for (Skirmish& skirmish : skirmishes.all) {
            if (skirmish.stage == Skirmish::Stage::Setup) {
                forgetSkirmisher(skirmish, who);
            }
        }
    });
}

void inCombat(Campaign& campaign, Context& context, const std::function<void(const CombatDraft&)>& rule) {
    const Moment before = campaign.clock.now;
    const Roster roster = campaign.cards->seats.empty() ? Roster() : campaign.roster;
    Combat combat = *campaign.combat;
    const CombatDraft draft{campaign.roster,        combat, campaign.clock, campaign.rules->character,
                            campaign.rules->combat, context};
    rule(draft);
    rollForOthers(draft);
    excuseTheUnfit(campaign, draft, roster);
    tidyUp(draft);
    if (!combat.fights.empty()) {
        requireCampaign(campaign);
    }
    if (const auto current = campaign.skirmishes->current) {
        campaign.skirmishes.edit([&](Skirmishes& skirmishes) {
            passCommand({draft, byId(skirmishes.all, *current), campaign.rules->skirmish});
        });
    }
    campaign.combat = std::move(combat);
    turnMonths(campaign, before, context);
    dropUnusedPictures(campaign);
}

Command inCombat(std::string label, std::function<void(const CombatDraft&)> rule) {
    return {std::move(label), [rule = std::move(rule)](Campaign& campaign, Context& context) {
                inCombat(campaign, context, rule);
            }};
}

Command proceedCommand(const Campaign& campaign) {
    std::string label = "go on";
    if (const auto view = combatOf(campaign)) {
        const Fight& fight = view->fight;
        if (fight.phase != Phase::Resolve) {
            label = fmt::format("close round {}’s {}", fight.round,
                                fight.phase == Phase::Declare ? "declarations" : "rolls");
        } else if (fight.queue.empty()) {
            label = fmt::format("end round {}", fight.round);
        } else {
            label = fmt::format("{} {}", possessive(view->nameOf(view->fighter(fight.queue.front().who))),
                                textOf(fight.queue.front().set));
        }
    }
    return inCombat(label, [](const CombatDraft& draft) { proceed(draft); });
}

Command markWound(CharacterId id, LocationId location, Wound wound) {
    return inCombat("mark a wound", [id, location, wound](const CombatDraft& draft) {
        markBoxes(draft, id, location, wound);
    });
}

RollPlan carePlan(const Campaign& campaign, Care care, CharacterId helper) {
    const CharacterRules& rules = campaign.rules->character;
    return {.roller = rollerFor(
                helper,
                {care == Care::Recover ? rules.rolls.bleeding.skill : campaign.rules->combat.skills.heal, {}},
                rules)};
}

Command giveCare(Care care, CharacterId patient, RollPlan plan) {
    return inCombat("tend a wound", [care, patient, plan = std::move(plan)](const CombatDraft& draft) {
        applyCare(draft, care, patient, makeRoll(draft.roster, plan, draft.characters, draft.context).width);
    });
}

Command setAbsent(CharacterId id, bool absent) {
    return inCombat("mark who is here", [=](const CombatDraft& draft) {
        draft.roster.edit(id, [&](Character& character) { character.absent = absent; });
    });
}

Command setRole(CharacterId id, Role role) {
    return {role == Role::Retired ? "retire a character" : "change the party",
            [=](Campaign& campaign, Context& context) {
                if (role == Role::Retired) {
                    context.note({.kind = {"character.retired"},
                                  .subjects = {subjectOf(campaign.roster.at(id), campaign.rules->character)},
                                  .origin = Origin::Gm});
                    withdraw(campaign, id);
                }
                inCombat(campaign, context, [&](const CombatDraft& draft) {
                    draft.roster.edit(id, [&](Character& character) { character.role = role; });
                });
            }};
}

} // namespace hmr
