#include "core/lookup.h"
#include "rules/character/spellcraft.h"
#include "rules/character/wounds.h"
#include "rules/combat/overrides.h"
#include "rules/combat/survey.h"
#include "support/arena.h"
#include "support/catch.h"

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace hmr {

namespace {

Character witchWith(Power power) {
    Character witch = soldier("private", "Witch");
    witch.magic = Magician{
        .tradition = Tradition::Folk,
        .spells = {{.id = SpellId::random(), .name = "Bolt", .powers = {std::move(power)}, .normal = 6}}};
    return witch;
}

struct SpellDuel : Arena {
    explicit SpellDuel(Power power, const std::string& foe = "private")
        : Arena({witchWith(std::move(power)), soldier(foe, "Foe")}) {
        run([&](const CombatDraft& draft) { hmr::declare(draft, id(0), cast(), false); });
    }

    Action cast() const {
        return {.kind = Action::Kind::Skill, .target = id(1), .spell = (*this)[0].magic->spells.front().id};
    }

    Wound after(const std::string& typed, const std::string& location) {
        type(0, {typed});
        finishRound();
        return woundAt((*this)[1], {location});
    }
};

TEST_CASE("An attack spell does its width in Shock where its height says, and no other spell wounds") {
    SpellDuel duel({Power::Kind::Attacks});
    CHECK(attacksWith(duel[0].magic->spells.front()));
    CHECK_SAYS(promptOf(duel.view(), duel.fighter(0)).what, "Cast Bolt › ");
    CHECK(duel.after("33", "left_arm") == Wound{3, 0});
    CHECK(duel.campaign().log.at(duel.campaign().log.size() - 1)->sums.at("shock").terms.front().origin ==
          Origin::Ours);
    CHECK(duel.fighter(0).actions == std::vector{duel.cast()});
    CHECK(SpellDuel({Power::Kind::Useful}).after("33", "left_arm") == Wound{});
}

TEST_CASE("The map gives a caster his spell's chance and range, and not his musket's") {
    SpellDuel duel({Power::Kind::Attacks});
    duel.run([&](const CombatDraft& draft) { setPosition(draft, duel.id(1), 900); });
    const auto arm = armInHand(duel.view(), duel.fighter(0));
    CHECK_FALSE(arm);
    CHECK(rangeOf(duel.view(), duel.fighter(0))->band == RangeBand::Any);
    // Six dice make a set 84.88 times in a hundred.
    CHECK(chanceToHit(duel.view(), duel.fighter(0), arm, duel.fighter(1)) == Approx(0.8488));
}

TEST_CASE("Armour counts against a spell unless it passes through, and a Deadly one calls for Collapse") {
    CHECK(SpellDuel({Power::Kind::Attacks}, "cuirassier").after("48", "torso") == Wound{1, 0});
    SpellDuel duel({Power::Kind::Attacks, {{"Deadly", 2}, {"passes through armour", 2}}}, "cuirassier");
    duel.type(0, {"58"});
    duel.next();
    CHECK(woundAt(duel[1], {"torso"}) == Wound{5, 5});
    CHECK(duel.toDos().at(0).kind == ToDo::Kind::Collapse);
}

TEST_CASE("An attack spell is dodged but not parried, and its hit costs a die") {
    for (const auto& [defence, shock] : {std::pair{Action::Kind::Dodge, 0}, {Action::Kind::Parry, 2}}) {
        SpellDuel duel({Power::Kind::Attacks});
        duel.declare(1, defence);
        duel.type(1, {"39"});
        CHECK(duel.after("38", "torso") == Wound{shock, 0});
    }
    SpellDuel duel({Power::Kind::Attacks});
    duel.attack(1, 0, "musket");
    duel.type(1, {"27"});
    duel.after("38", "torso");
    CHECK(duel[0].wounds.empty());
    CHECK_SAYS(duel.log(), "2×7 loses a die and is ruined");
}

TEST_CASE("A sorcerer's copy of an attack spell still attacks") {
    Character sorcerer = soldier("private", "Sorcerer");
    sorcerer.magic = Magician{.tradition = Tradition::Sorcerer};
    CHECK(attacksWith(adapted(rules().magic.spells.back(), sorcerer, SpellId::random(), rules())));
    CHECK_FALSE(attacksWith(adapted(rules().magic.spells.front(), sorcerer, SpellId::random(), rules())));
}

} // namespace

} // namespace hmr
