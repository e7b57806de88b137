#pragma once

#include "core/log.h"
#include "core/report.h"
#include "rules/battle/battle.h"
#include "rules/campaign/rulebook.h"
#include "rules/character/lineage.h"
#include "rules/character/roster.h"
#include "rules/combat/fight.h"
#include "rules/journal/note.h"
#include "rules/realm/theatre.h"
#include "rules/regiment/army.h"
#include "rules/skirmish/skirmish.h"
#include "rules/warband/warband.h"

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace hmr {

/// What a file holds: a GM's campaign, one player's character, only house rules, or one adventure.
enum class FileKind { Campaign, Character, Rules, Adventure };

/// The bytes of image files, by the hash of each.
using Pictures = std::map<PictureId, Shared<std::string>>;

/// All that is saved. Commands change a copy, which shares whatever they leave alone.
struct Campaign {
    FileKind kind = FileKind::Campaign;
    std::string name;
    RulesInForce rules;
    std::uint64_t diceSeed = 0;
    Clock clock;
    /// Where the party is, such as "the mill at Grijó". It is empty until the GM says.
    std::string whereabouts;
    /// The town on the map that the party is at or near.
    std::optional<TownId> town;
    /// If true, the events of the real war show as their days come.
    bool historyShown = false;
    Roster roster;
    Shared<Combat> combat;
    Shared<Skirmishes> skirmishes;
    Shared<CardTable> cards;
    Shared<Companies> companies;
    Shared<Journal> journal;
    Shared<Army> army;
    Shared<std::vector<Battle>> battles;
    Shared<Warbands> warbands;
    Shared<Theatre> theatre;
    Shared<Handover> handover;
    Pictures pictures;
    Log log;
    bool operator==(const Campaign&) const = default;
};

Campaign newCampaign(const Shared<Rulebook>& rulebook, std::uint64_t seed);

/// Returns a player's file, holding one character yet to be built.
Campaign newCharacterFile(const Shared<Rulebook>& rulebook, std::uint64_t seed);

/// Refuses the command in a player's file.
void requireCampaign(const Campaign& campaign);
/// Takes the character out of every fight and skirmish.
void withdraw(Campaign& campaign, CharacterId id);

/// Applies `change` to every Reputation with this Company. Its flag is true if the players know the holder.
void editReputationsWith(Campaign& campaign, CompanyId id,
                         const std::function<void(Reputation&, bool)>& change);

/// Returns the campaign's name, or that of a player's character.
std::string titleOf(const Campaign& campaign);

/// Returns every warning on every character and on the party, each as a sentence.
std::vector<std::string> allWarnings(const Campaign& campaign);
void dropUnusedPictures(Campaign& campaign);

} // namespace hmr
