#include "rules/gambling/play.h"

#include "core/text.h"
#include "rules/character/fitness.h"
#include "rules/character/make_roll.h"
#include "rules/character/rerolls.h"
#include "rules/character/roll_preview.h"
#include "rules/character/skills.h"
#include "rules/gambling/seating.h"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>
#include <utility>

namespace hmr {

namespace {

bool rolledByApp(const CardView& view, const Gambler& gambler) {
    return gambler.stranger || view.roster.at(gambler.id).role != Role::Party;
}

void say(const GamblingDraft& draft, std::string_view kind, const Gambler& about, Event facts) {
    facts.kind = {std::string(kind)};
    facts.subjects = {{about.stranger ? std::nullopt : std::optional(about.id), draft.view().nameOf(about)}};
    draft.context.note(std::move(facts));
}

void rollFor(const GamblingDraft& draft, Gambler& gambler, bool byApp) {
    RollPrompt prompt = draft.view().promptOf(gambler);
    prompt.byApp = byApp;
    const Roller roller = draft.view().rollerOf(gambler);
    const Roll roll =
        throwWithReroll({draft.roster, roller, draft.characters, draft.context, gambler.cheating != 0},
                        prompt, [](const Roll& thrown) { return bestMasterFace({}, thrown); });
    const bool replaces = std::exchange(gambler.roll, roll).has_value();
    gambler.top = roll.complete() || prompt.pool.dice == 0 ? std::optional(handOf(roll).top) : std::nullopt;
    for (Gambler& each : draft.table.seats) {
        each.share.reset();
    }
    say(draft, replaces ? "gambling.roll_replaced" : "gambling.rolls", gambler,
        {.words = {{"stake", textOf(draft.view().stake())}},
         .roll = RollRecord{.pool = prompt.pool, .roll = roll, .used = handOf(roll).set},
         .origin = replaces ? Origin::Gm : Origin::Article,
         .visibility = gambler.cheating != 0 ? Visibility::GmOnly : Visibility::Everyone});
}

void rollForTheRest(const GamblingDraft& draft) {
    const CardView view = draft.view();
    if (std::ranges::any_of(view.players(), [&](const Gambler* gambler) {
            return !gambler->roll && !rolledByApp(view, *gambler);
        })) {
        return;
    }
    for (Gambler& gambler : draft.table.seats) {
        if (!gambler.roll && !gambler.sittingOut) {
            rollFor(draft, gambler, true);
        }
    }
}

void add(Money& money, int pence, const std::string& whose) {
    if (std::abs(money.pence + pence) > Money::most) {
        throw Refusal(fmt::format("That would take {} past {}.", whose, textOf(Money{Money::most})));
    }
    money.pence += pence;
}

void pay(const GamblingDraft& draft, Gambler& gambler, int gain) {
    const std::string name = draft.view().nameOf(gambler);
    add(gambler.total, gain, possessive(name) + " total");
    say(draft,
        gain > 0   ? "gambling.wins"
        : gain < 0 ? "gambling.loses"
                   : "gambling.even",
        gambler, {.words = {{"amount", textOf(Money{std::abs(gain)})}}});
    if (gambler.stranger) {
        return add(gambler.stranger->purse, gain, possessive(name) + " purse");
    }
    draft.roster.edit(gambler.id,
                      [&](Character& character) { add(character.purse, gain, possessive(name) + " purse"); });
    settleStakes(draft.roster, draft.view().rollerOf(gambler), !handOf(*gambler.roll).set, draft.characters,
                 draft.context);
}

} // namespace

std::vector<const Gambler*> CardView::players() const {
    std::vector<const Gambler*> playing;
    for (const Gambler& gambler : table.seats) {
        if (!gambler.sittingOut) {
            playing.push_back(&gambler);
        }
    }
    return playing;
}

std::string CardView::nameOf(const Gambler& gambler) const {
    return gambler.stranger ? gambler.stranger->name
                            : distinctName(roster.at(gambler.id), roster, characters);
}

Money CardView::purseOf(const Gambler& gambler) const {
    return gambler.stranger ? gambler.stranger->purse : roster.at(gambler.id).purse;
}

Roller CardView::rollerOf(const Gambler& gambler) const {
    if (gambler.stranger) {
        return {.dice = gambler.stranger->dice, .modifier = gambler.modifier};
    }
    const Roller roller{.who = gambler.id,
                        .stat = rules.roll.stat,
                        .skill = SkillRef{rules.roll.skill, {}},
                        .bonuses = gambler.bonuses,
                        .stake = gambler.stake,
                        .hindrance = gambler.hindrance,
                        .modifier = gambler.modifier};
    return tidied(roster, {.roller = roller}, characters).roller;
}

RollPrompt CardView::promptOf(const Gambler& gambler) const {
    const Roller roller = rollerOf(gambler);
    PoolDraft draft = draftOf(roster, roller, characters);
    draft.modifiers.add("cheating", gambler.cheating, Origin::Ours);
    RollPrompt prompt{.key = {gambler.id, "cards"},
                      .name = nameOf(gambler),
                      .pool = settle(std::move(draft), characters.dice),
                      .what = "Gambling for " + textOf(stake())};
    if (purseOf(gambler) < stake()) {
        prompt.risks.emplace_back("A loss means debt.");
    }
    if (const auto cost = costOfFailure(roster, roller)) {
        prompt.risks.push_back(fmt::format("No set {}.", *cost));
    }
    return prompt;
}

const Gambler* CardView::nextUp() const {
    const auto playing = players();
    const bool anySet = std::ranges::any_of(
        playing, [](const Gambler* gambler) { return gambler->roll && handOf(*gambler->roll).set; });
    const auto urgency = [&](const Gambler* gambler) {
        return !gambler->roll ? (rolledByApp(*this, *gambler) ? 2 : 3) : !anySet && !gambler->top ? 1 : 0;
    };
    const auto next = std::ranges::max_element(playing, {}, urgency);
    return next == playing.end() || urgency(*next) == 0 ? nullptr : *next;
}

std::optional<Result<Sharing>> CardView::sharing() const {
    if (nextUp() != nullptr || players().size() < 2) {
        return std::nullopt;
    }
    std::vector<Hand> hands;
    for (const Gambler* gambler : players()) {
        hands.push_back({handOf(*gambler->roll).set, gambler->top.value_or(0), gambler->share});
    }
    return sharePot(stake(), hands, rules);
}

void playHand(const GamblingDraft& draft, CharacterId who) {
    rollFor(draft, draft.seat(who), false);
    rollForTheRest(draft);
}

void askTopDie(const GamblingDraft& draft, CharacterId who) {
    Gambler& gambler = draft.seat(who);
    gambler.top = topDie(gambler.roll.value_or(Roll{}), draft.view().promptOf(gambler), draft.context);
    say(draft, "gambling.top_die", gambler, {.numbers = {{"face", gambler.top.value_or(0)}}});
}

void adjustShare(const GamblingDraft& draft, CharacterId who, std::optional<Money> share) {
    if (share && share->pence < 0) {
        throw Refusal("Nobody takes less than nothing from a pot.");
    }
    Gambler& gambler = draft.seat(who);
    gambler.share = share;
    const auto sharing = draft.view().sharing();
    if (!sharing || !*sharing) {
        throw Refusal(sharing ? sharing->error().text()
                              : "The pot can be adjusted once all the dice are in.");
    }
    if (share) {
        say(draft, "gambling.adjusted", gambler,
            {.words = {{"amount", textOf(*share)}}, .origin = Origin::Gm});
    }
}

void proceed(const GamblingDraft& draft) {
    const CardView view = draft.view();
    const auto players = view.players();
    if (players.size() < 2) {
        throw Refusal("A game needs two players.");
    }
    if (const Gambler* next = view.nextUp()) {
        if (next->roll || !rolledByApp(view, *next)) {
            throw Refusal(
                fmt::format("{} has yet to show a hand. Type the dice, or press Space for the app’s.",
                            view.nameOf(*next)));
        }
        return rollForTheRest(draft);
    }
    const Result<Sharing> sharing = *view.sharing();
    if (!sharing) {
        throw Refusal(sharing.error().text());
    }
    draft.context.note(
        {.kind = {"gambling.shared"}, .words = {{"pot", textOf(sharing->pot)}, {"sum", sharing->sum}}});
    for (std::size_t index = 0; index < players.size(); ++index) {
        pay(draft, draft.seat(players[index]->id), sharing->payouts[index].pence - view.stake().pence);
    }
    for (Gambler& gambler : draft.table.seats) {
        gambler.stake.reset();
        gambler.hindrance.reset();
        gambler.roll.reset();
        gambler.top.reset();
        gambler.share.reset();
    }
    ++draft.table.handsPlayed;
    for (const Gambler& gambler : std::vector(draft.table.seats)) {
        if (!gambler.stranger && !gambler.sittingOut &&
            whyUnfit(draft.roster.at(gambler.id), Requirement::Present, draft.characters)) {
            say(draft, "gambling.excused", gambler, {.origin = Origin::Ours});
            leaveTable(draft, gambler.id);
        }
    }
}

} // namespace hmr
