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

std::string_view nameOf(Calibre calibre);

/// Something that a unit may be bought with.
struct CorpsOption {
    bool Corps::* flag = nullptr;
    std::string_view name;
};

std::vector<CorpsOption> optionsFor(Branch branch);
/// "Field, horse artillery".
std::string optionsText(const Corps& corps);

/// With all its options. Nothing, unless it was bought.
Explained priceOf(const Corps& corps, const RealmFigures& figures);

struct Account {
    Explained yield;
    /// What is spent beyond the yield of any other kind is spent in special points too.
    Explained spent;
};

std::map<Purse, Account> accountsOf(const RealmView& view, const Province& province);

/// Why the unit is not a legal one, whatever it costs.
Objections faultsOf(const RealmView& view, const Corps& corps);
/// Why a realm's forces are not legal: every unit, ship, purse and limit.
Objections faultsInForces(const RealmView& view, RealmId id);

/// Does `change`, and asks the GM to allow any fault that it brings into that realm's forces.
void muster(const RealmDraft& draft, RealmId id, const std::function<void()>& change);
void buyCorps(const RealmDraft& draft, CorpsId id, ProvinceId home, Branch branch);
/// Battalion guns come with the morale that needs them.
void setMorale(Corps& corps, int morale);

} // namespace hmr
