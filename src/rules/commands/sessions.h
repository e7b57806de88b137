#pragma once

#include "rules/character/advancement.h"
#include "rules/commands/command.h"
#include "rules/journal/note.h"

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace hmr {

// Evenings of play, and what the characters gain by them.

/// Returns the number of the open game session, or of the one that Start would begin.
int sessionToPlay(const Clock& clock);

Command startSession();

/// XP that can be claimed once per game session, for a Problem or, if none is named, for a dulled sword
/// bayonet.
struct Claim {
    CharacterId who;
    std::optional<decltype(Problem::id)> problem;
    bool operator==(const Claim&) const = default;
};

struct ClaimOffer {
    Claim id;
    std::string name;
    int xp = 0;
    bool paid = false;
};

std::vector<ClaimOffer> claimsOf(const Campaign& campaign, const Character& character);

struct Awards {
    std::map<CharacterId, int> xp;
    std::string reason;
    std::vector<Claim> claims;
};

Command award(Awards awards);

/// Logs an event of this kind with the game session's number, time and place.
void saySession(const Campaign& campaign, Context& context, std::string_view kind);

/// Buys an advance with XP. If `free` gives a reason, the advance costs nothing.
Command buyAdvance(CharacterId who, Advance what, std::optional<std::string> free);
Command learnSpell(CharacterId who, Spell spell, std::optional<std::string> free);

/// Money for the party: so much a share, or a sum to divide by shares.
struct Payment {
    Money amount;
    bool divided = false;
    std::vector<std::pair<CharacterId, int>> shares;
    std::string reason;
};

/// Returns each man's payout, in the order of the shares. A divided sum is paid to the penny.
Result<std::vector<Money>> payoutsOf(const Payment& payment);
Command pay(Payment payment);

} // namespace hmr
