#include "ui/models/skills_model.h"

#include "rules/character/skills.h"
#include "rules/character/spellcraft.h"
#include "rules/character/warnings.h"

#include <QString>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace hmr::ui {

void SkillsModel::refresh(const Character& character, bool editing) {
    const CharacterRules& rules = session_.rules();
    const int limit = ratingLimit(character, rules);
    const auto pips = [&](int level) {
        return Pips{.filled = level, .room = std::max(limit, level), .editable = editing};
    };
    const int rating = character.stat(stat_);
    std::vector<Row> rows{{stat_,
                           {{.text = qt(nameOf(stat_)),
                             .style = Cell::Style::Heading,
                             .pips = editing ? std::optional(pips(rating)) : std::nullopt,
                             .trailing = QString::number(rating),
                             .tip = tr("%1 points a level").arg(rules.creation.statCost)}}}};

    std::vector<SkillRef> skills = listedSkills(character, stat_, rules);
    bool takesSpecialities = false;
    for (const SkillInfo& info : rules.skills) {
        if (!editing || info.stat != stat_ || !offered(info, rules)) {
            continue;
        }
        takesSpecialities = takesSpecialities || info.listed == SkillInfo::Listed::Named;
        if (info.listed == SkillInfo::Listed::Trained && !contains(skills, SkillRef{info.id, {}})) {
            skills.push_back({info.id, {}});
        }
    }
    std::ranges::stable_sort(skills, {},
                             [&](const SkillRef& ref) { return findById(rules.skills, ref.skill); });
    for (const SkillRef& ref : skills) {
        const int level = trainingIn(character, ref).level;
        const Pool pool = sheetPool(character, ref, rules);
        const QString master =
            pool.master ? "\n" + tr("One of these is a Master Die, set after the roll.") : "";
        rows.push_back(
            {ref,
             {{.text = qt(nameOf(ref, rules)),
               .style = level > 0 ? Cell::Style::Plain : Cell::Style::Quiet,
               .pips = pips(level),
               .trailing = (pool.master ? "★" : "") + tr("%1d").arg(pool.dice),
               .tip = qt(byId(rules.skills, ref.skill).use) + "\n" + qt(pool.terms.reasons()) + master}}});
    }
    if (takesSpecialities) {
        rows.push_back({AddSkillRow{}, {{.text = tr("Add a speciality…"), .style = Cell::Style::Link}}});
    }
    sync(std::move(rows));
}

bool SkillsModel::submit(const SkillRow& key, int /*column*/, const QVariant& value) {
    const int level = value.toInt();
    if (const auto* ref = std::get_if<SkillRef>(&key)) {
        const std::string name = nameOf(*ref, session_.rules());
        return session_.edit(
            tr("set %1").arg(qt(name)),
            [ref = *ref, level](Character& character, const CharacterRules& rules) {
                setLevel(character, ref, level, rules);
                // A speciality stays listed at 0, so that its name is not lost to one click too many.
                if (level <= 0 && ref.speciality.empty() && !trainingIn(character, ref).master) {
                    forget(character, ref);
                }
            },
            name);
    }
    return std::holds_alternative<Stat>(key) &&
           session_.edit(
               tr("set %1").arg(qt(nameOf(stat_))),
               [stat = stat_, level](Character& character, const CharacterRules&) {
                   setStat(character, stat, level);
               },
               nameOf(stat_));
}

} // namespace hmr::ui
