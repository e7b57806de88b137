#pragma once

#include "rules/character/lineage.h"
#include "rules/character/roster.h"
#include "storage/form.h"
#include "storage/magic/spell_fields.h"
#include "storage/regiment/service_fields.h"

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hmr::storage {

template <>
inline constexpr std::string_view enumNames<Stat> = "body coordination sense knowledge command charm";
template <>
inline constexpr std::string_view enumNames<Sex> = "male female";
template <>
inline constexpr std::string_view enumNames<Role> = "party other enemy retired";
template <>
inline constexpr std::string_view enumNames<BleedRate> = "hour minute round";
template <>
inline constexpr std::string_view enumNames<Collapse> = "none screaming unconscious";
template <>
inline constexpr std::string_view enumNames<Stage> = "building ready in_play";
template <>
inline constexpr std::string_view enumNames<ReputationKind> = "personal institutional";

template <>
inline constexpr std::string_view enumNames<Tradition> = "none high folk summoner sorcerer";
template <>
inline constexpr std::string_view enumNames<Witchery::Kind> = "none faerie spirits both sorcery";

constexpr Bounds aRating{0, highestRating};

/// A skill is stored as text, such as "dodge" or "language:French".
template <>
struct Form<SkillRef> {
    using Stored = std::string;

    static Stored store(const SkillRef& ref) {
        return ref.skill.text() + (ref.speciality.empty() ? "" : ":" + ref.speciality);
    }

    static Result<SkillRef> load(const Stored& text) {
        const auto colon = text.find(':');
        return SkillRef{{text.substr(0, colon)}, colon == std::string::npos ? "" : text.substr(colon + 1)};
    }
};

template <>
struct Form<Money> {
    using Stored = std::string;

    static Stored store(Money money) { return textOf(money); }

    static Result<Money> load(const Stored& text) {
        const auto money = parseMoney(text);
        return money ? money : Error{excerpt(text), money.error().cause};
    }
};

void describe(auto& io, Is<Bleed> auto& bleed) {
    io.need("id", bleed.id);
    io.need("rate", bleed.rate);
    io.need("since", bleed.since);
}

void describe(auto& io, Is<Maiming> auto& maiming) {
    io.need("infection_risk", maiming.infectionRisk);
}

void describe(auto& io, Is<Condition> auto& condition) {
    io.field("collapse", condition.collapse);
    io.field("bleeds", condition.bleeds);
    io.field("maimed", condition.maimed);
    io.field("ruled_dead", condition.ruledDead);
    io.field("shaken", condition.shaken, {0, mostDiceInRoll});
    io.field("days_rested", condition.daysRested);
    io.field("treated_on", condition.treatedOn);
    io.field("recovered_on", condition.recoveredOn);
    io.field("infected", condition.infected);
    io.field("minutes_festering", condition.minutesFestering, {0, 1000 * Moment::hour});
    io.field("rerolls_used", condition.rerollsUsed, aRating);
}

void describe(auto& io, Is<Training> auto& training) {
    io.need("skill", training.ref);
    io.need("level", training.level, aRating);
    io.field("master", training.master);
}

void describe(auto& io, Is<Advantage> auto& advantage) {
    io.need("id", advantage.id);
    io.need("level", advantage.level, {1, highestRating});
    io.field("detail", advantage.detail);
}

void describe(auto& io, Is<Problem> auto& problem) {
    io.need("id", problem.id);
    io.field("kind", problem.kind);
    io.field("detail", problem.detail);
    io.field("paid_in", problem.paidIn);
}

void describe(auto& io, Is<Reputation> auto& reputation) {
    io.need("id", reputation.id);
    io.need("kind", reputation.kind);
    io.field("nature", reputation.nature);
    io.field("with", reputation.party);
    io.field("person", reputation.person);
    io.field("company", reputation.company);
    io.need("rating", reputation.rating, aRating);
    io.field("damaged", reputation.damaged, {0, reputation.rating});
    io.field("lost", reputation.lost, {0, mostPoints});
    io.field("gifted", reputation.gifted, aRating);
}

void describe(auto& io, Is<Arm> auto& arm) {
    io.need("id", arm.id);
    io.need("weapon", arm.weapon);
    io.field("broken", arm.broken);
    io.field("dulled_in", arm.dulledIn);
}

void describe(auto& io, Is<Wound> auto& wound) {
    io.field("shock", wound.shock, {0, 100});
    io.field("killing", wound.killing, {0, 100});
}

void describe(auto& io, Is<XpEntry> auto& entry) {
    io.need("id", entry.id);
    io.need("amount", entry.amount, {-mostPoints, mostPoints});
    io.field("reason", entry.reason);
}

void describe(auto& io, Is<Grant> auto& grant) {
    io.need("id", grant.id);
    io.need("points", grant.points, {-mostPoints, mostPoints});
    io.field("reason", grant.reason);
}

void describe(auto& io, Is<School> auto& school) {
    io.need("id", school.id);
    io.need("name", school.name);
    io.field("domain", school.domain);
    io.field("method", school.method);
    io.need("stat", school.stat);
}

void describe(auto& io, Is<Witchery> auto& witchery) {
    io.need("kind", witchery.kind);
    io.field("schools", witchery.schools);
}

void describe(auto& io, Is<Magician> auto& magic) {
    io.need("tradition", magic.tradition);
    io.field("sacred_object", magic.sacredObject);
    io.field("spirit", magic.spirit);
    io.field("daemon", magic.daemon);
    io.field("demands", magic.demands);
    io.field("school", magic.school);
    io.field("spells", magic.spells);
}

void describe(auto& io, Is<Persona> auto& persona) {
    io.need("kind", persona.kind);
    io.field("look", persona.look);
    io.field("manner", persona.manner);
    io.field("want", persona.want);
    io.field("secret", persona.secret);
}

void describe(auto& io, Is<Character> auto& character) {
    io.need("id", character.id);
    io.need("name", character.name);
    io.need("role", character.role);
    io.field("creature", character.creature);
    io.field("absent", character.absent);
    io.field("shown", character.shown);
    io.need("stage", character.stage);
    io.need("budget", character.budget, {0, mostPoints});
    io.need("sex", character.sex);
    io.field("nation", character.nation);
    io.field("native_language", character.nativeLanguage);
    io.field("rank", character.rank);
    io.field("troop", character.troop);
    io.field("regiment", character.regiment);
    io.need("stats", character.stats, {1, highestRating});
    io.field("skills", character.skills);
    io.field("advantages", character.advantages);
    io.field("problems", character.problems);
    io.field("reputations", character.reputations);
    io.field("magic", character.magic);
    io.field("arms", character.arms);
    io.field("armour", character.armour);
    io.field("kit", character.kit);
    io.field("purse", character.purse);
    io.field("wounds", character.wounds);
    io.field("condition", character.condition);
    io.field("xp", character.xp);
    io.field("grants", character.grants);
    io.field("service", character.service);
    io.field("portrait", character.portrait);
    io.field("history", character.history);
    io.field("notes", character.notes);
    io.field("gm_notes", character.gmNotes);
    io.field("persona", character.persona);
}

template <>
struct Form<Roster> {
    using Stored = std::vector<Shared<Character>>;

    static Stored store(const Roster& roster) { return roster.all(); }

    static Result<Roster> load(Stored characters) { return Roster(std::move(characters)); }
};

void describe(auto& io, Is<ExchangedSheet> auto& exchanged) {
    io.need("id", exchanged.id);
    io.field("sent", exchanged.lineage.sent);
    io.field("revisions", exchanged.lineage.revisions);
    io.need("sheet", exchanged.sheet);
}

void describe(auto& io, Is<Handover> auto& handover) {
    io.field("sent", handover.lineage.sent);
    io.field("revisions", handover.lineage.revisions);
    io.field("sheets", handover.sheets);
}

} // namespace hmr::storage
