
#include "rules/character/wounds.h"
#include "storage/checker.h"

#include <optional>
#include <string>

namespace hmr::storage {

namespace {

void checkMen(Checker& check, const Skirmish& skirmish, const std::string& at, const Roster& roster,
              const CharacterRules& characters) {
    const auto present = [&](const std::optional<CharacterId>& id, const std::string& place) {
        check.require(!id || findById(skirmish.men, *id) != nullptr, place,
                      "nobody in the skirmish has this id");
    };
    present(skirmish.commander, at + ".commander");
    present(skirmish.ordersFrom, at + ".orders_from");
    for (const Mark& each : skirmish.marks) {
        present(each.who, at + ".marks");
    }
    check.each(skirmish.men, at + ".men", [&](const Skirmisher& man, const std::string& place) {
        check.someone(roster, man.id, place + ".id");
        check.known(characters.weapons, man.weapon, place + ".weapon");
        check.known(characters.weapons, man.enemyWeapon, place + ".enemy_weapon");
        check.known(bodyOf(roster.find(man.id), characters), man.bout.location, place + ".bout.location");
        check.require(man.bout.roll || !man.bout.result, place + ".bout", "a result needs a roll");
        const auto& obstacle = man.intent.obstacle;
        check.require(obstacle.has_value() == (man.intent.kind == Intent::Kind::Obstacle ||
                                               man.intent.kind == Intent::Kind::Cross),
                      place + ".intent", "an obstacle or a crossing has “obstacle”, and nothing else does");
        if (obstacle) {
            check.known(characters.skills, obstacle->skill.skill, place + ".intent.obstacle.skill");
            present(obstacle->whom, place + ".intent.obstacle.whom");
        }
    });
}

} // namespace

void checkSkirmishes(Checker& check, const Campaign& campaign) {
    const Skirmishes& skirmishes = *campaign.skirmishes;
    const CharacterRules& characters = campaign.rules->character;
    const Skirmish* current = skirmishes.current ? findById(skirmishes.all, *skirmishes.current) : nullptr;
    check.require(!skirmishes.current || (current != nullptr && current->stage != Skirmish::Stage::Over),
                  "skirmishes.current", "no unfinished skirmish has this id");
    check.each(skirmishes.all, "skirmishes.all", [&](const Skirmish& skirmish, const std::string& place) {
        check.known(campaign.rules->skirmish.troops, skirmish.terms.troop, place + ".terms.troop");
        check.known(characters.weapons, skirmish.terms.ranged, place + ".terms.ranged");
        check.known(characters.weapons, skirmish.terms.melee, place + ".terms.melee");
        check.require(skirmish.ending.has_value() == (skirmish.stage >= Skirmish::Stage::Decided),
                      place + ".ending", "a skirmish has an ending once it is decided, and not before");
        check.require(!skirmish.finaleRoll || skirmish.enemyFinaleRoll, place + ".finale_roll",
                      "the enemy’s roll is missing");
        checkMen(check, skirmish, place, campaign.roster, characters);
    });
}

} // namespace hmr::storage
