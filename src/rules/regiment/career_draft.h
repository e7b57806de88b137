#pragma once

#include "rules/character/character.h"
#include "rules/character/character_rules.h"
#include "rules/character/roster.h"
#include "rules/dice/throws.h"
#include "rules/regiment/army.h"
#include "rules/regiment/regiment_rules.h"

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace hmr {

/// The part of the campaign that the career rules read.
struct ArmyView {
    const Roster& roster;
    const Army& army;
    Moment now;
    const CharacterRules& characters;
    const RegimentRules& rules;

    std::string nameOf(CharacterId id) const { return shortName(roster.at(id), characters); }

    /// Returns the man's career, or refuses the command if he has none.
    const Service& service(CharacterId id) const;
    /// Returns everyone with a career who is alive and in play.
    std::vector<CharacterId> serving() const;
    const Summer& summer() const;
};

/// The part of the campaign that the career rules may change.
struct CareerDraft {
    Roster& roster;
    Army& army;
    Moment now;
    const CharacterRules& characters;
    const RegimentRules& rules;
    Context& context;

    ArmyView view() const { return {roster, army, now, characters, rules}; }

    Summer& summer() const;
    void edit(CharacterId id, const std::function<void(Service&)>& change) const;
    void say(std::string_view kind, CharacterId id, Event event = {.origin = Origin::Tables}) const;
    /// Writes a line in his service record, and logs it.
    void record(CharacterId id, const std::string& text, Origin origin = Origin::Tables) const;
    /// Adds to his purse, or takes from it.
    void credit(CharacterId id, int crowns) const;
    /// Returns the prompt for a throw by this man, without any odds.
    ThrowPrompt throwOf(CharacterId id, const std::string& what, int dice = 1) const;
    /// Asks the GM a question about this man, which his own player may not answer. Answers count from 1.
    int askAbout(CharacterId id, const std::string& why, std::string question,
                 const std::vector<std::string>& answers, int preset = 1) const;
    /// Rolls an even chance for this man, and returns whether it came up.
    bool evenChance(CharacterId id, const std::string& what) const;
};

/// Returns the character's career, or null if he has none.
const Service* serviceOf(const Character& character);
/// Returns the whole crowns in his purse.
int crownsOf(const Character& character);
/// Returns the amount in crowns and pounds, such as "120 crowns (£30)".
std::string crownsText(int crowns);

} // namespace hmr
