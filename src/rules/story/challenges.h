#pragma once

#include "rules/commands/command.h"

#include <functional>
#include <optional>
#include <string>

// Playing a mission's challenges. The players hear of them only while its note is shown.

namespace hmr {

Command editMission(NoteId id, std::string label, std::function<void(Mission&)> change);

/// Shows the players the mission's note, and takes the party to its place.
void beginMission(Campaign& campaign, Context& context, NoteId id);
void rollForChallenge(Campaign& campaign, Context& context, NoteId id, ChallengeId challenge,
                      const RollPlan& plan);

/// Puts the challenge's fight, skirmish or game of cards on the table. One that has gone is prepared afresh.
void takeUpChallenge(Campaign& campaign, Context& context, NoteId id, ChallengeId challenge);

/// Rules the challenge won or lost or, with no result, opens it again.
void ruleOnChallenge(Campaign& campaign, Context& context, NoteId id, ChallengeId challenge,
                     std::optional<bool> won);

// Each of these ends what is on the table, and decides any challenge that it was played for.
void closeFight(Campaign& campaign, Context& context);
void closeCards(Campaign& campaign, Context& context);
Command withChallengesJudged(Command skirmishStep);

/// Logs an event of the mission, in secret unless its note is shown.
void tellOf(const Note& mission, Event event, Context& context);

/// Ends the mission, and applies all of its reward or its penalty in one step.
void settleMission(Campaign& campaign, Context& context, NoteId id, bool achieved, Origin origin);

} // namespace hmr
