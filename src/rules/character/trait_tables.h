#pragma once

#include "core/explained.h"
#include "rules/character/keys.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace hmr {

struct SkillInfo {
    /// `Always` is on every sheet, `Trained` only once he has it, and `Named` needs a speciality.
    enum class Listed { Always, Trained, Named };

    SkillId id;
    std::string name;
    /// Other ways in which an import may write the skill's name.
    std::vector<std::string> spellings;
    Stat stat = Stat::Body;
    Listed listed = Listed::Always;
    std::string use;
    /// Specialities to suggest.
    std::vector<std::string> examples;
    /// If true, the skill is offered only in a campaign that has Reign's sorcery.
    bool sorcery = false;
    bool retired = false;
};

/// Bonus dice in a situation. The app knows which skills fit; whether the situation does is for the table.
struct Bonus {
    int dice = 0;
    /// The skills that the bonus fits. Empty means any skill.
    std::vector<SkillId> skills;
    std::string when;
    /// If true, the bonus helps those who obey its holder, and not the holder himself.
    bool forOthers = false;
    /// The rule that claims the bonus without asking, such as "collapse".
    std::string occasion;
    /// If true, `dice` is for each level of the Advantage.
    bool perLevel = false;

    int diceAt(int level) const { return perLevel ? dice * level : dice; }
};

struct AdvantageInfo {
    struct Reroll {
        /// Empty means any roll.
        std::vector<SkillId> skills;
        int xp = 0;
        /// The most rerolls in one game session, or 0 for no limit.
        int perSession = 0;
    };

    struct Gift {
        int reputations = 0;
        int dice = 0;
        std::string nature;
    };

    AdvantageId id;
    std::string name;
    Origin origin = Origin::Article;
    /// The whole cost at each level.
    std::vector<int> costs;
    std::string effect;
    /// What the player should write in, if anything.
    std::string asks;
    std::vector<Bonus> bonuses;
    std::map<LocationId, int> boxes;
    std::optional<Reroll> reroll;
    std::optional<Gift> gift;
    /// The XP taken off each level of the skill that the player writes in.
    int skillDiscount = 0;
    /// If true, the campaign no longer offers this Advantage. Characters who have it keep it.
    bool retired = false;
};

struct ProblemInfo {
    ProblemId id;
    std::string name;
    Origin origin = Origin::Article;
    std::string effect;
    bool unfitForOfficers = false;
    bool retired = false;
};

enum class RankClass { Enlisted, Nco, Volunteer, Officer };

struct RankInfo {
    RankId id;
    std::string name;
    /// The forms of the rank that go before a name, on the sheet and in lists.
    std::string title;
    std::string shortTitle;
    /// Other ways in which the rank is typed.
    std::vector<std::string> spellings;
    RankClass rankClass = RankClass::Enlisted;
    bool sergeant = false;
};

struct NationInfo {
    NationId id;
    std::string name;
    std::string language;
    std::vector<std::string> men;
    std::vector<std::string> women;
    std::vector<std::string> surnames;
    /// Words that follow a surname, in lower case and without stops.
    std::vector<std::string> suffixes;
    /// The weapons that its troops are issued in place of a troop type's usual ones.
    std::map<WeaponId, WeaponId> issues;
};

} // namespace hmr
