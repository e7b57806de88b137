#include "rules/warband/lists.h"

#include "core/lookup.h"
#include "core/text.h"

#include <fmt/format.h>

#include <array>
#include <cstddef>
#include <optional>
#include <utility>

namespace hmr {

std::string titleOf(const Warband& warband) {
    return textOr(warband.name, "An unnamed warband");
}

std::string titleOf(const Hero& hero) {
    return textOr(hero.name, "The commander");
}

std::string_view nameOf(Drill drill) {
    return std::array{"Militia", "Regular", "Veteran", "Hero"}.at(static_cast<std::size_t>(drill));
}

Explained poolOf(const Hero& hero, const WarbandRules& rules) {
    const std::vector<int>& pool = hero.mounted ? rules.figures.mountedPool : rules.figures.footPool;
    Explained points =
        because(hero.mounted ? "a mounted commander" : "a foot commander", pool.at(0), Origin::InterArma);
    points.add("levels above the first", pool.at(1) * (hero.level - 1), Origin::InterArma);
    return points;
}

Explained spentBy(const Hero& hero, const WarbandRules& rules) {
    Explained points;
    for (const Squad& squad : hero.squads) {
        const WarTroop& troop = byId(rules.troops, squad.troop);
        points.add(fmt::format("{} × {}:", squad.count, troop.name), squad.count * troop.points,
                   Origin::InterArma);
    }
    return points;
}

Objections faultsOf(const Warband& warband, const WarbandRules& rules) {
    const auto isGun = [&](const std::optional<WarWeaponId>& weapon) {
        return weapon && byId(rules.weapons, *weapon).kind == WarWeapon::Kind::Gun;
    };
    Objections faults;
    addIf(faults, countOf(warband.heroes) > rules.figures.mostHeroes,
          fmt::format("A side has at most {} commanders.", rules.figures.mostHeroes));
    for (const Hero& hero : warband.heroes) {
        if (const int over = spentBy(hero, rules).total() - poolOf(hero, rules).total(); over > 0) {
            faults.push_back(
                fmt::format("{} is {} over his pool.", titleOf(hero), counted(over, "point", "points")));
        }
        addIf(faults, hero.level > rules.figures.highestLevel,
              fmt::format("{} is above level {}.", titleOf(hero), rules.figures.highestLevel));
        addIf(faults, isGun(hero.weapon),
              fmt::format("{} has a gun, which must be bought with its crew.", titleOf(hero)));
        for (const Squad& squad : hero.squads) {
            const WarTroop& troop = byId(rules.troops, squad.troop);
            addIf(faults, isGun(squad.weapon) && troop.role != WarTroop::Role::Gun,
                  fmt::format("{} have a gun, which must be bought with its crew.", troop.name));
            if (troop.nation && troop.nation != warband.nation) {
                faults.push_back(
                    fmt::format("{} belong to {}.", troop.name, byId(rules.peoples, *troop.nation).name));
            }
        }
    }
    return faults;
}

std::vector<std::string> traitsOf(const People& people, const WarbandFigures& figures) {
    std::vector<std::string> traits;
    addIf(traits, people.striking > 0,
          fmt::format("Striking {0}: {0} times a battle, infantry have +{1} initiative†.", people.striking,
                      figures.traitBonus));
    addIf(traits, people.husaria,
          fmt::format("Husaria push a beaten survivor back {}″†, and charge as far as light cavalry.",
                      figures.knockback));
    addIf(traits, people.bardiche, "Streltsi lose no initiative for having fired.");
    addIf(traits, people.rerolls > 0,
          fmt::format("Each unit of regular or better infantry may reroll {} a battle.",
                      counted(people.rerolls, "morale test", "morale tests")));
    addIf(traits, people.inspiration,
          fmt::format("Auxiliaries within {}″† of Janissaries do not rout. If those "
                      "break, the nearest flees and others within {}″† test.",
                      figures.nearJanissaries.at(0), figures.nearJanissaries.at(1)));
    addIf(traits, people.eagleEye > 0,
          fmt::format("Eagle Eye {0}: {0} times a battle, Tatars with bows have +{1} to hit†.",
                      people.eagleEye, figures.traitBonus));
    return traits;
}

Squad newSquad(SquadId id, const WarTroopId& troop, const WarbandRules& rules) {
    return {.id = id, .troop = troop, .weapon = byId(rules.troops, troop).weapon};
}

Report::Table troopsTable(const WarbandRules& rules) {
    Report::Table table{.columns = {{"Troops", 3}, {"Points", 1}, {"Grade", 1.5}, {"Only for", 2.5}},
                        .ruled = true};
    for (const WarTroop& troop : onOffer(rules.troops)) {
        table.rows.push_back({cellOf(troop.name + (troop.armoured ? ", in armour" : ""), Span::Style::Strong),
                              cellOf(std::to_string(troop.points)), cellOf(std::string(nameOf(troop.drill))),
                              cellOf(troop.nation ? byId(rules.peoples, *troop.nation).name : "")});
    }
    return table;
}

Report::Sheet listSheet(const Warband& warband, const WarbandRules& rules) {
    const People& people = byId(rules.peoples, warband.nation);
    std::vector<Report::Block> blocks;
    for (const std::string& trait : traitsOf(people, rules.figures)) {
        blocks.emplace_back(Report::Paragraph{{{trait}}});
    }
    for (const std::string& fault : faultsOf(warband, rules)) {
        blocks.emplace_back(entryOf("Not legal", fault));
    }
    const auto arms = [&](const std::optional<WarWeaponId>& id) {
        const WarWeapon* weapon = id ? &byId(rules.weapons, *id) : nullptr;
        return weapon == nullptr ? "Hand weapons" : fmt::format("{}, {}″†", weapon->name, weapon->range);
    };
    const auto pace = [&](bool mounted, bool light) {
        return fmt::format("{}″", !mounted ? rules.figures.footMove
                                  : light  ? rules.figures.lightMove
                                           : rules.figures.cavalryMove);
    };
    constexpr int mostBoxes = 12;
    int total = 0;
    for (const Hero& hero : warband.heroes) {
        Report::Table table{.columns = {{"", 0.7, true},
                                        {"Troops", 3.4},
                                        {"Weapon", 3},
                                        {"Order", 1.7},
                                        {"Move", 1.1},
                                        {"Save", 1},
                                        {"Morale†", 1.6},
                                        {"Load", 1.3},
                                        {"Casualties", 4},
                                        {"Points", 1.2, true}},
                            .ruled = true};
        for (const Squad& squad : hero.squads) {
            const WarTroop& troop = byId(rules.troops, squad.troop);
            table.rows.push_back(
                {cellOf(std::to_string(squad.count)),
                 cellOf(troop.name, Span::Style::Strong),
                 cellOf(arms(squad.weapon)),
                 cellOf(squad.ranks == 0 ? "Open" : counted(squad.ranks, "rank", "ranks")),
                 cellOf(pace(troop.mounted, troop.light)),
                 cellOf(fmt::format("{}+", rules.figures.saves.at(troop.armoured ? 1 : 0))),
                 cellOf(fmt::format("{}+", rules.figures.morale.at(static_cast<std::size_t>(troop.drill)))),
                 {.boxes = squad.weapon ? byId(rules.weapons, *squad.weapon).reload : 0},
                 squad.count <= mostBoxes ? Report::Cell{.boxes = squad.count}
                                          : cellOf(fmt::format("____ of {}", squad.count)),
                 cellOf(std::to_string(squad.count * troop.points))});
        }
        const int spent = spentBy(hero, rules).total();
        total += spent;
        blocks.insert(
            blocks.end(),
            {Report::Heading{titleOf(hero), fmt::format("{} of {}", spent, poolOf(hero, rules).total())},
             Report::Paragraph{{{fmt::format(
                 "Level {}, {}{}. {}. He moves {}.", hero.level, hero.mounted ? "mounted" : "on foot",
                 hero.armoured ? ", in armour" : "", arms(hero.weapon), pace(hero.mounted, false))}}},
             table});
    }
    return {.title = titleOf(warband),
            .subtitle = people.name,
            .brand = "Inter Arma",
            .summary = counted(total, "point", "points"),
            .bands = {{{1, blocks}}},
            .footer = "† This app’s figure, or your table’s"};
}

} // namespace hmr
