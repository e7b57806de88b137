#pragma once

#include "core/shared.h"
#include "core/wording.h"
#include "rules/battle/battle_rules.h"
#include "rules/campaign/disclosure_rules.h"
#include "rules/campaign/house_rules.h"
#include "rules/campaign/rule_text.h"
#include "rules/campaign/war_figures.h"
#include "rules/character/character_rules.h"
#include "rules/combat/combat_rules.h"
#include "rules/company/company_rules.h"
#include "rules/gambling/card_table.h"
#include "rules/journal/chronicle.h"
#include "rules/journal/story_tables.h"
#include "rules/realm/peninsula.h"
#include "rules/realm/realm_rules.h"
#include "rules/regiment/regiment_rules.h"
#include "rules/skirmish/skirmish_rules.h"
#include "rules/warband/warband_rules.h"

#include <map>
#include <string>
#include <utility>
#include <vector>

namespace hmr {

/// Every table in `data/`, typed and read-only.
struct Rulebook {
    CharacterRules character;
    CombatRules combat;
    GamblingRules gambling;
    SkirmishRules skirmish;
    CompanyRules company;
    JournalRules journal;
    StoryTables story;
    DisclosureRules disclosure;
    RegimentRules regiment;
    BattleRules battle;
    WarbandRules warband;
    RealmRules realm;
    Shared<Peninsula> peninsula;
    WarFigures war;
    /// The companion games' figures as the reference quotes them, by table and name: "careers.horse_price".
    std::map<std::string, std::string> figures;
    std::vector<RuleText> reference;
    Phrases phrases;
};

/// The rulebook as one campaign's house rules leave it.
class RulesInForce {
public:
    RulesInForce() = default;
    /// `printed` already has the changes in `house.tables`.
    RulesInForce(Shared<Rulebook> printed, HouseRules house);

    const Rulebook* operator->() const { return &*inForce_; }

    const HouseRules& house() const { return house_; }

    /// Returns a copy with different switches and magic settings, and the same tables.
    RulesInForce with(HouseRules house) const {
        house.tables = house_.tables;
        return {printed_, std::move(house)};
    }

    /// Returns the same rules, but with only these changes to save or send.
    RulesInForce listingOnly(TableEdits tables) const {
        RulesInForce rules = *this;
        rules.house_.tables = std::move(tables);
        return rules;
    }

    const Rulebook& operator*() const { return *inForce_; }

    bool operator==(const RulesInForce& other) const { return house_ == other.house_; }

private:
    Shared<Rulebook> printed_;
    HouseRules house_;
    Shared<Rulebook> inForce_;
};

} // namespace hmr
