#pragma once

#include "storage/exchange/foundry_node.h"
#include "storage/exchange/intake.h"
#include "storage/exchange/known_people.h"

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace hmr::storage {

/// Foundry's name for each of a man's locations, and ours.
inline constexpr std::array<std::pair<std::string_view, std::string_view>, 6> foundryLocations{
    {{"head", "head"},
     {"torso", "torso"},
     {"armL", "left_arm"},
     {"armR", "right_arm"},
     {"legL", "left_leg"},
     {"legR", "right_leg"}}};

/// The state of a Foundry import: what has been read so far, and the rules that it has added to.
class FoundryImport {
public:
    explicit FoundryImport(const Campaign& into)
        : campaign(into), people(into), intake{.house = into.rules.house()}, rules_(into.rules) {}

    /// The returned reference lasts until the next row is added.
    const CharacterRules& rules() const { return rules_->character; }

    /// Records something that could not be imported, under the name of its owner.
    void leaveOut(const std::string& what) { intake.leftOut.push_back(owner + ": " + what); }

    /// Notes something that the export does not settle, and that the GM should look at.
    void check(const std::string& what) { intake.checks.push_back(owner + ": " + what); }

    /// Lists every field of the actor or item that nothing has read. `item` names an item of the owner's.
    void leaveOutUnread(const FoundryNode& node, const std::string& item = "");

    /// Returns the value held to the range, with a note if that changed it.
    int within(int value, int low, int high, const std::string& what);

    /// Adds a row to one of the campaign's tables, unless it has the very same, and returns its id.
    std::string addRow(std::string_view table, const Json& row, std::string_view what);

    enum class SkillFor { Anyone, Creatures };

    /// Returns the skill of that name that goes with that stat and needs no speciality, adding it if need be.
    SkillId skillRolledWith(const std::string& name, Stat stat, SkillFor whom);

    const Campaign& campaign;
    const KnownPeople people;
    Intake intake;
    std::string owner;

private:
    RulesInForce rules_;
};

void takeCharacter(FoundryImport& import, const FoundryNode& actor);
void takeCreature(FoundryImport& import, const FoundryNode& system);

/// Gives the character any of the items that he lacks. `weaponSkills` are his custom skills, by the key of
/// their labels.
void takeItems(FoundryImport& import, Character& character, const FoundryNode& items,
               const std::map<std::string, SkillId>& weaponSkills);
void takeWound(FoundryImport& import, Character& character, const LocationId& location,
               const FoundryNode& node);

/// Returns the weapon of that name that the campaign has, or else adds the item as a new one. `skill` is the
/// wielder's own skill that its pool names, if he has one.
WeaponId takeWeapon(FoundryImport& import, const std::string& name, const FoundryNode& system,
                    const std::optional<SkillId>& skill = {});

/// Adds a creature's or a mob's own attack.
WeaponId takeAttack(FoundryImport& import, const std::string& name, const SkillId& skill,
                    const FoundryNode& damage, const std::string& note);

} // namespace hmr::storage
