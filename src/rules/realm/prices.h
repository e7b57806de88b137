#pragma once

#include "rules/realm/provinces.h"

#include <array>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace hmr {

inline constexpr std::array allBranches{Branch::Line,         Branch::Skirmishers,  Branch::MediumCavalry,
                                        Branch::HeavyCavalry, Branch::LightCavalry, Branch::Battery,
                                        Branch::NavalBattery, Branch::Sappers,      Branch::Pioneers};
inline constexpr std::array allCalibres{Calibre::Mortars, Calibre::VeryLight, Calibre::Light,
                                        Calibre::Field,   Calibre::Heavy,     Calibre::Siege};

/// The range in which a unit's figures may be set, whether or not the rules allow them.
inline constexpr int leastUnitMorale = 4;
inline constexpr int mostUnitMorale = 7;
inline constexpr int mostUnitStrength = 9;

std::string_view nameOf(Calibre calibre);

/// Something that a unit may be bought with.
struct CorpsOption {
    bool Corps::* flag = nullptr;
    std::string_view name;
};

std::vector<CorpsOption> optionsFor(Branch branch);
/// Returns the unit's options, such as "Field, horse artillery".
std::string optionsText(const Corps& corps);

/// Returns the unit's price with all its options. A unit that was not bought costs nothing.
Explained priceOf(const Corps& corps, const RealmFigures& figures);

struct Account {
    Explained yield;
    /// The points spent. Overspending of any other kind of points also counts as special points spent.
    Explained spent;
};

std::map<Purse, Account> accountsOf(const RealmView& view, const Province& province);

/// Returns the reasons why the unit is not a legal one, whatever it costs.
Objections faultsOf(const RealmView& view, const Corps& corps);
/// Returns the reasons why a realm's forces are not legal: every unit, ship, purse and limit.
Objections faultsInForces(const RealmView& view, RealmId id);

/// Does `change`, and asks the GM to allow any fault that it brings into that realm's forces.
void muster(const RealmDraft& draft, RealmId id, const std::function<void()>& change);
/// Returns a unit as it is first bought, before any option is added.
Corps plainCorps(Branch branch);
void buyCorps(const RealmDraft& draft, CorpsId id, ProvinceId home, Branch branch);
/// Sets the unit's morale, and adds battalion guns if that morale requires them.
void setMorale(Corps& corps, int morale);

} // namespace hmr
