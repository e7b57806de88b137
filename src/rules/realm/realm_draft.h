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

/// A read-only view of a realm campaign and its rules.
struct RealmView {
    const Theatre& theatre;
    const RealmRules& rules;

    const Atlas& atlas() const { return *theatre.atlas; }

    const Area& area(AreaId id) const { return byId(atlas().areas, id); }

    const Realm& realm(RealmId id) const { return byId(theatre.realms, id); }

    const FieldArmy& army(FieldArmyId id) const { return byId(theatre.armies, id); }

    /// Returns the province, or null if there is none.
    const Province* province(std::optional<ProvinceId> id) const {
        return id ? findById(theatre.provinces, *id) : nullptr;
    }

    std::vector<const Province*> provincesOf(RealmId id) const;
    std::vector<const Area*> areasOf(ProvinceId id) const;
    std::vector<const Area*> citiesOf(ProvinceId id) const;
    /// Returns the army's units that have not been destroyed.
    std::vector<const Corps*> corpsOf(FieldArmyId id) const;
    std::vector<const FieldArmy*> armiesIn(AreaId id) const;
    bool adjoin(ProvinceId a, ProvinceId b) const;

    std::optional<RealmId> ownerOf(const Area& area) const;
    /// Returns the realm that holds the area: the last to cross it, or else its owner.
    std::optional<RealmId> holderOf(const Area& area) const;
    /// True if the area is a fortress on the map, as a capital, or through its province's advantage.
    bool isFortress(const Area& area) const;

    /// Returns the relations between two realms. A realm counts as its own ally.
    Footing footing(RealmId a, RealmId b) const;

    bool friends(RealmId a, std::optional<RealmId> b) const { return b && footing(a, *b) == Footing::Allied; }

    bool foes(RealmId a, std::optional<RealmId> b) const { return b && footing(a, *b) == Footing::War; }

    bool atWar(RealmId id) const;
    bool facesEnemy(RealmId id, AreaId area) const;
    /// True if an enemy of the realm is besieging the area.
    bool besieged(RealmId id, AreaId area) const;
};

/// The part of the campaign that the realm rules may change.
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
    /// Asks the GM a question about `subject`, whose usual answer is yes.
    bool confirms(const std::string& subject, const std::string& question) const;

    /// Drops or clears references to anything that has been removed.
    void tidy() const;
};

/// Returns the prompt of a throw for a realm, province, area, army or ship.
template <class Row>
ThrowPrompt realmThrow(const Row& row, const std::string& what, int dice = 1) {
    return {.key = {std::nullopt, toHex(row.id.bits) + what},
            .name = titleOf(row),
            .what = what,
            .dice = {dice},
            .origin = Origin::DukeElectorKing};
}

/// `addStated` adds a term from the game's text, and `addOurs` adds one that is our ruling.
inline void addStated(Explained& sum, std::string_view label, int value) {
    sum.add(label, value, Origin::DukeElectorKing);
}

inline void addOurs(Explained& sum, std::string_view label, int value) {
    sum.add(label, value, Origin::Ours);
}

} // namespace hmr
