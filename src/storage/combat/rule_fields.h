#pragma once

#include "rules/combat/combat_rules.h"
#include "storage/character/table_fields.h"
#include "storage/combat/ground_fields.h"
#include "storage/reader.h"

namespace hmr::storage {

template <>
inline constexpr std::string_view enumNames<FeatureKind::Look> = "wall hedge house wood stream road";

inline void describe(Reader& io, FeatureKind& kind) {
    describeRow(io, kind);
    io.need("look", kind.look);
    io.field("hides", kind.hides);
    io.field("solid", kind.solid);
    io.field("crossing", kind.crossing, {0, 1000});
}

inline void describe(Reader& io, ReadyGround& ground) {
    describeRow(io, ground);
    io.need("features", ground.features);
}

inline void describe(Reader& io, CombatRules::Movement& movement) {
    io.need("afoot", movement.afoot, {1, 1000});
    io.need("mounted", movement.mounted, {1, 1000});
    io.need("bad_leg", movement.badLeg, {0, 1000});
    io.need("step", movement.step, {0, 1000});
    io.need("reach", movement.reach, {1, 1000});
    io.need("close_behind", movement.closeBehind, {0, 1000});
    io.need("escape", movement.escape, {0, mostYards});
    io.need("lying_hides", movement.lyingHides);
    io.need("crouching_hides", movement.crouchingHides);
}

inline void describe(Reader& io, CombatRules::ChargeBonus& bonus) {
    io.need("width", bonus.width, {2, dieFaces});
    io.need("shock", bonus.shock, aRating);
    io.need("killing", bonus.killing, aRating);
}

inline void describe(Reader& io, CombatRules::Bleeding& bleeding) {
    io.need("width", bleeding.width, aRating);
    io.need("hourly", bleeding.hourly, aRating);
    io.need("every_minute", bleeding.everyMinute, aRating);
    io.need("every_round", bleeding.everyRound, aRating);
    io.need("shock", bleeding.shock, aRating);
}

inline void describe(Reader& io, CombatRules::Gun& gun) {
    io.need("name", gun.name);
    io.need("dice", gun.dice, aFace);
}

inline void describe(Reader& io, CombatRules::Cannon& cannon) {
    io.need("limb_shock", cannon.limbShock, aRating);
    io.need("grape_dice", cannon.grapeDice, {2, 2});
    io.need("grape_hits_on", cannon.grapeHitsOn, aFace);
    io.need("shell_shock", cannon.shellShock, aRating);
    io.need("shell_killing", cannon.shellKilling, aRating);
    io.need("guns", cannon.guns);
}

inline void describe(Reader& io, CombatRules::Mobs& mobs) {
    io.need("most_dice", mobs.mostDice, {1, mostDiceInRoll / 2});
    io.need("widest_set", mobs.widestSet, {3, mostDiceInRoll});
    io.need("usual_threat", mobs.usualThreat, aFace);
    io.need("highest_threat", mobs.highestThreat, aFace);
}

inline void describe(Reader& io, CombatRules::SpellAttack& attack) {
    io.need("shock", attack.shock);
    io.need("killing", attack.killing);
    io.need("killing_extra", attack.killingExtra);
    io.need("piercing_extra", attack.piercingExtra);
}

inline void describe(Reader& io, CombatRules::Infection& infection) {
    io.need("hours", infection.hours, {1, 1000});
    io.need("treated_width", infection.treatedWidth, {2, dieFaces});
    io.need("killing", infection.killing, aFace);
}

inline void describe(Reader& io, CombatRules::Skills& skills) {
    io.need("dodge", skills.dodge);
    io.need("parry", skills.parry);
    io.need("move", skills.move);
    io.need("ride", skills.ride);
    io.need("heal", skills.heal);
    io.need("threaten", skills.threaten);
    io.need("rouse", skills.rouse);
    io.need("steel", skills.steel);
}

inline void describe(Reader& io, CombatRules& rules) {
    io.need("bare_hands", rules.bareHands);
    io.need("skills", rules.skills);
    io.need("close_range_bonus", rules.closeRangeBonus, aRating);
    io.need("long_range_penalty", rules.longRangePenalty, aRating);
    io.need("long_range_armour", rules.longRangeArmour, aRating);
    io.need("defending_armour", rules.defendingArmour, aRating);
    io.need("bayonet_fire_penalty", rules.bayonetFirePenalty, aRating);
    io.need("broken_penalty", rules.brokenPenalty, aRating);
    io.need("display_kill_penalty", rules.displayKillPenalty, aRating);
    io.need("dulled_xp", rules.dulledXp, aRating);
    io.need("mishap_face", rules.mishapFace, {0, dieFaces - 1});
    io.need("maiming_killing", rules.maimingKilling, aFace);
    io.need("maiming_killing_by_house_rule", rules.maimingKillingByHouseRule, aFace);
    io.need("rounds_per_minute", rules.roundsPerMinute, {1, 60});
    io.need("usual_yards", rules.usualYards, {0, 1000});
    io.need("days_to_mend_killing", rules.daysToMendKilling, {1, 365});
    io.need("bleeding", rules.bleeding);
    io.need("cannon", rules.cannon);
    io.need("mobs", rules.mobs);
    io.need("spell_attack", rules.spellAttack);
    io.need("infection", rules.infection);
    io.need("charge", rules.charge);
}

} // namespace hmr::storage
