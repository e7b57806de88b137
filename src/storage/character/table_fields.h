#pragma once

#include "core/text.h"
#include "rules/character/arms.h"
#include "storage/character/character_fields.h"
#include "storage/log/log_fields.h"
#include "storage/reader.h"

#include <string>
#include <string_view>

namespace hmr::storage {

template <>
inline constexpr std::string_view enumNames<SkillInfo::Listed> = "always trained named";
template <>
inline constexpr std::string_view enumNames<RankClass> = "enlisted nco volunteer officer";
template <>
inline constexpr std::string_view enumNames<LocationInfo::Kind> = "limb torso head";
template <>
inline constexpr std::string_view enumNames<FigurePart::LabelSide> = "inside left right below";

template <>
inline constexpr std::string_view enumNames<WeaponInfo::Grip> = "any fixed unfixed";

constexpr Bounds someDice{-10, 10};

template <>
struct Form<Amount> {
    using Stored = std::string;

    static Result<Amount> load(const Stored& given) {
        const std::string text = replaced(replaced(given, " ", ""), "w", "W");
        if (text == "W") {
            return Amount{.byWidth = true};
        }
        const bool byWidth = text.starts_with("W+");
        const auto plus = wholeNumber(std::string_view(text).substr(byWidth ? 2 : 0));
        if (!plus || *plus < 0 || *plus > 100) {
            return Error{excerpt(text), "expected damage such as W, W+2 or 1"};
        }
        return Amount{byWidth, *plus};
    }
};

inline void describe(Reader& io, DiceRules& rules) {
    io.need("most_dice", rules.mostDice, {2, mostDiceInRoll / 2});
    io.need("extra_action_penalty", rules.extraActionPenalty, aRating);
    io.need("called_shot_penalty", rules.calledShotPenalty, aRating);
    io.need("aim_bonus", rules.aimBonus, aRating);
    io.need("most_aim_bonus", rules.mostAimBonus, aRating);
}

inline void describe(Reader& io, ReputationRules& rules) {
    io.need("most_dice", rules.mostDice, aRating);
    io.need("repair_difficulty", rules.repairDifficulty, aRating);
    io.need("crisis_repair", rules.crisisRepair, {1, highestRating});
    io.need("stranger_penalty", rules.strangerPenalty, aRating);
    io.need("hindrance_penalty", rules.hindrancePenalty, aRating);
    io.need("disavowal_harm", rules.disavowalHarm, aRating);
    io.need("breach_harm", rules.breachHarm, aRating);
}

inline void describe(Reader& io, StatAndSkill& roll) {
    io.need("stat", roll.stat);
    io.need("skill", roll.skill);
}

inline void describe(Reader& io, NamedRolls& rolls) {
    io.need("language", rolls.language);
    io.need("brawl", rolls.brawl);
    io.need("sorcery", rolls.sorcery);
    io.need("personal_repair", rolls.personalRepair);
    io.need("institutional_repair", rolls.institutionalRepair);
    io.need("collapse", rolls.collapse);
    io.need("bleeding", rolls.bleeding);
}

inline void describe(Reader& io, Burdens& burdens) {
    io.need("dazed_penalty", burdens.dazedPenalty, aRating);
    io.need("fever_penalty", burdens.feverPenalty, aRating);
    io.need("infection_difficulty", burdens.infectionDifficulty, aFace);
    io.need("medium_armour_difficulty", burdens.mediumArmourDifficulty, aFace);
    io.need("hampered_skills", burdens.hamperedSkills);
}

inline void describe(Reader& io, SkillInfo& skill) {
    describeRow(io, skill);
    io.field("spellings", skill.spellings);
    io.need("stat", skill.stat);
    io.field("listed", skill.listed);
    io.field("use", skill.use);
    io.field("examples", skill.examples);
    io.field("sorcery", skill.sorcery);
}

inline void describe(Reader& io, Bonus& bonus) {
    io.need("dice", bonus.dice, someDice);
    io.field("skills", bonus.skills);
    io.field("when", bonus.when);
    io.field("for_others", bonus.forOthers);
    io.field("occasion", bonus.occasion);
    io.field("per_level", bonus.perLevel);
}

inline void describe(Reader& io, AdvantageInfo::Reroll& reroll) {
    io.field("skills", reroll.skills);
    io.need("xp", reroll.xp, {0, mostPoints});
    io.field("per_session", reroll.perSession, aRating);
}

inline void describe(Reader& io, AdvantageInfo::Gift& gift) {
    io.need("reputations", gift.reputations, aRating);
    io.need("dice", gift.dice, aRating);
    io.need("nature", gift.nature);
}

inline void describe(Reader& io, AdvantageInfo& advantage) {
    describeRow(io, advantage);
    io.need("origin", advantage.origin);
    io.need("costs", advantage.costs, {0, mostPoints});
    io.field("effect", advantage.effect);
    io.field("asks", advantage.asks);
    io.field("bonuses", advantage.bonuses);
    io.field("boxes", advantage.boxes, aRating);
    io.field("reroll", advantage.reroll);
    io.field("gift", advantage.gift);
    io.field("skill_discount", advantage.skillDiscount, aRating);
}

inline void describe(Reader& io, ProblemInfo& problem) {
    describeRow(io, problem);
    io.need("origin", problem.origin);
    io.need("effect", problem.effect);
    io.field("unfit_for_officers", problem.unfitForOfficers);
}

inline void describe(Reader& io, RankInfo& rank) {
    describeRow(io, rank);
    io.field("title", rank.title);
    io.field("short_title", rank.shortTitle);
    io.field("spellings", rank.spellings);
    io.need("class", rank.rankClass);
    io.field("sergeant", rank.sergeant);
}

inline void describe(Reader& io, NationInfo& nation) {
    describeRow(io, nation);
    io.need("language", nation.language);
    io.need("men", nation.men);
    io.need("women", nation.women);
    io.need("surnames", nation.surnames);
    io.field("suffixes", nation.suffixes);
    io.field("issues", nation.issues);
}

inline void describe(Reader& io, WeaponInfo::Ranges& yards) {
    constexpr int farthest = 9999;
    io.need("close", yards.close, {0, farthest});
    io.need("normal", yards.normal, {yards.close, farthest});
    io.need("most", yards.most, {yards.normal, farthest});
}

inline void describe(Reader& io, WeaponInfo::Heavy& heavy) {
    io.need("penalty", heavy.penalty, aRating);
    io.need("body", heavy.body, aRating);
}

inline void describe(Reader& io, WeaponInfo& weapon) {
    describeRow(io, weapon);
    io.need("skills", weapon.skills);
    io.field("shock", weapon.shock);
    io.field("killing", weapon.killing);
    io.field("modifier", weapon.modifier, someDice);
    io.field("yards", weapon.yards);
    io.field("reload", weapon.reload, {0, 20});
    io.field("note", weapon.note);
    io.field("sharp", weapon.sharp);
    io.field("pierces", weapon.pierces);
    io.field("spray", weapon.spray);
    io.field("fragile", weapon.fragile);
    io.field("dulls", weapon.dulls);
    io.field("takes_bayonet", weapon.takesBayonet);
    io.field("grip", weapon.grip);
    io.field("multiple_action_bonus", weapon.multipleActionBonus, aRating);
    io.field("heavy", weapon.heavy);
    io.field("afoot", weapon.afoot);
    io.field("natural", weapon.natural);
    io.field("origin", weapon.origin);
}

inline void describe(Reader& io, ArmourInfo& armour) {
    describeRow(io, armour);
    io.need("rating", armour.rating, aRating);
    io.need("location", armour.location);
    io.field("medium", armour.medium);
    io.field("from_behind", armour.fromBehind);
}

inline void describe(Reader& io, TroopInfo& troop) {
    describeRow(io, troop);
    io.need("weapons", troop.weapons);
    io.field("armour", troop.armour);
}

inline void describe(Reader& io, FigurePart::Frame& frame) {
    io.need("x", frame.x);
    io.need("y", frame.y);
    io.need("width", frame.width);
    io.need("height", frame.height);
}

inline void describe(Reader& io, LocationInfo& location) {
    io.need("id", location.id);
    io.need("name", location.part.name);
    io.need("kind", location.kind);
    io.need("heights", location.heights, aFace);
    io.need("boxes", location.part.boxes, {1, 50});
    io.field("armour", location.armour, aRating);
    io.field("hand", location.hand);
    io.need("columns", location.part.columns, {1, 10});
    io.need("frame", location.part.frame);
    io.need("label", location.part.labelSide);
}

} // namespace hmr::storage
