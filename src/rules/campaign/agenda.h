#pragma once

#include "rules/campaign/campaign.h"
#include "rules/combat/healing.h"
#include "rules/company/company.h"
#include "rules/journal/note.h"

#include <optional>
#include <string>
#include <vector>

namespace hmr {

/// Something that wants the GM's attention.
struct AgendaItem {
    enum class Kind {
        ToDo,
        Bleeding,
        Death,
        Crisis,
        Care,
        Note,
        Month,
        Company,
        Captive,
        Draft,
        Cards,
        Realms,
        Battle,
        Encounter,
        Summer
    };

    Kind kind = Kind::ToDo;
    std::string what;
    /// When the item is due, or what to do about it.
    std::string detail;
    bool urgent = false;
    std::optional<Target> about;
    std::optional<BattleId> battle;
};

/// Returns what needs the GM's attention, most pressing first.
std::vector<AgendaItem> agendaOf(const Campaign& campaign);

/// True if the character's wounds are fatal but the GM has not confirmed the death.
bool deathUnconfirmed(const Character& character, const CharacterRules& rules);

/// Returns the time until or since `then`, such as "today", "in 3 days", "2 days ago".
std::string daysFrom(Moment now, Moment then);

} // namespace hmr
