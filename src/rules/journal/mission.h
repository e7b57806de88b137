#pragma once

#include "rules/character/called_roll.h"

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Missions are our own rule. The idea of them is from Duty & Honour, by Neil Gow.

namespace hmr {

using NoteId = Id<struct NoteTag>;
using ChallengeId = Id<struct ChallengeTag>;

struct Challenge {
    enum class Kind { Roll, Fight, Skirmish, Cards };

    ChallengeId id;
    Kind kind = Kind::Roll;
    /// What must be done, such as "Find the ford".
    std::string title;
    /// Each kind uses one of these four. What one refers to may since have gone.
    std::optional<CalledRoll> roll;
    std::optional<FightId> fight;
    std::optional<SkirmishId> skirmish;
    std::optional<CharacterId> opponent;
    /// The note that the GM reads before it.
    std::optional<NoteId> scene;
    /// If true, the mission is not achieved without this challenge, and fails with it.
    bool decisive = false;
    /// True while the card table is playing for it.
    bool dealt = false;
    std::optional<bool> won;
    bool operator==(const Challenge&) const = default;
};

/// A mission's reward or penalty. A penalty's figures are negative.
struct Stakes {
    /// What each man gains, and a sum that they share.
    int xp = 0;
    Money money;
    /// Dice gained or damaged in a Reputation with `party`, which is made if he has none.
    int dice = 0;
    std::string party;
    std::optional<CharacterId> person;
    std::string nature;
    /// The one man whose Reputation it is, or none for each.
    std::optional<CharacterId> holder;
    /// True if `party` is one person, though he may have no sheet.
    bool personal = false;
    bool operator==(const Stakes&) const = default;
};

struct Mission {
    /// The one man whose mission it is, or none for the party.
    std::optional<CharacterId> owner;
    std::string goal;
    /// Where it takes them, such as "the mill at Grijó".
    std::string place;
    std::vector<Challenge> challenges;
    /// How many challenges won achieve it, and how many lost fail it. With none, it is more than half.
    std::optional<int> toWin;
    std::optional<int> toLose;
    Stakes reward;
    Stakes penalty;
    bool begun = false;
    /// How it ended, once its reward or penalty has been applied.
    std::optional<bool> achieved;
    bool operator==(const Mission&) const = default;
};

inline constexpr std::array allChallengeKinds{Challenge::Kind::Roll, Challenge::Kind::Fight,
                                              Challenge::Kind::Skirmish, Challenge::Kind::Cards};

int winsNeeded(const Mission& mission);
int lossesToFail(const Mission& mission);

/// Returns whether the challenges so far achieve the mission or fail it, or none if they do neither.
std::optional<bool> verdictOn(const Mission& mission);

/// Returns the first challenge that is neither won nor lost, or null.
const Challenge* nextChallenge(const Mission& mission);

/// Returns how many challenges are won and lost, and how many would decide the mission.
std::string progressOf(const Mission& mission);
std::string_view nameOf(Challenge::Kind kind);

} // namespace hmr
