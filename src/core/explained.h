#pragma once

#include <string>
#include <string_view>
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
    std::vector<Term> terms;

    /// Adds a term, unless its value is 0.
    void add(std::string_view label, int value, Origin origin) {
        if (value != 0) {
            append(label, value, origin);
        }
    }

    int total() const;

    /// Returns the terms as a sum, such as "Command 4 + Influence 1 − dazed 1".
    std::string sum() const;

    /// Returns a line for each term, with the source of its rule.
    std::string reasons() const;
    bool operator==(const Explained&) const = default;

private:
    void append(std::string_view label, int value, Origin origin);
};

} // namespace hmr
