#pragma once

#include "core/explained.h"
#include "core/ids.h"
#include "rules/combat/fight.h"
#include "rules/company/company.h"
#include "rules/dice/odds.h"
#include "rules/journal/note.h"
#include "rules/regiment/fate.h"
#include "rules/skirmish/skirmish.h"
#include "rules/warband/warband.h"

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hmr {

/// A table that is drawn from the rules in force.
enum class RuleTable {
    Odds,
    Skills,
    Advantages,
    Problems,
    Locations,
    Weapons,
    Armour,
    Leaders,
    CompanyActions,
    Spells,
    Creatures,
    Regiments,
    Fortunes,
    Distinctions,
    Troops,
    Endowments
};

/// One entry of the reference.
struct RuleText {
    enum class Topic {
        Dice,
        Characters,
        Reputations,
        Combat,
        Skirmishes,
        Cards,
        Campaign,
        Company,
        Magic,
        Careers,
        Battles,
        Warbands,
        Realms
    };

    RuleId id;
    Topic topic = Topic::Dice;
    std::string title;
    Origin origin = Origin::Article;
    /// The rule's text, in which `{name}` stands for a figure.
    std::string text;
    std::optional<RuleTable> table;
    /// The explanation terms, or prefixes of terms, that link to this entry.
    std::vector<std::string> terms;
    /// The house rules that alter this rule.
    std::vector<std::string> switches;
    /// If true, the entry is printed on the GM's screen.
    bool screen = false;
};

constexpr std::string_view nameOf(RuleText::Topic topic) {
    constexpr std::array<std::string_view, 13> names{
        "Dice",      "Characters",         "Reputations", "Combat",  "Skirmishes", "Cards", "The campaign",
        "Companies", "Magic and monsters", "Careers",     "Battles", "Warbands",   "Realms"};
    return names.at(static_cast<std::size_t>(topic));
}

} // namespace hmr
