#pragma once

#include "core/ids.h"
#include "rules/character/keys.h"
#include "rules/reputation/reputation.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hmr {

/// The five Qualities.
enum class Quality { Might, Treasure, Influence, Territory, Sovereignty };

inline constexpr std::array allQualities{Quality::Might, Quality::Treasure, Quality::Influence,
                                         Quality::Territory, Quality::Sovereignty};

constexpr std::string_view nameOf(Quality quality) {
    constexpr std::array<std::string_view, allQualities.size()> names{"Might", "Treasure", "Influence",
                                                                      "Territory", "Sovereignty"};
    return names.at(static_cast<std::size_t>(quality));
}

/// One Quality, and what this month has done to it.
struct Rating {
    int lasting = 0;
    /// Points lost until the month ends, through use or through attacks that wear the Quality down.
    int used = 0;
    /// The temporary bonus for this month, and the bonus already won for next month.
    int boost = 0;
    int nextBoost = 0;

    int now() const { return std::max(0, lasting + boost - used); }

    void setNow(int level) {
        boost = std::max(boost, level - lasting);
        used = lasting + boost - level;
    }

    bool operator==(const Rating&) const = default;
};

using AssetId = Id<struct AssetTag>;
using GoalId = Id<struct GoalTag>;
using MemberId = Id<struct MemberTag>;

struct Asset {
    AssetId id;
    std::string name;
    /// The narrow case in which the Asset helps.
    std::string when;
    /// If true, the Asset gives a larger bonus, but only once.
    bool once = false;
    bool spent = false;
    bool operator==(const Asset&) const = default;
};

struct Goal {
    GoalId id;
    std::string text;
    bool won = false;
    bool operator==(const Goal&) const = default;
};

/// A man on the muster roll. One who has a sheet takes his name and rank from it.
struct Member {
    MemberId id;
    std::optional<CharacterId> character;
    std::string name;
    std::optional<RankId> rank;
    std::string remarks;
    bool operator==(const Member&) const = default;
};

/// Dice that a skirmish has won or lost for a Company's next roll.
struct Carried {
    std::string from;
    int dice = 0;
    bool operator==(const Carried&) const = default;
};

struct Company {
    enum class Fate { Standing, Dissolved, Conquered, Merged };

    CompanyId id;
    std::string name;
    /// If true, the players roll this Company's dice. The app rolls for other Companies, and logs them as
    /// secret.
    bool players = false;
    /// If true, the players know this Company's name and Qualities although it is not theirs.
    bool shown = false;
    Fate fate = Fate::Standing;
    std::map<Quality, Rating> qualities;
    /// Whether the Company has had its lasting raise this month, and how many points it has lost to attacks.
    bool raised = false;
    int lost = 0;
    std::optional<Carried> carried;
    std::vector<Asset> assets;
    std::vector<Goal> goals;
    std::vector<Member> members;
    std::vector<Reputation> reputations;

    Rating rating(Quality quality) const {
        return qualities.contains(quality) ? qualities.at(quality) : Rating{};
    }

    bool operator==(const Company&) const = default;
};

using Companies = std::vector<Company>;

inline bool knownToPlayers(const Company& company) {
    return company.players || company.shown;
}

std::string titleOf(const Company& company);

/// Returns the sum of the Company's lasting Qualities.
int sizeOf(const Company& company);

std::string_view nameOf(Company::Fate fate);

} // namespace hmr
