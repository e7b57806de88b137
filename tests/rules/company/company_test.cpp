#include "rules/character/called_roll.h"
#include "rules/commands/calendar.h"
#include "rules/commands/characters.h"
#include "rules/commands/companies.h"
#include "rules/commands/sessions.h"
#include "rules/commands/skirmishes.h"
#include "rules/company/fortunes.h"
#include "rules/company/muster_roll.h"
#include "rules/company/venture.h"
#include "rules/secrets/players_view.h"
#include "rules/skirmish/finale.h"
#include "rules/story/session_end.h"
#include "support/catch.h"
#include "support/table.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace hmr {

namespace {

using enum Quality;

/// The players' Company and a rival, with their Qualities in the usual order.
struct Rivals : Table {
    CompanyId ours = CompanyId::random();
    CompanyId theirs = CompanyId::random();

    Rivals(std::array<int, 5> mine, std::array<int, 5> others) : Table({soldier("officer", "Ashworth")}) {
        for (const auto& [id, levels] : {std::pair{ours, mine}, {theirs, others}}) {
            play(addCompany(id));
            play(renameCompany(id, id == ours ? "Ours" : "Theirs", ""));
            edit(id, [values = levels](Company& company) {
                for (const Quality quality : allQualities) {
                    company.qualities[quality].lasting = values.at(static_cast<std::size_t>(quality));
                }
            });
        }
    }

    const Company& company(CompanyId id) const { return byId(*campaign().companies, id); }

    void edit(CompanyId id, std::function<void(Company&)> change) {
        play(editCompany(id, "edit", std::move(change)));
    }

    Venture venture(const std::string& action, const std::string& aim) const {
        return {{action}, {aim}, {.company = ours}, {.company = theirs, .typed = true}};
    }

    MoveId acting(const Venture& planned) const {
        return {{Game::Company, ours}, "company.act", planned.action};
    }

    void roll(const Venture& planned, const std::vector<std::string>& typed) {
        make(acting(planned), typed, {planned});
    }

    SkirmishId winSkirmish() {
        const auto skirmish = SkirmishId::random();
        play(setUpSkirmish(skirmish));
        play(inSkirmish("rule",
                        [](const SkirmishDraft& draft) { decide(draft, Ending::Victory, Origin::Gm); }));
        return skirmish;
    }

    std::vector<int> lasting(CompanyId id) const {
        std::vector<int> levels;
        for (const Quality quality : allQualities) {
            levels.push_back(company(id).rating(quality).lasting);
        }
        return levels;
    }
};

TEST_CASE("A raid that gets through takes Treasure, and wins it only from a richer Company") {
    const int wealth = GENERATE(2, 3);
    Rivals rivals({3, 2, 1, 1, 1}, {2, wealth, 1, 2, 2});
    rivals.roll(rivals.venture("attack", "raid"), {"27", "25"});
    CHECK(rivals.company(rivals.theirs).rating(Treasure).lasting == wealth - 1);
    CHECK(rivals.company(rivals.ours).rating(Treasure).lasting == wealth);
}

TEST_CASE("A gobbled attack takes nothing, and both sides erode until the month turns") {
    Rivals rivals({3, 2, 1, 1, 1}, {2, 3, 1, 2, 2});
    rivals.roll(rivals.venture("attack", "annex"), {"35", "26"});
    CHECK(rivals.lasting(rivals.theirs) == std::vector{2, 3, 1, 2, 2});
    CHECK(rivals.company(rivals.ours).rating(Might).now() == 2);
    CHECK(rivals.company(rivals.theirs).rating(Territory).now() == 1);
    rivals.play(setDate(*momentAt(1809, 7, 30)));
    rivals.play(passInterval({Moment::day}));
    CHECK(rivals.company(rivals.ours).rating(Might).now() == 2);
    rivals.play(passInterval({Moment::day}));
    CHECK(rivals.company(rivals.ours).rating(Might).now() == 3);
}

TEST_CASE("Every aim of every Company action can be rolled, and is logged in words") {
    for (const auto& action : storage::standardRulebook()->company.actions) {
        for (const auto& aim : action.aims) {
            Rivals rivals({3, 3, 3, 3, 3}, {4, 4, 4, 4, 4});
            Venture venture = rivals.venture(action.id.text(), aim.id.text());
            venture.repair = ReputationId::random();
            rivals.edit(rivals.ours, [&](Company& company) {
                company.reputations = {{.id = *venture.repair, .rating = 2, .damaged = 1}};
            });
            const Companies before = *rivals.campaign().companies;
            rivals.roll(venture,
                        aim.blockedBy ? std::vector<std::string>{"29", "-"} : std::vector<std::string>{"29"});
            INFO(action.name << ", " << aim.name << ": " << rivals.log());
            CHECK(rivals.log().find('?') == std::string::npos);
            CHECK(rivals.company(rivals.ours).rating(action.pool.front()).used == 1);
            CHECK((sizeOf(rivals.company(rivals.theirs)) < sizeOf(before[1])) ==
                  (aim.effect == CompanyRules::Aim::Effect::Take ||
                   aim.effect == CompanyRules::Aim::Effect::Seize));
        }
    }
}

TEST_CASE(
    "A passing raise counts next month only, and a lasting one needs the present rating, once a month") {
    Rivals rivals({3, 3, 2, 3, 3}, {1, 1, 1, 1, 1});
    rivals.roll(rivals.venture("rise_in_stature", "month"), {"21"});
    rivals.roll(rivals.venture("train_troops", "lasting"), {"22"});
    CHECK(rivals.company(rivals.ours).rating(Might).lasting == 3);
    rivals.roll(rivals.venture("train_troops", "lasting"), {"23"});
    CHECK(rivals.company(rivals.ours).rating(Might).lasting == 4);
    const Venture culture = rivals.venture("improve_culture", "lasting");
    CHECK_SAYS(rivals.refusal(rivals.acting(culture), {culture}), "has had its lasting raise");
    CHECK(rivals.company(rivals.ours).rating(Influence).now() == 2);
    rivals.make({Game::Company, "company.end_month"});
    CHECK(rivals.company(rivals.ours).rating(Influence).now() == 3);
    CHECK(setUp(companiesOf(rivals.campaign()), culture).objections.empty());
    rivals.make({Game::Company, "company.end_month"});
    CHECK(rivals.company(rivals.ours).rating(Influence).now() == 2);
}

TEST_CASE("Deeds, Assets, a Reputation and a skirmish all add dice, and those that help once are spent") {
    Rivals rivals({1, 1, 1, 1, 1}, {1, 1, 1, 1, 1});
    const Asset mules{.id = AssetId::random(), .name = "Mules", .once = true};
    const Reputation feared{
        .id = ReputationId::random(), .kind = ReputationKind::Institutional, .nature = "Feared", .rating = 2};
    rivals.edit(rivals.ours, [&](Company& company) {
        company.assets = {mules};
        company.reputations = {feared};
    });
    rivals.make({{Game::Company, rivals.ours}, "company.carry", rivals.winSkirmish()});
    Venture venture = rivals.venture("being_informed", "open");
    venture.actor = {.company = rivals.ours, .deeds = -1, .assets = {mules.id}, .stake = Stake{feared.id, 2}};
    CHECK(setUp(companiesOf(rivals.campaign()), venture).side.prompt.pool.dice == 2 - 1 + 3 + 2 + 2);
    rivals.roll(venture, {"-"});
    CHECK(rivals.company(rivals.ours).reputations[0].inCrisis());
    CHECK(setUp(companiesOf(rivals.campaign()), venture).side.prompt.pool.terms.total() == -1);
}

TEST_CASE("Conquest raises two Qualities for an equal, one for more than half, and none for less") {
    const auto [rest, typed, size] = GENERATE(table<int, std::vector<std::string>, int>(
        {{3, {"29", "-", "1", "3"}, 12}, {2, {"29", "-", "1"}, 11}, {1, {"29", "-"}, 10}}));
    Rivals rivals({2, 2, 2, 2, 2}, {0, rest, rest, 1, rest});
    rivals.roll(rivals.venture("attack", "annex"), typed);
    CHECK(rivals.company(rivals.theirs).fate == Company::Fate::Conquered);
    CHECK(sizeOf(rivals.company(rivals.ours)) == size);
}

TEST_CASE("With the house rule an attack wears a Quality down, and costs a point only at 0") {
    Rivals rivals({6, 6, 1, 1, 1}, {2, 2, 2, 2, 2});
    rivals.play(setHouseRules({.attacksWearDown = true}));
    rivals.roll(rivals.venture("attack", "raid"), {"29", "-"});
    CHECK(rivals.company(rivals.theirs).rating(Treasure) == Rating{.lasting = 2, .used = 1});
    rivals.roll(rivals.venture("attack", "raid"), {"29", "-"});
    CHECK(rivals.company(rivals.theirs).rating(Treasure).lasting == 1);
}

TEST_CASE("Merging raises equal Qualities and takes the larger of the rest, and no Sovereignty dissolves a "
          "Company") {
    Rivals rivals({2, 6, 1, 3, 0}, {2, 6, 4, 1, 0});
    SECTION("merged") {
        rivals.make({{Game::Company, rivals.ours}, "company.merge", rivals.theirs});
        CHECK(rivals.lasting(rivals.ours) == std::vector{3, 6, 4, 3, 1});
    }
    SECTION("left alone") {
        rivals.play(passInterval({31 * Moment::day}));
        CHECK(rivals.company(rivals.ours).fate == Company::Fate::Dissolved);
    }
}

TEST_CASE("A skirmish helps one roll, and does not replace another unasked") {
    Rivals rivals({2, 2, 2, 2, 2}, {2, 2, 2, 2, 2});
    const About ours(Game::Company, rivals.ours);
    const MoveId carry(ours, "company.carry", rivals.winSkirmish());
    rivals.make(carry);
    CHECK_SAYS(rivals.refusal({ours, "company.carry", rivals.winSkirmish()}), "has yet to use");
    rivals.roll(rivals.venture("being_informed", "open"), {"-"});
    CHECK_SAYS(rivals.refusal(carry), "carried once already");
}

TEST_CASE("The skirmish's own menu carries its outcome to a Company with no further question") {
    Rivals rivals({2, 2, 2, 2, 2}, {2, 2, 2, 2, 2});
    rivals.winSkirmish();
    rivals.make({{Game::Skirmish}, "skirmish.carry", rivals.ours});
    CHECK_SAYS(rivals.company(rivals.ours).carried.value().from, "victory");
}

TEST_CASE("A Company that is gone neither acts, nor is attacked, nor takes in another") {
    Rivals rivals({3, 3, 3, 3, 3}, {2, 2, 2, 2, 2});
    const Venture raid = rivals.venture("attack", "raid");
    const CompanyId gone = GENERATE(true, false) ? rivals.ours : rivals.theirs;
    rivals.make({{Game::Company, gone}, "company.dissolve"});
    CHECK_SAYS(rivals.refusal(rivals.acting(raid), {raid}), "is dissolved");
    CHECK(std::ranges::none_of(rivals.moves({Game::Company, rivals.ours}), [](const Move& move) {
        return move.id.name == "company.merge" || move.id.name == "company.conquer";
    }));
}

TEST_CASE("A merger gives no second lasting raise in a month") {
    Rivals rivals({3, 3, 3, 3, 3}, {2, 2, 2, 2, 2});
    Venture train = rivals.venture("train_troops", "lasting");
    rivals.roll(train, {"29"});
    rivals.make({{Game::Company, rivals.theirs}, "company.merge", rivals.ours});
    train.actor.company = rivals.theirs;
    CHECK_SAYS(rivals.refusal({{Game::Company, rivals.theirs}, "company.act", train.action}, {train}),
               "has had its lasting raise");
}

TEST_CASE("A Company's move takes only a roll of that Company and action, with deeds in range") {
    Rivals rivals({3, 3, 3, 3, 3}, {2, 2, 2, 2, 2});
    Venture raid = rivals.venture("attack", "raid");
    CHECK_SAYS(rivals.refusal({{Game::Company, rivals.theirs}, "company.act", "attack"}, {raid}),
               "not a way");
    rivals.make({{Game::Company, rivals.theirs}, "company.act", "defend"}, {"-", "-"}, {raid});
    raid.actor.deeds = 4;
    CHECK_SAYS(rivals.refusal(rivals.acting(raid), {raid}), "at most 3d");
}

TEST_CASE("The GM's ruling on a Company's month is logged") {
    Rivals rivals({3, 3, 3, 3, 3}, {2, 2, 2, 2, 2});
    rivals.make({{Game::Company, rivals.theirs, Might}, "company.now", 1});
    CHECK(rivals.company(rivals.theirs).rating(Might) == Rating{.lasting = 2, .used = 1});
    CHECK_SAYS(rivals.log(), "Theirs: Might is 1 for this month");
}

TEST_CASE("A muster fills the establishment around those who are already on the roll") {
    Rivals rivals({1, 1, 1, 1, 1}, {1, 1, 1, 1, 1});
    const About muster(Game::Company, rivals.ours, "muster");
    rivals.make({muster, "company.enrol", rivals[0].id});
    rivals.make({muster, "company.muster", "irish"});
    std::map<std::string, int> ranks;
    std::set<std::string> names;
    for (const Member& member : musterRoll(rivals.company(rivals.ours), rivals.campaign().roster, rules())) {
        ++ranks[member.rank->text()];
        names.insert(member.name);
    }
    CHECK(ranks == std::map<std::string, int>{{"captain", 1},
                                              {"lieutenant", 2},
                                              {"ensign", 1},
                                              {"sergeant", 3},
                                              {"corporal", 4},
                                              {"private", 89}});
    CHECK(names.size() == 100);
}

TEST_CASE("A Reputation with a Company follows its name once it is shown, and outlasts it") {
    Rivals rivals({1, 1, 1, 1, 1}, {1, 1, 1, 1, 1});
    rivals.play(setReputationParty(rivals[0].id, rivals[0].reputations.back().id, "theirs"));
    rivals.play(renameCompany(rivals.theirs, "The Guard", "Theirs"));
    CHECK(rivals[0].reputations.back().party == "theirs");
    rivals.play(editCompany(rivals.theirs, "show", [](Company& company) { company.shown = true; }));
    rivals.play(deleteCompany(rivals.theirs));
    CHECK(rivals[0].reputations.back().party == "The Guard");
    CHECK(storage::readCampaign(bytesOf(rivals.campaign())));
}

TEST_CASE(
    "The recap tells what the players' Company tried, unless it was against one that they do not know") {
    Rivals rivals({3, 3, 3, 3, 3}, {4, 4, 4, 4, 4});
    const bool known = GENERATE(true, false);
    rivals.edit(rivals.ours, [](Company& company) { company.players = true; });
    rivals.edit(rivals.theirs, [&](Company& company) {
        company.name = "The Voltigeurs";
        company.shown = known;
    });
    rivals.play(startSession());
    rivals.roll(rivals.venture("attack", "raid"), {"-", "25"});
    rivals.roll(rivals.venture("being_informed", "open"), {"25"});
    const auto recap = NoteId::random();
    rivals.play(endSession({}, recap));
    const std::string told = rivals.campaign().journal->find(recap)->body.text;
    CHECK_SAYS(told, "managed to gather the news.");
    CHECK((told.find("tried to raid The Voltigeurs, and failed.") != std::string::npos) == known);
    CHECK((told.find("raid") != std::string::npos) == known);
}

TEST_CASE(
    "The players' screen shows no man's old dice beside a Company's result, and no last session's result") {
    Rivals rivals({3, 3, 3, 3, 3}, {4, 4, 4, 4, 4});
    rivals.edit(rivals.ours, [](Company& company) { company.players = true; });
    rivals.play(
        {"add", [](Campaign& campaign, Context&) { campaign.roster.put(soldier("private", "Abel Dobbs")); }});
    rivals.play(startSession());
    rivals.Table::roll(planFor(*readCalledRoll("Charm + Lie", rules()), rivals.campaign().roster, rules()),
                       {"27"});
    REQUIRE(playersViewOf(rivals.campaign()).lastDice);
    rivals.roll(rivals.venture("being_informed", "open"), {"25"});
    CHECK_SAYS(playersViewOf(rivals.campaign()).lastResult, "gather the news");
    CHECK_FALSE(playersViewOf(rivals.campaign()).lastDice);
    rivals.play(endSession({}, NoteId::random()));
    rivals.play(startSession());
    CHECK(playersViewOf(rivals.campaign()).lastResult.empty());
}

} // namespace

} // namespace hmr
