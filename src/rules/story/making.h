#pragma once

#include "rules/commands/command.h"

#include <optional>
#include <string>
#include <utility>

// Making people, places and missions from the tables. All that is made is secret at first.

namespace hmr {

/// What the GM has said of a new person. The app picks the rest.
struct PersonWanted {
    std::optional<PersonKindId> kind;
    std::optional<NationId> nation;
    std::optional<Sex> sex;
    std::string name;
    /// A Reputation that is to be with him, and who holds it.
    std::optional<std::pair<CharacterId, ReputationId>> reputation;
};

Command makePerson(PersonWanted wanted);

Command rollPerson();
Command rollPlace();

/// Makes a mission's note, with its people, its place and its fights.
Command rollMission();

} // namespace hmr
