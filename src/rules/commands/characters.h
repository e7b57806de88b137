#pragma once

#include "rules/character/roll_plan.h"
#include "rules/commands/command.h"

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hmr {

using CharacterEdit = std::function<void(Character&, const CharacterRules&)>;

Command renameCampaign(std::string name);
Command setHouseRules(HouseRules house);

/// Edits of the same `field` in a row undo as one.
Command editWitchery(std::function<void(Witchery&)> change, std::string field = {});

/// Drops all but the newest entries, once an archive holds the rest.
Command trimLog(int keep, std::string archiveName);

Command addCharacter(CharacterId id, Role role);
Command addCreature(CharacterId id, CreatureId kind);
Command duplicateCharacter(CharacterId original, CharacterId copy);
Command removeCharacter(CharacterId id);

/// Any change to one sheet. Edits of the same `field` in a row undo as one.
Command editCharacter(CharacterId id, std::string label, CharacterEdit edit, std::string_view field = {});
Command rollCharacter(CharacterId id);
Command setPortrait(CharacterId id, std::optional<PictureId> picture, Shared<std::string> bytes = {});
Command awardXp(CharacterId id, int amount, const std::string& reason);
Command grantPoints(CharacterId id, int points, const std::string& reason);

Command rollDice(RollPlan plan, std::string label);
Command breachHonour(CharacterId id, std::vector<ReputationId> reputations);

/// Sets how many of the Reputation's dice are damaged, as a ruling by the GM.
Command setReputationDamage(CharacterId id, ReputationId reputation, int damaged);
Command setReputationRating(CharacterId id, ReputationId reputation, int rating);

/// Sets whom the Reputation is with. A name that matches exactly one other character or Company links to it.
Command setReputationParty(CharacterId id, ReputationId reputation, std::string party);

} // namespace hmr
