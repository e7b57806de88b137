#pragma once

#include "core/lookup.h"
#include "rules/campaign/views.h"
#include "storage/form.h"
#include "storage/limits.h"

#include <fmt/format.h>

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <type_traits>

namespace hmr::storage {

/// Returns the place of a row in one of the rules' tables, such as "weapons.billhook".
std::string placeOf(std::string_view table, const auto& row) {
    return fmt::format("{}.{}", table, excerpt(row.id.text()));
}

/// Checks references once a file is decoded, and keeps the first fault that it is shown.
class Checker {
    struct Skip {
        void operator()(const auto& /*row*/, const std::string& /*place*/) const {}
    };

public:
    void require(bool met, const std::string& place, const std::string& cause) {
        if (!met && !error_) {
            error_ = Error{place, cause};
        }
    }

    template <class Table, class Tag>
    void known(const Table& table, const Key<Tag>& id, const std::string& place) {
        require(findById(table, id) != nullptr, place,
                fmt::format("“{}” is not in the rules", excerpt(id.text())));
    }

    template <class Table, class Tag>
    void known(const Table& table, const std::optional<Key<Tag>>& id, const std::string& place) {
        if (id) {
            known(table, *id, place);
        }
    }

    template <class Table, class Ids>
    void allKnown(const Table& table, const Ids& ids, const std::string& place) {
        for (const auto& id : ids) {
            known(table, id, place);
        }
    }

    /// Requires that the roster has this character, if an id is given.
    void someone(const Roster& roster, std::optional<CharacterId> id, const std::string& place) {
        require(!id || roster.find(*id) != nullptr, place, "no character has this id");
    }

    /// Visits each row with its place, and requires that no two have the same identity.
    template <class Rows, class Identity, class Visit>
    void each(const Rows& rows, std::string_view name, Identity identity, Visit visit) {
        std::set<std::remove_cvref_t<decltype(identity(rows.front()))>> seen;
        for (std::size_t index = 0; index < rows.size() && !error_; ++index) {
            const std::string place = fmt::format("{}[{}]", name, index);
            require(seen.insert(identity(rows[index])).second, place, "this is listed twice");
            visit(rows[index], place);
        }
    }

    /// Like `each`, for rows whose identity is their id.
    template <class Rows, class Visit = Skip>
    void each(const Rows& rows, std::string_view name, Visit visit = {}) {
        each(rows, name, [](const auto& row) { return row.id; }, visit);
    }

    /// Like `each`, and also limits the number of rows.
    template <class Rows, class Visit = Skip>
    void eachOnce(const Rows& rows, const std::string& name, Visit visit = {}) {
        require(rows.size() <= mostRows, name, fmt::format("more than {} are listed", mostRows));
        each(rows, name, visit);
    }

    /// Requires that one of the rows has this id, if an id is given.
    template <class Rows, class RowId>
    void among(const Rows& rows, const RowId& id, const std::string& place) {
        if constexpr (isA<RowId, std::optional>) {
            if (id) {
                among(rows, *id, place);
            }
        } else {
            require(findById(rows, id) != nullptr, place, "nothing has this id");
        }
    }

    Status status() const { return error_ ? Status(*error_) : ok(); }

private:
    std::optional<Error> error_;
};

// The references.cpp of each topic defines its part of these.

/// Checks that all a character refers to exists, and that nothing is listed twice. The error's place is
/// within the character.
Status checkReferences(const Character& character, const std::set<CharacterId>& everyone,
                       const CharacterRules& rules);

void checkCombat(Checker& check, const Campaign& campaign);
void checkSkirmishes(Checker& check, const Campaign& campaign);
void checkCards(Checker& check, const Campaign& campaign);
void checkCompanies(Checker& check, const Campaign& campaign);
void checkArmy(Checker& check, const ArmyView& view);
void checkBattles(Checker& check, const std::vector<Battle>& battles, const BattleRules& rules);
void checkWarbands(Checker& check, const Warbands& warbands, const WarbandRules& rules);
void checkTheatre(Checker& check, const RealmView& view);

// These check a game's tables, with the campaign's changes applied.
void checkTables(Checker& check, const WarbandRules& rules);
void checkTables(Checker& check, const RegimentRules& rules, const CharacterRules& characters);

} // namespace hmr::storage
