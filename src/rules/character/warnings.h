#pragma once

#include "rules/character/roster.h"

#include <string>
#include <vector>

namespace hmr {

/// A rule that is being bent, and what to do about it. A warning never stops anything.
struct Warning {
    enum class Kind {
        NoName,
        OverBudget,
        PointsUnspent,
        StatAboveLimit,
        SkillAboveLimit,
        MasterDieTooSoon,
        TooManyProblems,
        IlliterateOfficer,
        ArmouredOfficer,
        ReputationUnspent,
        ReputationAboveStat,
        ReputationUnnamed,
        ForeignMagic,
        MagicIncomplete,
        TooManyOfficers,
        TooManySergeants
    };

    Kind kind = Kind::NoName;
    std::string text;
    Origin origin = Origin::Article;
    bool operator==(const Warning&) const = default;
};

std::vector<Warning> warningsFor(const Character& character, const CharacterRules& rules);
std::vector<Warning> partyWarnings(const Roster& roster, const CharacterRules& rules);

/// True if he is an officer, in armour that his troop type is not issued.
bool offendsHonour(const Character& character, const CharacterRules& rules);

/// Returns the highest stat or skill that the rules allow him at his stage.
int ratingLimit(const Character& character, const CharacterRules& rules);

} // namespace hmr
