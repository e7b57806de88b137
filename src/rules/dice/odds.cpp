#include "rules/dice/odds.h"

#include "rules/dice/series.h"

#include <algorithm>
#include <bitset>
#include <cmath>
#include <cstddef>
#include <map>
#include <optional>
#include <utility>
#include <vector>

namespace hmr {

namespace {

int fixedAt(const Pool& pool, int face) {
    return static_cast<int>(std::ranges::count(pool.fixed, face));
}

/// The sets of a roll that nothing else in it matches in both width and height, highest first. No rule that
/// uses one set can tell apart two rolls with the same front, and ten dice have only some hundreds of them.
struct Front {
    std::vector<Set> sets;
    double chance = 0;
};

void growFronts(const Pool& pool, int face, const Series& ways, std::vector<Set>& sets, int spent,
                std::vector<Front>& fronts) {
    const int dice = pool.loose();
    if (face == 0) {
        if (const double found = ways.chanceWith(dice); found > 0) {
            fronts.push_back({sets, found});
        }
        return;
    }
    // Only one set is used, so a Master Die can be counted in every one.
    const int given = fixedAt(pool, face) + pool.settable();
    const int widest = sets.empty() ? 1 : sets.back().width;
    if (widest >= given) {
        Series noWider;
        noWider.addFace(ways, 0, widest - given, dice);
        growFronts(pool, face - 1, noWider, sets, spent, fronts);
    }
    for (int count = std::max(0, widest + 1 - given); spent + count <= dice; ++count) {
        Series wider;
        wider.addFace(ways, count, count, dice);
        sets.push_back({count + given, face});
        growFronts(pool, face - 1, wider, sets, spent + count, fronts);
        sets.pop_back();
    }
}

std::vector<Front> frontsOf(const Pool& pool) {
    std::vector<Front> fronts;
    std::vector<Set> sets;
    growFronts(pool, dieFaces, Series::one(), sets, 0, fronts);
    return fronts;
}

Odds dynamicOdds(const Check& check, Contest contest, const Pool& mine, const Pool& theirs) {
    const auto bestSets = [&](const Pool& pool) {
        std::map<std::optional<Set>, double> chances;
        for (const Front& front : frontsOf(pool)) {
            chances[judge(check, front.sets).used] += front.chance;
        }
        return chances;
    };
    Odds odds;
    const auto theirBest = bestSets(theirs);
    for (const auto& [mySet, myChance] : bestSets(mine)) {
        for (const auto& [theirSet, theirChance] : theirBest) {
            const int lead = compare(mySet, theirSet, contest);
            odds.win += lead > 0 ? myChance * theirChance : 0;
            odds.tie += lead == 0 ? myChance * theirChance : 0;
            odds.lose += lead < 0 ? myChance * theirChance : 0;
        }
    }
    return odds;
}

} // namespace

double chance(const Pool& pool, int difficulty, int sets) {
    // Each pair of Wiggle Dice is a set of any height.
    if (pool.wiggle > 1 && difficulty <= dieFaces) {
        Pool rest = pool;
        rest.dice -= 2;
        rest.wiggle -= 2;
        rest.master = rest.wiggle > 0;
        return sets == 1 ? 1 : chance(rest, difficulty, sets - 1);
    }
    // Counts the failures: bare[n] has n sets so far, and withSingle[n] also a single die for the Master
    // Die to pair.
    const int dice = pool.loose();
    std::vector<Series> bare(sets);
    std::vector<Series> withSingle(sets);
    bare[0] = Series::one();
    for (int face = 1; face <= dieFaces; ++face) {
        std::vector<Series> nextBare(sets);
        std::vector<Series> nextWithSingle(sets);
        const int single = face < difficulty ? dice + 1 : 1 - fixedAt(pool, face);
        for (int made = 0; made < sets; ++made) {
            nextBare[made].addFace(bare[made], 0, single - 1, dice);
            nextWithSingle[made].addFace(bare[made], single, single, dice);
            nextWithSingle[made].addFace(withSingle[made], 0, single, dice);
            if (made + 1 < sets) {
                nextBare[made + 1].addFace(bare[made], single + 1, dice, dice);
                nextWithSingle[made + 1].addFace(withSingle[made], single + 1, dice, dice);
            }
        }
        bare = std::move(nextBare);
        withSingle = std::move(nextWithSingle);
    }
    double failure = 0;
    for (int made = 0; made < sets; ++made) {
        failure += bare[made].chanceWith(dice);
        if (!pool.master || made + 1 < sets) {
            failure += withSingle[made].chanceWith(dice);
        }
    }
    // Makes the impossible exactly 0; the least real chance, five named pairs from ten dice, is far above
    // this.
    constexpr double roundingNoise = 1e-13;
    return 1 - failure < roundingNoise ? 0 : 1 - failure;
}

double chanceOfCall(const Pool& pool, int face) {
    if (fixedAt(pool, face) == 0) {
        return 0;
    }
    return pool.master || fixedAt(pool, face) > 1 ? 1 : 1 - std::pow(1 - 1.0 / dieFaces, pool.loose());
}

Odds oddsByHeightAlone(const Pool& mine, const Pool& theirs, int difficulty) {
    Odds odds;
    double mineAbove = 0;
    double theirsAbove = 0;
    for (int height = dieFaces; height >= difficulty; --height) {
        const double mineReaches = chance(mine, height);
        const double theirsReaches = chance(theirs, height);
        odds.win += (mineReaches - mineAbove) * (1 - theirsReaches);
        odds.lose += (theirsReaches - theirsAbove) * (1 - mineReaches);
        mineAbove = mineReaches;
        theirsAbove = theirsReaches;
    }
    odds.tie = std::max(0.0, 1 - odds.win - odds.lose);
    return odds;
}

double chanceOfWidth(const Check& check, int width, const Pool& mine, const Pool& theirs) {
    // One bit for each set that he could roll, so that every pair of fronts costs a few instructions.
    using SetBits = std::bitset<std::size_t{dieFaces} * (mostDiceInRoll / 2 + 1)>;
    const auto bit = [](Set set) { return set.width * dieFaces + set.height - 1; };
    const Timing timing = timingOf(check.contest.value_or(Contest::Block));
    std::map<Set, SetBits> stoppedBy;
    const auto stops = [&](Set defence) -> const SetBits& {
        const auto [entry, fresh] = stoppedBy.try_emplace(defence);
        for (int wide = 2; fresh && wide <= mine.dice; ++wide) {
            for (int high = 1; high <= dieFaces; ++high) {
                entry->second.set(bit({wide, high}), gobble({wide, high}, defence, timing) < width);
            }
        }
        return entry->second;
    };
    std::vector<std::pair<SetBits, double>> gaps;
    for (const Front& front : frontsOf(check.contest ? theirs : Pool{})) {
        SetBits stopped;
        for (const Set defence : front.sets) {
            stopped |= stops(defence);
        }
        gaps.emplace_back(~stopped, front.chance);
    }
    double total = 0;
    for (const Front& front : frontsOf(mine)) {
        SetBits usable;
        for (const Set set : front.sets) {
            usable.set(bit(set), set.height >= check.difficulty && set.width >= width);
        }
        if (usable.none()) {
            continue;
        }
        double through = 0;
        for (const auto& [gap, gapChance] : gaps) {
            through += (usable & gap).any() ? gapChance : 0;
        }
        total += front.chance * through;
    }
    return std::min(total, 1.0);
}

Odds oddsOf(const Check& check, const Pool& mine, const Pool& theirs) {
    if (!check.contest) {
        const double all = chance(mine, check.difficulty, check.actions);
        const double any = chance(mine, check.difficulty);
        return {.win = all, .tie = any - all, .lose = 1 - any};
    }
    if (dynamic(*check.contest)) {
        return dynamicOdds(check, *check.contest, mine, theirs);
    }
    const double through = chanceOfWidth(check, 2, mine, theirs);
    return {.win = through, .lose = 1 - through};
}

} // namespace hmr
