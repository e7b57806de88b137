#include "ui/models/roster_model.h"

#include "rules/character/wounds.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

namespace hmr::ui {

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
    if (!character.wounds.empty()) {
        return {RosterModel::tr("Hurt"), Tone::Warning};
    }
    return character.role == Role::Other && !character.shown ? Badge{RosterModel::tr("GM"), Tone::Warning}
                                                             : Badge{};
}

QString rankOf(const Character& character, const CharacterRules& rules) {
    return character.rank       ? qt(byId(rules.ranks, *character.rank).name)
           : character.creature ? RosterModel::tr("A creature")
                                : RosterModel::tr("No rank");
}

RosterModel::Row rowFor(const Character& character, const CharacterRules& rules) {
    const bool party = character.role == Role::Party;
    return {character.id,
            {{.text = qt(shortName(character, rules)),
              .style = party ? Cell::Style::Strong : Cell::Style::Plain,
              .below = party ? rankOf(character, rules) : "",
              .badge = conditionOf(character, rules),
              .tip = qt(fullName(character, rules))}}};
}

void RosterModel::refresh(const Session& session, const QString& filter) {
    const CharacterRules& rules = session.rules();
    const QString wanted = folded(filter.trimmed());
    const Shared<Campaign> before = std::exchange(campaign_, session.document().snapshot());
    const auto& was = before->roster.all();
    const auto& now = campaign_->roster.all();
    // Most steps change one sheet and leave everyone in his place.
    if (std::exchange(filter_, wanted).isEmpty() && wanted.isEmpty() && &before->rules->character == &rules &&
        std::ranges::equal(was, now, [](const auto& a, const auto& b) {
            return a.sameAs(b) || (a->id == b->id && a->role == b->role);
        })) {
        for (std::size_t index = 0; index < now.size(); ++index) {
            if (!now[index].sameAs(was[index])) {
                update(rowFor(*now[index], rules));
            }
        }
        return;
    }
    std::vector<Row> rows;
    for (const Role role : allRoles) {
        rows.push_back(
            {role,
             {{.text = QStringList{tr("The party"), tr("Others"), tr("Enemies in fights"), tr("Retired")}.at(
                   static_cast<int>(role)),
               .style = Cell::Style::Section}}});
        for (const auto& character : session.campaign().roster.all()) {
            if (character->role == role &&
                (wanted.isEmpty() || folded(qt(fullName(*character, rules)) + " " +
                                            rankOf(*character, rules) + " " + qt(character->regiment))
                                         .contains(wanted))) {
                rows.push_back(rowFor(*character, rules));
            }
        }
        if (std::holds_alternative<Role>(rows.back().id)) {
            rows.pop_back();
        }
    }
    sync(std::move(rows));
}

} // namespace hmr::ui
