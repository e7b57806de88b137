#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hmr {

/// The source of a rule or figure.
enum class Origin {
    Article,
    Reign,
    Unconfirmed,
    Ours,
    Gm,
    Tables,
    EnGarde,
    LeBaton,
    InterArma,
    DukeElectorKing
};

std::string_view nameOf(Origin origin);

struct Term {
    std::string label;
    int value = 0;
    Origin origin = Origin::Article;
    bool operator==(const Term&) const = default;
};

/// A number with its reasons. The preview, the log and the paper all show this one value.
struct Explained {
    /// While one of these lives, the sums that its thread makes keep their totals and list no terms. A
    /// forecast would otherwise spend much of its time on reasons that nobody reads.
    class TotalsOnly {
    public:
        TotalsOnly() : before_(std::exchange(totalsOnly, true)) {}

        ~TotalsOnly() { totalsOnly = before_; }

        TotalsOnly(const TotalsOnly&) = delete;
        TotalsOnly& operator=(const TotalsOnly&) = delete;

    private:
        bool before_;
    };

    std::vector<Term> terms;
    /// The part of the total that was added under `TotalsOnly`.
    int unlisted = 0;

    /// Adds a term, unless its value is 0.
    void add(std::string_view label, int value, Origin origin) {
        if (totalsOnly) {
            unlisted += value;
        } else if (value != 0) {
            append(label, value, origin);
        }
    }

    void add(const Explained& more) {
        for (const Term& term : more.terms) {
            terms.push_back(term);
        }
        unlisted += more.unlisted;
    }

    int total() const {
        int total = unlisted;
        for (const Term& term : terms) {
            total += term.value;
        }
        return total;
    }

    /// Returns the terms as a sum, such as "Command 4 + Influence 1 − dazed 1".
    std::string sum() const;

    /// Returns a line for each term, with the source of its rule.
    std::string reasons() const;
    bool operator==(const Explained&) const = default;

private:
    void append(std::string_view label, int value, Origin origin);

    static inline constinit thread_local bool totalsOnly = false;
};

} // namespace hmr
