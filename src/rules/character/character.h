#pragma once

#include "core/shared.h"
#include "rules/character/condition.h"
#include "rules/character/keys.h"
#include "rules/character/magician.h"
#include "rules/character/money.h"
#include "rules/character/service.h"
#include "rules/reputation/reputation.h"

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace hmr {

enum class Sex { Male, Female };

/// An `Enemy` is a numbered copy of a template, who lasts only as long as his fight.
enum class Role { Party, Other, Enemy, Retired };
inline constexpr std::array allRoles{Role::Party, Role::Other, Role::Enemy, Role::Retired};

/// True if the role is neither retired nor a temporary enemy.
constexpr bool onStrength(Role role) {
    return role == Role::Party || role == Role::Other;
}

/// Which limits a character is held to: those of creation until he is `InPlay`.
enum class Stage { Building, Ready, InPlay };

/// The most that any stat, skill, Advantage or Reputation can be set to, even by the GM.
constexpr int highestRating = 10;
constexpr int mostPoints = 9999;

struct Training {
    SkillRef ref;
    int level = 0;
    bool master = false;
    bool operator==(const Training&) const = default;
};

struct Advantage {
    AdvantageId id;
    int level = 1;
    /// The cause, the patron, the secret: whatever the player writes in.
    std::string detail;
    bool operator==(const Advantage&) const = default;
};

struct Problem {
    Id<struct OwnProblemTag> id;
    /// None for a Problem of the player's own.
    std::optional<ProblemId> kind;
    std::string detail;
    /// The game session in which the Problem last paid.
    std::optional<int> paidIn;
    bool operator==(const Problem&) const = default;
};

using ArmId = Id<struct ArmTag>;

struct Arm {
    ArmId id;
    WeaponId weapon;
    bool broken = false;
    /// The game session for which the weapon is too dull to kill.
    std::optional<int> dulledIn;
    bool operator==(const Arm&) const = default;
};

struct Wound {
    int shock = 0;
    int killing = 0;
    bool operator==(const Wound&) const = default;
};

/// XP awarded, or spent if negative.
struct XpEntry {
    Id<struct XpTag> id;
    int amount = 0;
    std::string reason;
    bool operator==(const XpEntry&) const = default;
};

/// Points that the GM gave free, outside the budget.
struct Grant {
    Id<struct GrantTag> id;
    int points = 0;
    std::string reason;
    bool operator==(const Grant&) const = default;
};

/// What the GM needs to play someone whom the party meets. It is all secret.
struct Persona {
    /// What he is, such as "Abbess".
    std::string kind;
    std::string look;
    std::string manner;
    std::string want;
    std::string secret;
    bool operator==(const Persona&) const = default;
};

struct Character {
    CharacterId id;
    std::string name;
    Role role = Role::Party;
    /// True if his player is away, so he is left out of new fights and the party's rolls.
    bool absent = false;
    /// If true, the players know this character's name although he is not in the party.
    bool shown = false;
    Stage stage = Stage::Building;
    int budget = 0;
    Sex sex = Sex::Male;
    std::optional<NationId> nation;
    std::string nativeLanguage;
    std::optional<RankId> rank;
    std::optional<TroopId> troop;
    std::string regiment;

    std::map<Stat, int> stats;

    std::vector<Training> skills;
    std::vector<Advantage> advantages;
    std::vector<Problem> problems;
    std::vector<Reputation> reputations;

    std::vector<Arm> arms;
    std::vector<ArmourId> armour;
    std::string kit;
    Money purse;
    /// Unhurt locations are left out.
    std::map<LocationId, Wound> wounds;
    Condition condition;
    std::vector<XpEntry> xp;
    std::vector<Grant> grants;

    std::optional<PictureId> portrait;
    /// The life story that one-roll creation gave him.
    std::string history;
    std::string notes;
    std::string gmNotes;
    /// Held as `Shared`, because few characters have magic and a sheet is copied at every change.
    Shared<Magician> magic;
    /// The kind of creature, if the character is not human. It determines the hit locations.
    std::optional<CreatureId> creature;
    /// His career, if the campaign follows it.
    std::optional<Shared<Service>> service;
    std::optional<Shared<Persona>> persona;

    int stat(Stat which) const { return stats.at(which); }

    bool operator==(const Character&) const = default;
};

/// True once the GM has confirmed his death. Until then, whatever the players see treats him as only down.
inline bool knownDead(const Character& character) {
    return character.condition.ruledDead == true;
}

inline bool isPrisoner(const Character& character) {
    return character.service && (*character.service)->captivity;
}

inline bool knownToPlayers(const Character& character) {
    return character.role == Role::Party || character.shown;
}

} // namespace hmr
