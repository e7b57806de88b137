#pragma once

#include "rules/character/people.h"
#include "storage/exchange/intake.h"

#include <optional>
#include <string_view>

namespace hmr::storage {

/// True if a roster or an export can name this character: anyone but a creature or a fight's numbered enemy.
bool onRoster(const Character& character);

/// Decides whether each name in an import is one of the campaign's characters or someone new.
class KnownPeople {
public:
    explicit KnownPeople(const Campaign& campaign);

    /// Returns the known character, or else a new one with that name and any rank in front of it. A doubt
    /// goes into the intake's checks, and a name that may mean two men is refused. `rank` is given apart from
    /// the name, as in a column of its own.
    Result<Character> meant(std::string_view written, const std::optional<RankId>& rank,
                            Intake& intake) const;

private:
    std::string namesOf(const std::vector<CharacterId>& ids, std::string_view conjunction) const;

    const Campaign* campaign_;
    NameIndex index_;
};

} // namespace hmr::storage
