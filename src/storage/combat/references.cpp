
#include "rules/character/wounds.h"
#include "storage/checker.h"

#include <algorithm>
#include <optional>
#include <ranges>
#include <string>
#include <utility>

namespace hmr::storage {

namespace {

void checkGround(Checker& check, const Ground& ground, const std::string& at, const CharacterRules& rules,
                 const CombatRules& combat) {
    check.require(ground.features.size() <= mostRows, at + ".features", "there are too many");
    check.each(
        ground.features, at + ".features", [](const Feature& feature) { return &feature; },
        [&](const Feature& feature, const std::string& place) {
            check.known(combat.features, feature.kind, place + ".kind");
            check.require(feature.points.size() >= 2 && feature.points.size() <= mostRows, place + ".points",
                          "expected from 2 to " + std::to_string(mostRows) + " points");
            check.allKnown(rules.body, feature.hides.value_or(std::vector<LocationId>()), place + ".hides");
        });
    const auto disordered = [](const Fog::Run& run, const Fog::Run& next) {
        return next.y < run.y || (next.y == run.y && next.from <= run.to + 1);
    };
    check.require(std::ranges::adjacent_find(ground.fog.clear, disordered) == ground.fog.clear.end(),
                  at + ".clearings", "expected runs in order, of which none touches another");
    check.require(!ground.backdrop || ground.backdrop->yardsPerPixel > 0, at + ".backdrop.yards_per_pixel",
                  "expected more than 0");
    check.require(!ground.outlook || (ground.outlook->northWest.x < ground.outlook->southEast.x &&
                                      ground.outlook->northWest.y < ground.outlook->southEast.y),
                  at + ".outlook", "the second corner must be south and east of the first");
}

void checkFight(Checker& check, const Fight& fight, const std::string& at, const Roster& roster,
                const CharacterRules& rules) {
    const auto present = [&](const std::optional<FighterId>& id, const std::string& place) {
        check.require(!id || findById(fight.fighters, *id) != nullptr, place,
                      "nobody in the fight has this id");
    };
    check.each(fight.fighters, at + ".fighters", [&](const Fighter& fighter, const std::string& place) {
        check.require(fighter.mob.has_value() == (roster.find(fighter.id) == nullptr), place + ".id",
                      "a fighter is either a mob or one of the characters");
        for (const Arm& arm : fighter.mob.value_or(Mob{}).arms) {
            check.known(rules.weapons, arm.weapon, place + ".mob.arms");
        }
        const std::vector<LocationInfo>& body = bodyOf(roster.find(fighter.id), rules);
        check.allKnown(rules.armour, fighter.mob.value_or(Mob{}).armour, place + ".mob.armour");
        check.allKnown(body, fighter.cover, place + ".cover");
        check.allKnown(body, std::views::keys(fighter.shockTaken), place + ".shock_taken");
        check.require(!fighter.mob || (fighter.shockTaken.empty() && !fighter.turn.mishap), place,
                      "a mob takes no Shock and has no mishaps");
        check.require(countOf(fighter.actions) <= rules.dice.mostActions(), place + ".actions",
                      "more actions than a pool has dice for");
        for (const Action& action : fighter.actions) {
            present(action.target, place + ".actions");
            if (action.skill) {
                check.known(rules.skills, action.skill->skill, place + ".actions");
            }
        }
    });
    for (const auto& [steps, name] : {std::pair{&fight.queue, ".queue"}, {&fight.guards, ".guards"}}) {
        const bool guards = steps == &fight.guards;
        check.each(
            *steps, at + name, [](const Step& step) { return &step; },
            [&](const Step& step, const std::string& place) {
                const Fighter* owner = findById(fight.fighters, step.who);
                check.require(owner != nullptr && step.action < countOf(owner->actions) &&
                                  owner->actions[step.action].defends() == guards,
                              place, "no fighter has declared the action for this set");
                present(step.target, place + ".target");
            });
    }
}

} // namespace

void checkCombat(Checker& check, const Campaign& campaign) {
    const Combat& combat = *campaign.combat;
    const CharacterRules& rules = campaign.rules->character;
    check.require(!combat.current || findById(combat.fights, *combat.current) != nullptr, "combat.current",
                  "no fight has this id");
    check.each(combat.fights, "combat.fights", [&](const Fight& fight, const std::string& place) {
        checkFight(check, fight, place, campaign.roster, rules);
        checkGround(check, *fight.ground, place + ".ground", rules, campaign.rules->combat);
    });
    check.each(combat.toDos, "combat.to_dos", [&](const ToDo& toDo, const std::string& place) {
        check.someone(campaign.roster, toDo.who, place + ".who");
    });
}

} // namespace hmr::storage
