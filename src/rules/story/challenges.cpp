#include "rules/story/challenges.h"

#include "core/text.h"
#include "rules/campaign/references.h"
#include "rules/character/fitness.h"
#include "rules/character/make_roll.h"
#include "rules/combat/muster.h"
#include "rules/commands/cards.h"
#include "rules/commands/combat.h"
#include "rules/commands/journal.h"
#include "rules/commands/sessions.h"
#include "rules/commands/skirmishes.h"
#include "rules/dice/throws.h"
#include "rules/gambling/seating.h"
#include "rules/journal/mission_text.h"

#include <utility>
#include <vector>

namespace hmr {

namespace {

const Note& noteOf(const Campaign& campaign, NoteId id) {
    const Note* note = campaign.journal->find(id);
    if (note == nullptr) {
        throw Refusal("That mission is no longer there.");
    }
    return *note;
}

void editChallenge(Campaign& campaign, NoteId id, ChallengeId challenge,
                   const std::function<void(Challenge&)>& change) {
    campaign.journal.edit([&](Journal& journal) {
        journal.edit(id, [&](Note& note) { change(byId(note.mission.challenges, challenge)); });
    });
}

void decide(Campaign& campaign, NoteId id, ChallengeId challenge, std::optional<bool> won, Event facts,
            Context& context) {
    editChallenge(campaign, id, challenge, [&](Challenge& each) {
        each.won = won;
        each.dealt = false;
        facts.words["aim"] = uncapitalised(each.title);
    });
    facts.kind = {!won ? "mission.reopened" : *won ? "mission.won" : "mission.lost"};
    tellOf(noteOf(campaign, id), std::move(facts), context);
}

/// Decides each open challenge for which `judge` has a result.
void judgeOpenChallenges(Campaign& campaign, Context& context,
                         const std::function<std::optional<bool>(NoteId, const Challenge&)>& judge) {
    const Shared<Journal> journal = campaign.journal;
    for (const Shared<Note>& note : journal->notes) {
        for (const Challenge& each : note->mission.challenges) {
            if (const auto won = note->kind != Note::Kind::Mission || note->mission.achieved || each.won
                                     ? std::nullopt
                                     : judge(note->id, each)) {
                decide(campaign, note->id, each.id, won, {.origin = Origin::Ours}, context);
            }
        }
    }
}

void dealFor(const Challenge& challenge, const Mission& mission, const GamblingDraft& draft) {
    if (mission.owner) {
        seatCharacter(draft, *mission.owner);
    } else {
        seatParty(draft);
    }
    if (challenge.opponent &&
        !whyUnfit(draft.roster.at(*challenge.opponent), Requirement::Present, draft.characters)) {
        seatCharacter(draft, *challenge.opponent);
    } else if (!challenge.dealt) {
        seatStranger(draft, CharacterId::random(), "Stranger");
    }
}

} // namespace

void tellOf(const Note& mission, Event event, Context& context) {
    event.visibility = mission.shown ? event.visibility : Visibility::GmOnly;
    context.note(std::move(event));
}

Command editMission(NoteId id, std::string label, std::function<void(Mission&)> change) {
    return editNote(id, std::move(label), [change = std::move(change)](Note& note) { change(note.mission); });
}

void beginMission(Campaign& campaign, Context& context, NoteId id) {
    // What happens between game sessions would reach no recap.
    if (campaign.clock.sitting != Clock::Sitting::Open) {
        startSession().apply(campaign, context);
    }
    campaign.journal.edit([&](Journal& journal) {
        journal.edit(id, [](Note& note) { note.shown = note.mission.begun = true; });
    });
    const Note& note = noteOf(campaign, id);
    const Mission& mission = note.mission;
    Event event{.kind = {"mission.begun"},
                .words = {{"who", ownerOf(mission, campaign.roster, campaign.rules->character)},
                          {"goal", uncapitalised(textOr(mission.goal, "carry out “" + titleOf(note) + "”"))}},
                .origin = Origin::Ours};
    if (!trimmed(mission.place).empty()) {
        event.words["place"] = inMidSentence(mission.place);
        // They are on their way, until the mission ends or the GM says where they are.
        campaign.whereabouts.clear();
    }
    context.note(std::move(event));
}

void rollForChallenge(Campaign& campaign, Context& context, NoteId id, ChallengeId challenge,
                      const RollPlan& plan) {
    const CharacterRules& rules = campaign.rules->character;
    const bool won = !failed(makeRoll(campaign.roster, plan, rules, context).outcome);
    Event facts{.origin = Origin::Ours,
                .visibility = plan.secret ? Visibility::GmOnly : Visibility::Everyone};
    if (plan.roller.who) {
        facts.subjects = {subjectOf(campaign.roster.at(*plan.roller.who), rules)};
    }
    decide(campaign, id, challenge, won, std::move(facts), context);
}

void takeUpChallenge(Campaign& campaign, Context& context, NoteId id, ChallengeId challengeId) {
    const Mission mission = noteOf(campaign, id).mission;
    Challenge challenge = byId(mission.challenges, challengeId);
    if (challenge.kind == Challenge::Kind::Fight) {
        inCombat(campaign, context, [&](const CombatDraft& draft) {
            if (!challenge.fight) {
                startFight(draft, challenge.fight.emplace(FightId::random()));
                draft.fight().name = challenge.title;
            }
            takeUpFight(draft, *challenge.fight);
        });
    } else if (challenge.kind == Challenge::Kind::Skirmish) {
        if (!challenge.skirmish ||
            byId(campaign.skirmishes->all, *challenge.skirmish).stage == Skirmish::Stage::Over) {
            setUpSkirmish(challenge.skirmish.emplace(SkirmishId::random())).apply(campaign, context);
            editTerms({}, [&](SkirmishTerms& terms) {
                terms.objective = challenge.title;
            }).apply(campaign, context);
        }
        takeUpSkirmish(challenge.skirmish).apply(campaign, context);
    } else {
        atCards({}, [&](const GamblingDraft& draft) {
            dealFor(challenge, mission, draft);
        }).apply(campaign, context);
        challenge.dealt = true;
    }
    editChallenge(campaign, id, challengeId, [&](Challenge& each) { each = challenge; });
    context.note({.kind = {"mission.taken_up"},
                  .words = {{"aim", uncapitalised(challenge.title)}},
                  .origin = Origin::Ours,
                  .visibility = Visibility::GmOnly});
}

void ruleOnChallenge(Campaign& campaign, Context& context, NoteId id, ChallengeId challenge,
                     std::optional<bool> won) {
    decide(campaign, id, challenge, won, {.origin = Origin::Gm}, context);
}

void closeFight(Campaign& campaign, Context& context) {
    const CombatView view = combatOf(campaign).value();
    const FightId id = view.fight.id;
    std::optional<Camp> victor = view.fight.begun() ? victorOf(view) : std::nullopt;
    // An enemy whom the party has not seen may still be standing.
    bool unsure = !victor || (victor == Camp::Ours && enemyStands(view));
    for (const Shared<Note>& note : campaign.journal->notes) {
        for (const Challenge& each : note->mission.challenges) {
            if (unsure && each.fight == id && !each.won && note->kind == Note::Kind::Mission &&
                note->mission.begun && !note->mission.achieved) {
                const int answer =
                    askGm(context, {std::nullopt, "challenge" + toHex(each.id.bits)},
                          "The challenge “" + each.title + "” is", {"Won", "Lost", "Still open"});
                unsure = answer == 3;
                victor = unsure ? std::nullopt : std::optional(answer == 1 ? Camp::Ours : Camp::Theirs);
            }
        }
    }
    const Directory directory = directoryOf(campaign);
    inCombat(campaign, context, [&](const CombatDraft& draft) { endFightWith(draft, victor); });
    judgeOpenChallenges(campaign, context, [&](NoteId, const Challenge& each) {
        return each.fight == id && !unsure ? std::optional(victor == Camp::Ours) : std::nullopt;
    });
    untie(campaign, id, directory);
}

void closeCards(Campaign& campaign, Context& context) {
    const bool played = campaign.cards->handsPlayed > 0;
    int winnings = 0;
    for (const Gambler& gambler : campaign.cards->seats) {
        const Character* man = campaign.roster.find(gambler.id);
        winnings += man != nullptr && man->role == Role::Party ? gambler.total.pence : 0;
    }
    atCards({}, endNight).apply(campaign, context);
    judgeOpenChallenges(campaign, context, [&](NoteId note, const Challenge& each) {
        if (each.dealt && !played) {
            editChallenge(campaign, note, each.id, [](Challenge& open) { open.dealt = false; });
        }
        return each.dealt && played ? std::optional(winnings > 0) : std::nullopt;
    });
}

Command withChallengesJudged(Command skirmishStep) {
    skirmishStep.apply = [step = std::move(skirmishStep.apply)](Campaign& campaign, Context& context) {
        const auto id = campaign.skirmishes->current;
        step(campaign, context);
        if (!campaign.skirmishes->current) {
            const bool won = byId(campaign.skirmishes->all, id.value()).ending >= Ending::Victory;
            judgeOpenChallenges(campaign, context, [&](NoteId, const Challenge& each) {
                return each.skirmish == id ? std::optional(won) : std::nullopt;
            });
        }
    };
    return skirmishStep;
}

} // namespace hmr
