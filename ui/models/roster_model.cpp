#include "ui/models/roster_model.h"

#include "rules/character/wounds.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <utility>
#include <vector>

namespace hmr::ui {

namespace {} // namespace

Badge conditionOf(const Character& character, const CharacterRules& rules) {
    if (character.stage == Stage::Building) {
        return {RosterModel::tr("Draft")};
    }
    if (dead(character, rules)) {
        return {RosterModel::tr("Dead"), Tone::Bad};
    }
    if (character.absent) {
        return {RosterModel::tr("Absent")};
    }
    if (!character.condition.bleeds.empty()) {
        return {RosterModel::tr("Bleeding"), Tone::Bad};
    }
    if (!canAct(character, rules)) {
        return {RosterModel::tr("Down"), Tone::Bad};
    }
    if (std::ranges::any_of(character.reputations, &Reputation::inCrisis)) {
        return {RosterModel::tr("Crisis"), Tone::Warning};
    }
    return character.wounds.empty() ? Badge{} : Badge{RosterModel::tr("Hurt"), Tone::Warning};
}

void RosterModel::refresh(const Session& session, const QString& filter) {
    const CharacterRules& rules = session.rules();
    const QString wanted = folded(filter.trimmed());
    std::vector<Row> rows;
    for (const Role role : allRoles) {
        const bool party = role == Role::Party;
        rows.push_back(
            {role,
             {{.text = QStringList{tr("The party"), tr("Others"), tr("Enemies in fights"), tr("Retired")}.at(
                   static_cast<int>(role)),
               .style = Cell::Style::Section}}});
        for (const auto& character : session.campaign().roster.all()) {
            if (character->role != role) {
                continue;
            }
            const QString name = qt(fullName(*character, rules));
            const QString rank = character->rank       ? qt(byId(rules.ranks, *character->rank).name)
                                 : character->creature ? tr("A creature")
                                                       : tr("No rank");
            if (!wanted.isEmpty() &&
                !folded(name + " " + rank + " " + qt(character->regiment)).contains(wanted)) {
                continue;
            }
            rows.push_back({character->id,
                            {{.text = qt(shortName(*character, rules)),
                              .style = party ? Cell::Style::Strong : Cell::Style::Plain,
                              .below = party ? rank : "",
                              .badge = conditionOf(*character, rules),
                              .tip = name}}});
        }
        if (std::holds_alternative<Role>(rows.back().id)) {
            rows.pop_back();
        }
    }
    sync(std::move(rows));
}

} // namespace hmr::ui
