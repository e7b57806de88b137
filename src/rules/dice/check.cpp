#include "rules/dice/check.h"

#include <algorithm>
#include <tuple>

namespace hmr {

int gobble(Set attack, Set defence, Timing timing) {
    const bool highEnough = defence.height >= attack.height;
    const bool inTime = timing == Timing::Ignored || defence.width >= attack.width;
    if (!highEnough || !inTime) {
        return attack.width;
    }
    const int left = attack.width - defence.width;
    return left < 2 ? 0 : left;
}

Timing timingOf(Contest contest) {
    return contest == Contest::TimedBlock ? Timing::Matters : Timing::Ignored;
}

int compare(std::optional<Set> mine, std::optional<Set> theirs, Contest contest) {
    const Set a = mine.value_or(Set{});
    const Set b = theirs.value_or(Set{});
    const int height = a.height - b.height;
    const int width = a.width - b.width;
    if (contest == Contest::ByHeight) {
        return height != 0 ? height : width;
    }
    return width != 0 ? width : height;
}

namespace {

std::optional<Set> bestInContest(std::span<const Set> sets, int difficulty, Contest contest) {
    std::optional<Set> best;
    for (const Set set : sets) {
        if (set.height >= difficulty && compare(set, best, contest) > 0) {
            best = set;
        }
    }
    return best;
}

Verdict judgeSet(const Check& check, Set set, std::span<const Set> theirs) {
    Verdict verdict{.outcome = Outcome::Success, .used = set, .width = set.width};
    if (!check.contest) {
        return verdict;
    }
    if (dynamic(*check.contest)) {
        verdict.against = bestInContest(theirs, check.difficulty, *check.contest);
        const int lead = compare(set, verdict.against, *check.contest);
        if (lead <= 0) {
            verdict.outcome = lead == 0 ? Outcome::Tie : Outcome::Beaten;
            verdict.width = 0;
        }
        return verdict;
    }
    for (const Set defence : theirs) {
        if (const int left = gobble(set, defence, timingOf(*check.contest)); left < verdict.width) {
            verdict.width = left;
            verdict.against = defence;
        }
    }
    if (verdict.width == 0) {
        verdict.outcome = Outcome::Gobbled;
    }
    return verdict;
}

} // namespace

bool worse(const Verdict& a, const Verdict& b, const Check& check) {
    const auto merit = [&](const Verdict& verdict) {
        const Set set = verdict.used.value_or(Set{});
        const int first = check.contest == Contest::ByHeight ? set.height : verdict.width;
        return std::tuple(verdict.outcome, std::min(verdict.setsMade, check.actions),
                          check.called == set.height && !check.contest, first, set);
    };
    return merit(a) < merit(b);
}

Verdict judge(const Check& check, std::span<const Set> mine, std::span<const Set> theirs) {
    Verdict best{.outcome = mine.empty() ? Outcome::NoSet : Outcome::TooLow};
    int setsMade = 0;
    for (const Set set : mine) {
        if (set.height < check.difficulty) {
            continue;
        }
        ++setsMade;
        if (const Verdict verdict = judgeSet(check, set, theirs); worse(best, verdict, check)) {
            best = verdict;
        }
    }
    best.setsMade = setsMade;
    if (!check.contest && setsMade > 0 && setsMade < check.actions) {
        best.outcome = Outcome::Partial;
    }
    if (check.contest && dynamic(*check.contest) && setsMade == 0) {
        best.against = bestInContest(theirs, check.difficulty, *check.contest);
        best.outcome = best.against ? Outcome::Beaten : Outcome::Tie;
    }
    return best;
}

} // namespace hmr
