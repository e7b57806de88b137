#pragma once

#include "core/lookup.h"
#include "rules/dice/throws.h"
#include "rules/realm/theatre.h"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hmr {

std::string titleOf(const Realm& realm);
std::string titleOf(const Province& province);
std::string titleOf(const Corps& corps);
std::string titleOf(const Ship& ship);
std::string titleOf(const FieldArmy& army);
std::string_view nameOf(Branch branch);

inline int strengthOf(const Corps& corps) {
    return std::max(0, corps.strength - corps.lost);
}

inline bool isFoot(const Corps& corps) {
    return corps.branch <= Branch::Skirmishers;
}

inline bool isHorse(const Corps& corps) {
    return corps.branch >= Branch::MediumCavalry && corps.branch <= Branch::LightCavalry;
}

inline bool isEngineers(const Corps& corps) {
    return corps.branch >= Branch::Sappers;
}

/// Pointers to the rows that are wanted.
template <class Row, class Wanted>
std::vector<const Row*> rowsWhere(const std::vector<Row>& rows, Wanted wanted) {
    std::vector<const Row*> found;
    for (const Row& row : rows) {
        if (wanted(row)) {
            found.push_back(&row);
        }
    }
    return found;
}

/// A realm campaign, as its rules read it.
struct RealmView {
    const Theatre& theatre;
    const RealmRules& rules;

    const Atlas& atlas() const { return *theatre.atlas; }

    const Area& area(AreaId id) const { return byId(atlas().areas, id); }

    const Realm& realm(RealmId id) const { return byId(theatre.realms, id); }

    const FieldArmy& army(FieldArmyId id) const { return byId(theatre.armies, id); }

    /// Null if there is none.
    const Province* province(std::optional<ProvinceId> id) const {
        return id ? findById(theatre.provinces, *id) : nullptr;
    }

    std::vector<const Province*> provincesOf(RealmId id) const;
    std::vector<const Area*> areasOf(ProvinceId id) const;
    std::vector<const Area*> citiesOf(ProvinceId id) const;
    /// Those that have not been destroyed.
    std::vector<const Corps*> corpsOf(FieldArmyId id) const;
    std::vector<const FieldArmy*> armiesIn(AreaId id) const;
    bool adjoin(ProvinceId a, ProvinceId b) const;

    std::optional<RealmId> ownerOf(const Area& area) const;
    /// Whose ground it is: who crossed it last, or else its owner.
    std::optional<RealmId> holderOf(const Area& area) const;
    /// By the map, as a capital, or by its province's advantage.
    bool isFortress(const Area& area) const;

    /// A realm is its own ally.
    Footing footing(RealmId a, RealmId b) const;

    bool friends(RealmId a, std::optional<RealmId> b) const { return b && footing(a, *b) == Footing::Allied; }

    bool foes(RealmId a, std::optional<RealmId> b) const { return b && footing(a, *b) == Footing::War; }

    bool atWar(RealmId id) const;
    bool facesEnemy(RealmId id, AreaId area) const;
};

/// The same, to be changed.
struct RealmDraft {
    Theatre& theatre;
    const RealmRules& rules;
    Context& context;

    RealmView view() const { return {theatre, rules}; }

    Realm& realm(RealmId id) const { return byId(theatre.realms, id); }

    Province& province(ProvinceId id) const { return byId(theatre.provinces, id); }

    FieldArmy& army(FieldArmyId id) const { return byId(theatre.armies, id); }

    Corps& corps(CorpsId id) const { return byId(theatre.corps, id); }

    Family& family(AreaId city) const;

    void say(std::string_view kind, const std::vector<std::string>& about,
             Event event = {.origin = Origin::DukeElectorKing}) const;
    bool confirms(const std::string& question, bool usually = false) const;

    /// Asks for one of some rows, or for none.
    template <class Row>
    const Row* ask(const std::string& question, const std::string& none,
                   const std::vector<const Row*>& rows) const {
        return askWhich(context, {std::nullopt, question + std::to_string(rows.size())}, question, none, rows,
                        [](const Row& row) { return titleOf(row); });
    }

    /// After anything has been removed: drops or clears whatever referred to it.
    void tidy() const;
};

/// `who` is the name of whatever it is thrown for.
ThrowPrompt realmThrow(const std::string& who, const std::string& what, int dice = 1);

/// A term that is the game's own, and one that is ours.
inline void addStated(Explained& sum, std::string_view label, int value) {
    sum.add(label, value, Origin::DukeElectorKing);
}

inline void addOurs(Explained& sum, std::string_view label, int value) {
    sum.add(label, value, Origin::Ours);
}

/// Adds an objection, or any other line, if it holds.
void addIf(std::vector<std::string>& lines, bool holds, std::string line);

} // namespace hmr
