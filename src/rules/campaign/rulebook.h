#pragma once

#include "core/shared.h"
#include "core/wording.h"
#include "rules/character/character_rules.h"

namespace hmr {

/// Every table in `data/`, typed and read-only.
struct Rulebook {
    CharacterRules character;
    Phrases phrases;
};

/// The switches that a campaign can set. Each is off as the rules are written.
struct HouseRules {
    bool masterDieLast = false;
    bool operator==(const HouseRules&) const = default;
};

/// The rulebook as one campaign's house rules leave it.
class RulesInForce {
public:
    RulesInForce() = default;
    RulesInForce(Shared<Rulebook> printed, HouseRules house);

    const Rulebook* operator->() const { return &*inForce_; }

    const HouseRules& house() const { return house_; }

    RulesInForce with(HouseRules house) const { return {printed_, house}; }

    bool operator==(const RulesInForce& other) const { return house_ == other.house_; }

private:
    Shared<Rulebook> printed_;
    HouseRules house_;
    Shared<Rulebook> inForce_;
};

} // namespace hmr
