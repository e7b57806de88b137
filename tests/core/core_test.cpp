#include "core/dice_source.h"
#include "core/log.h"
#include "core/text.h"
#include "core/wording.h"
#include "support/catch.h"

#include <array>
#include <cstdlib>
#include <optional>
#include <vector>

namespace hmr {

namespace {

TEST_CASE("A seed gives the same dice on every platform") {
    // The standard fixes mt19937_64: from seed 5489 its 10,000th value is 9981545732273789042.
    DiceSource dice(5489);
    for (int die = 1; die < 10'000; ++die) {
        dice.face();
    }
    CHECK(dice.face() == 3);
    CHECK(DiceSource(5489).roll(4).faces() == std::vector{1, 1, 3, 9});
}

TEST_CASE("Every face comes up about equally often") {
    DiceSource dice(1);
    std::array<int, dieFaces> counts{};
    for (int die = 0; die < 100'000; ++die) {
        ++counts.at(dice.face() - 1);
    }
    for (const int count : counts) {
        CHECK(std::abs(count - 10'000) < 400);
    }
}

TEST_CASE("A copy of the log shares its entries and does not see later ones") {
    Log log;
    for (int entry = 0; entry < 200; ++entry) {
        log.append(Event{.numbers = {{"n", entry}}});
    }
    const Log earlier = log;
    log.append(Event{});
    CHECK(earlier.size() == 200);
    for (int entry = 0; entry < 200; ++entry) {
        CHECK(earlier.at(entry).sameAs(log.at(entry)));
        CHECK(log.at(entry)->numbers.at("n") == entry);
    }
    CHECK(earlier.newest(70).at(0)->numbers.at("n") == 130);
}

TEST_CASE("A name that looks like a slot is still only a name") {
    const Event event{.kind = {"k"}, .subjects = {{std::nullopt, "{n} <b>"}}, .numbers = {{"n", 1}}};
    CHECK(plainText(wordsFor(event, {{{"k"}, "{0} loses {n|die|dice}."}})) == "{n} <b> loses 1 die.");
}

TEST_CASE("A chance reads as certain only when it is") {
    CHECK(percent(0.9996) == ">99%");
    CHECK(percent(0.0004) == "<1%");
    CHECK(percent(1) == "100%");
    CHECK(percent(0) == "0%");
    CHECK(percent(0.496) == "50%");
}

TEST_CASE("A sum that keeps only its total adds up the same, and lists its terms again afterwards") {
    const auto pool = [] {
        Explained base;
        Explained modifiers;
        base.add("Body", 3, Origin::Reign);
        modifiers.add("dazed", -1, Origin::Reign);
        base.add(modifiers);
        return base;
    };
    {
        const Explained::TotalsOnly totalsOnly;
        CHECK(pool().total() == 2);
        CHECK(pool().terms.empty());
    }
    CHECK(pool().sum() == "Body 3 − dazed 1");
}

TEST_CASE("Table keys are equal by their text, and sort by it whichever was made first") {
    const TownId later{"zamora"};
    const TownId earlier{std::string("alm") + "eida"};
    CHECK(earlier == TownId{"almeida"});
    CHECK(earlier < later);
    CHECK(TownId{""} == TownId{});
}

TEST_CASE("A name that ends in s owns a thing by an apostrophe alone") {
    const Phrases phrases{{{"combat.gobbled"}, "{0}’s set is gobbled by {1}’s parry."}};
    const Event event{.kind = {"combat.gobbled"}, .subjects = {{{}, "Voltigeurs"}, {{}, "Pike"}}};
    CHECK(plainText(wordsFor(event, phrases)) == "Voltigeurs’ set is gobbled by Pike’s parry.");
}

} // namespace

} // namespace hmr
