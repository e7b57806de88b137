#include "ui/models/trait_models.h"

#include "rules/character/advantages.h"
#include "rules/character/arms.h"

#include <QString>
#include <QStringList>

#include <string>
#include <utility>
#include <vector>

namespace hmr::ui {

void AdvantagesModel::refresh(const Character& character) {
    std::vector<Row> rows;
    for (const Origin origin : {Origin::Gm, Origin::Article, Origin::Reign}) {
        rows.push_back({origin,
                        {{.text = origin == Origin::Gm        ? tr("This campaign’s own")
                                  : origin == Origin::Article ? tr("His Majesty’s Reign")
                                                              : tr("From Reign"),
                          .style = Cell::Style::Section}}});
        for (const AdvantageInfo& info : session_.rules().advantages) {
            if ((info.origin == Origin::Gm || info.origin == Origin::Article ? info.origin : Origin::Reign) !=
                    origin ||
                (info.retired && advantageLevel(character, info.id) == 0)) {
                continue;
            }
            const Advantage* held = findById(character.advantages, info.id);
            const int level = held == nullptr ? 0 : held->level;
            const Cell::Style style = level > 0 ? Cell::Style::Plain : Cell::Style::Quiet;
            const std::string effect = effectOf(Advantage{info.id}, session_.rules());
            QStringList costs;
            for (const int cost : info.costs) {
                costs << QString::number(cost);
            }
            const QString cost = level > 0          ? QString::number(costOf(info, level))
                                 : costs.size() > 3 ? costs.front() + "–" + costs.back()
                                                    : costs.join(", ");
            rows.push_back(
                {info.id,
                 {{.text = qt(info.name),
                   .style = level > 0 ? Cell::Style::Strong : Cell::Style::Plain,
                   .pips = Pips{.filled = level, .room = countOf(info.costs), .editable = true},
                   .tip = tr("Rule: %1").arg(qt(nameOf(info.origin)))},
                  {.text = cost, .style = style},
                  {.text = effect.empty() ? tr("Agree its effect with the GM, and write it in") : qt(effect),
                   .style = style},
                  held == nullptr
                      ? Cell{}
                      : Cell{.text = qt(held->detail),
                             .editHint = info.asks.empty() ? tr("A note, if you like") : qt(info.asks)}}});
        }
        if (std::holds_alternative<Origin>(rows.back().id)) {
            rows.pop_back();
        }
    }
    sync(std::move(rows));
}

bool AdvantagesModel::submit(const std::variant<Origin, AdvantageId>& key, int column,
                             const QVariant& value) {
    const auto* id = std::get_if<AdvantageId>(&key);
    if (id == nullptr) {
        return false;
    }
    const QString name = qt(byId(session_.rules().advantages, *id).name);
    if (column == 0) {
        return session_.edit(
            tr("change %1").arg(name),
            [id = *id, level = value.toInt()](Character& character, const CharacterRules& rules) {
                setAdvantage(character, id, level, rules);
            });
    }
    return session_.edit(
        tr("write in %1").arg(name),
        [id = *id, text = utf8(value.toString())](Character& character, const CharacterRules&) {
            byId(character.advantages, id).detail = text;
        },
        id->text);
}

void ProblemsModel::refresh(const Character& character) {
    std::vector<Row> rows;
    for (const Problem& problem : character.problems) {
        const QString effect = qt(effectOf(problem, session_.rules()));
        rows.push_back({problem.id,
                        {problem.kind ? Cell{.text = qt(nameOf(problem, session_.rules())),
                                             .style = Cell::Style::Strong,
                                             .aside = effect}
                                      : Cell{.text = qt(problem.detail),
                                             .style = Cell::Style::Strong,
                                             .aside = effect,
                                             .editHint = tr("What is the trouble?")},
                         {.text = character.stage == Stage::Building
                                      ? ""
                                      : tr("Pay %1 XP").arg(session_.rules().creation.problemXp),
                          .style = Cell::Style::Link},
                         {.text = tr("Remove"), .style = Cell::Style::Link}}});
    }
    sync(std::move(rows));
}

bool ProblemsModel::submit(const ProblemRow& key, int /*column*/, const QVariant& value) {
    return session_.edit(
        tr("describe a Problem"),
        [key, text = utf8(value.toString())](Character& character, const CharacterRules&) {
            byId(character.problems, key).detail = text;
        },
        toHex(key.bits));
}

void ArmsModel::refresh(const Character& character, const CharacterRules& rules, bool editing) {
    const Cell remove{.text = tr("Remove"), .style = Cell::Style::Link};
    std::vector<Row> rows;
    for (const Arm& arm : character.arms) {
        const WeaponInfo& weapon = byId(rules.weapons, arm.weapon);
        const Pool pool = weaponPool(character, weapon, rules);
        const Cell reload{.text = weapon.reload > 0 ? tr("%1 rounds").arg(weapon.reload) : ""};
        rows.push_back(
            {arm.id,
             {{.text = qt(weapon.name),
               .style = Cell::Style::Strong,
               .aside = arm.broken ? tr("broken") : "",
               .tip = qt(weapon.note)},
              {.text = qt(textOf(pool)), .tip = qt(pool.terms.reasons())},
              {.text = qt(damageText(weapon)), .tip = tr("W is the width of the set.")},
              {.text = qt(rangeText(weapon)),
               .style = weapon.yards ? Cell::Style::Plain : Cell::Style::Quiet,
               .tip =
                   weapon.yards
                       ? tr("+1d up to the first figure, −1d beyond the second, and a miss beyond the third.")
                       : ""},
              reload,
              editing ? remove : Cell{}}});
    }
    for (const ArmourId& id : character.armour) {
        const ArmourInfo& armour = byId(rules.armour, id);
        rows.push_back(
            {id,
             {{.text = qt(armour.name), .style = Cell::Style::Strong, .tip = qt(describe(armour, rules))},
              {},
              {.text =
                   tr("AR %1, %2").arg(armour.rating).arg(qt(byId(rules.body, armour.location).part.name)),
               .aside = armour.fromBehind ? tr("from behind") : ""},
              {},
              {},
              editing ? remove : Cell{}}});
    }
    sync(std::move(rows));
}

} // namespace hmr::ui
