#pragma once

#include "rules/campaign/command.h"
#include "rules/character/roll_plan.h"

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

/// The GM sets how many of its dice are damaged.
Command setReputationDamage(CharacterId id, ReputationId reputation, int damaged);
Command setReputationRating(CharacterId id, ReputationId reputation, int rating);

/// Says whom it is with. A name that belongs to just one other character, or one Company, links to it.
Command setReputationParty(CharacterId id, ReputationId reputation, std::string party);

} // namespace hmr
