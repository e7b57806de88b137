#pragma once

#include "storage/exchange/foundry_import.h"

#include <optional>
#include <string>

namespace hmr::storage {

/// Returns the weapon of that name that the campaign has, or else adds the item as a new one. `skill` is the
/// wielder's own skill that its pool names, if he has one.
WeaponId takeWeapon(FoundryImport& import, const std::string& name, const FoundryNode& system,
                    const std::optional<SkillId>& skill = {});

/// Adds a creature's or a mob's own attack.
WeaponId takeAttack(FoundryImport& import, const std::string& name, const SkillId& skill,
                    const FoundryNode& damage, const std::string& note);

} // namespace hmr::storage
