#include "core/lookup.h"
#include "rules/secrets/gate.h"

#include <map>
#include <set>
#include <string>

namespace hmr {

namespace {

/// Collects the ids of rows by table, with the rows that each of them refers to.
struct RowsInUse {
    const CharacterRules& rules;
    std::map<std::string, std::set<std::string>> ids;

    void add(const SkillId& skill) { ids["skills"].insert(skill.text()); }

    void add(const WeaponId& id) {
        if (ids["weapons"].insert(id.text()).second) {
            const WeaponInfo& weapon = byId(rules.weapons, id);
            addAll(weapon.skills);
            add(weapon.afoot.value_or(id));
        }
    }

    void add(const Package& package) {
        for (const auto& [ref, level] : package.skills) {
            add(ref.skill);
        }
    }

    void add(const CreatureInfo& creature) {
        ids["creatures"].insert(creature.id.text());
        add(creature.package);
        addAll(creature.master);
        addAll(creature.weapons);
    }

    void add(const Character& character) {
        for (const Arm& arm : character.arms) {
            add(arm.weapon);
        }
        for (const Training& training : character.skills) {
            add(training.ref.skill);
        }
        if (character.creature) {
            add(byId(rules.creatures, *character.creature));
        }
    }

    void addAll(const auto& rows) {
        for (const auto& row : rows) {
            add(row);
        }
    }
};

/// Returns the rows that the builder offers, and those that they refer to.
RowsInUse rowsOnOffer(const CharacterRules& rules) {
    RowsInUse open{rules};
    for (const SkillInfo& skill : onOffer(rules.skills)) {
        open.add(skill.id);
    }
    for (const WeaponInfo& weapon : rules.weapons) {
        if (!weapon.natural) {
            open.add(weapon.id);
        }
    }
    for (const TroopInfo& troop : rules.troops) {
        open.addAll(troop.weapons);
    }
    for (const TemplateInfo& kind : rules.templates) {
        open.add(kind.package);
    }
    for (const AdvantageInfo& advantage : rules.advantages) {
        for (const Bonus& bonus : advantage.bonuses) {
            open.addAll(bonus.skills);
        }
    }
    return open;
}

} // namespace

TableEdits tablesFor(const Roster& seen, const RulesInForce& rules) {
    if (rules.house().tables.empty()) {
        return {};
    }
    RowsInUse open = rowsOnOffer(rules->character);
    for (const auto& character : seen.all()) {
        open.add(*character);
    }
    RowsInUse monstrous{rules->character};
    monstrous.addAll(rules->character.creatures);
    TableEdits tables;
    for (const auto& [table, rows] : rules.house().tables) {
        for (const auto& row : rows) {
            if (open.ids[table].contains(row.first) ||
                (contains(rules->disclosure.tables, table) && !monstrous.ids[table].contains(row.first))) {
                tables[table].insert(row);
            }
        }
    }
    return tables;
}

} // namespace hmr
