#include "core/text.h"
#include "rules/campaign/agenda.h"
#include "rules/campaign/references.h"
#include "rules/campaign/web.h"
#include "rules/character/points.h"
#include "rules/character/skills.h"
#include "rules/character/warnings.h"
#include "rules/commands/calendar.h"
#include "rules/commands/characters.h"
#include "rules/commands/combat.h"
#include "rules/commands/sessions.h"
#include "rules/story/session_end.h"
#include "support/catch.h"
#include "support/table.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <regex>
#include <string>
#include <variant>
#include <vector>

namespace hmr {

namespace {

TEST_CASE("Each advance costs what the rules say, and goes in the ledger") {
    Character character = soldier("sergeant", "Maguire");
    setLevel(character, {{"inspire"}, {}}, 6, rules());
    const auto [what, cost] = GENERATE_COPY(table<Advance, int>({{Stat::Body, 20},
                                                                 {SkillRef{{"climb"}, {}}, 1},
                                                                 {SkillRef{{"weapon_musket"}, {}}, 5},
                                                                 {MasterDie{{{"inspire"}, {}}}, 6},
                                                                 {AdvantageId{"beauty"}, 1},
                                                                 {ReputationKind::Personal, 1}}));
    Table table({character});
    table.play(awardXp(character.id, 20, "luck"));
    table.play(buyAdvance(character.id, what, {}));
    CHECK(experience(table[0]).total() == 20 - cost);
    CHECK(table[0].stage == Stage::InPlay);
    CHECK(table.campaign().log.at(1)->origin != Origin::Gm);
    const std::vector<Offer> offers = offersFor(table[0], rules());
    const Offer* next = findById(offers, what);
    CHECK((next == nullptr || next->cost.total() > cost || std::holds_alternative<ReputationKind>(what)));
}

TEST_CASE("A free grant keeps its reason, and a debt or a broken limit is the GM's ruling") {
    Table table({soldier("sergeant", "Maguire")});
    const CharacterId id = table[0].id;
    table.play(buyAdvance(id, Stat::Body, "hauling guns"));
    CHECK(table[0].stat(Stat::Body) == 4);
    CHECK(table[0].xp.back().reason == "Body 4, free for hauling guns");
    CHECK(experience(table[0]).total() == 0);
    table.play(buyAdvance(id, table[0].reputations.back().id, {}));
    CHECK(table[0].reputations.back().rating == 5);
    CHECK(table.campaign().log.at(1)->origin == Origin::Gm);
}

TEST_CASE("A game session pays a Problem once, and its recap tells only its own open doings") {
    Character dobbs = soldier("private", "Abel *Dobbs*");
    dobbs.problems = {{.id = decltype(Problem::id)::random(), .kind = ProblemId{"illiterate"}}};
    Table table({dobbs});
    table.play(startSession());
    table.play(awardXp(dobbs.id, 1, "the first evening"));
    table.play(endSession({.claims = {{dobbs.id, dobbs.problems[0].id}}}, NoteId::random()));
    CHECK(claimsOf(table.campaign(), table[0]).front().paid);
    table.play(startSession());
    CHECK_FALSE(claimsOf(table.campaign(), table[0]).front().paid);
    RollPlan secret{
        .roller = {.who = dobbs.id, .stake = Stake{dobbs.reputations[0].id, dobbs.reputations[0].rating}},
        .secret = true};
    table.roll(secret, {"-"});
    const auto recap = NoteId::random();
    table.play(endSession({.xp = {{dobbs.id, 3}}, .reason = "the <b>bridge"}, recap));
    CHECK(textOf(table.campaign().journal->find(recap)->body, directoryOf(table.campaign())) ==
          "It was 12 May 1809. [[*Dobbs*]] gained 3 XP.\n");
    CHECK(newestIn(table.campaign().log, {.who = dobbs.id, .session = 1}, 99).size() == 2);
    CHECK(newestIn(table.campaign().log, {.topic = JournalRules::Topic{"", {"dice."}}}, 99).size() == 1);
}

TEST_CASE("A log of format 1 learns its game sessions") {
    Table table({soldier("private", "Dobbs")});
    table.play(awardXp(table[0].id, 1, "one"));
    table.play(endSession({}, NoteId::random()));
    table.play(startSession());
    table.play(awardXp(table[0].id, 1, "two"));
    std::string old = replaced(bytesOf(table.campaign()),
                               fmt::format("\"format\": {}", storage::currentFormat), "\"format\": 1");
    old = std::regex_replace(old, std::regex(R"re(("origin": "\w+"),\s*"session": \d+)re"), "$1");
    REQUIRE(old.size() < bytesOf(table.campaign()).size());
    CHECK(storage::readCampaign(old)->campaign.log == table.campaign().log);
}

TEST_CASE("Loot is divided to the penny, and pay is so much a share") {
    DiceSource dice(5);
    for (int run = 0; run < 500; ++run) {
        Payment payment{.amount = {dice.below(20'000) - 5'000},
                        .divided = true,
                        .shares = {{{}, 1 + dice.below(4)}, {{}, dice.below(5)}, {{}, dice.below(5)}}};
        const std::vector<Money> payouts = *payoutsOf(payment);
        REQUIRE(payouts[0].pence + payouts[1].pence + payouts[2].pence == payment.amount.pence);
        REQUIRE((payment.shares[1].second > 0 || payouts[1].pence == 0));
    }
    Table table({soldier("private", "Dobbs")});
    const int before = table[0].purse.pence;
    table.play(pay({.amount = {7}, .shares = {{table[0].id, 3}}}));
    CHECK(table[0].purse.pence == before + 21);
    CHECK_THROWS_AS(table.play(pay({.amount = {7}, .shares = {{table[0].id, 0}}})), Refusal);
}

TEST_CASE("Rest with the app's dice settles bleeding and heals, as one step that its rehearsal foretells") {
    Character hurt = soldier("sergeant", "Maguire");
    hurt.wounds[{"torso"}] = {2, 3};
    hurt.condition.bleeds = {{BleedId::random(), BleedRate::Hour, Clock{}.now}};
    Table table({hurt, soldier("officer", "Ashworth")});
    CHECK(agendaOf(table.campaign()).front().kind == AgendaItem::Kind::Bleeding);
    const Command rest = passInterval({40 * Moment::day, true, true});
    const Rehearsal forecasts = *rehearse(table.campaign(), rest, Dialogue(table.campaign().diceSeed));
    table.play(rest);
    CHECK(table.campaign().roster == forecasts.after.roster);
    CHECK(table[0].wounds.empty());
    CHECK(table.campaign().combat->toDos.empty());
    CHECK(table.log() == "Sgt Maguire now: unhurt.\nThe party rests until 21 June 1809, 10:00.\n");
    table.document.undo();
    CHECK(table[0] == hurt);
}

TEST_CASE("The calendar knows its months and weekdays") {
    CHECK(weekdayOf(*momentAt(1815, 6, 18)) == 6);
    CHECK(dateText(startOfMonth(monthOf(*momentAt(1809, 12, 31, 23)) + 1)) == "1 January 1810");
    CHECK(startOfMonth(monthOf(*momentAt(1800, 3, 1))).dayNumber() - momentAt(1800, 2, 1)->dayNumber() == 28);
}

TEST_CASE("The web has a tie for every Reputation, and one node for each party to them") {
    const Campaign sample = storage::sampleCampaign();
    const Web web = webOf(sample);
    std::size_t reputations = sample.companies->front().reputations.size();
    for (const auto& character : sample.roster.all()) {
        reputations += character->reputations.size();
    }
    CHECK(web.ties.size() == reputations);
    CHECK(std::ranges::count(web.nodes, "The rank and file", &Web::Node::name) == 1);
    const auto crisis =
        std::ranges::find_if(web.ties, [](const Web::Tie& tie) { return tie.reputation.inCrisis(); });
    CHECK(web.nodes.at(crisis->holder).name + ", " + web.nodes.at(crisis->with).name ==
          "Mr Fane, The officers’ mess");
}

} // namespace

} // namespace hmr
