#include "rules/character/skills.h"
#include "rules/character/spellcraft.h"
#include "rules/character/warnings.h"
#include "ui/pages/character/panels.h"
#include "ui/pages/page_context.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/asking.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QDialog>
#include <QFrame>
#include <QGridLayout>
#include <QLineEdit>
#include <QMenu>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace hmr::ui {

namespace {

class SkillsGrid : public CharacterPanel {
public:
    SkillsGrid(PageContext pageContext, bool building)
        : CharacterPanel(pageContext.session), tray_(pageContext.tray), building_(building),
          editSheet_(pageContext.actions[Act::EditSheet]) {
        connect(editSheet_, &QAction::toggled, this, &SkillsGrid::refreshWhenSeen);
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins({});
        grid->setSpacing(px(6));
        for (const Stat stat : allStats) {
            auto* table = new ActionTable(qt(nameOf(stat)));
            table->setLeastRowHeight(0);
            table->setMinimumWidth(px(180));
            QFrame* frame = card(column({table, {}}, 0));
            frame->layout()->setContentsMargins(px(5), px(4), px(5), px(4));
            grid->addWidget(frame, countOf(tables_) / 3, countOf(tables_) % 3);
            tables_.push_back(table);
        }
    }

protected:
    void display(const Character& character) override {
        for (int index = 0; index < countOf(tables_); ++index) {
            tables_[index]->display(linesFor(character, allStats.at(index)));
        }
    }

private:
    bool editing() const { return building_ || editSheet_->isChecked(); }

    Lines linesFor(const Character& character, Stat stat) {
        const int level = character.stat(stat);
        const Pips pips{.filled = level, .room = std::max(ratingLimit(character, rules()), level)};
        const auto set = [this, stat](int to) {
            session().edit(
                tr("set %1").arg(qt(nameOf(stat))),
                [stat, to](Character& changed) { setStat(changed, stat, to); }, nameOf(stat));
        };
        Lines lines{ratedLine({.text = qt(nameOf(stat)),
                               .style = Cell::Style::Heading,
                               .pips = editing() ? std::optional(pips) : std::nullopt,
                               .trailing = QString::number(level),
                               .tip = tr("%1 points a level").arg(rules().creation.statCost)},
                              stat, std::nullopt, set)};

        std::vector<SkillRef> skills = listedSkills(character, stat, rules());
        bool takesSpecialities = false;
        for (const SkillInfo& info : rules().skills) {
            if (!editing() || info.stat != stat || !offered(info, rules())) {
                continue;
            }
            takesSpecialities = takesSpecialities || info.listed == SkillInfo::Listed::Named;
            if (info.listed == SkillInfo::Listed::Trained && !contains(skills, SkillRef{info.id, {}})) {
                skills.push_back({info.id, {}});
            }
        }
        std::ranges::stable_sort(skills, {},
                                 [&](const SkillRef& ref) { return findById(rules().skills, ref.skill); });
        for (const SkillRef& skill : skills) {
            lines.push_back(skillLine(character, stat, skill));
        }
        if (takesSpecialities) {
            lines.push_back(
                {0, {link(tr("Add a speciality…"), [this, stat] { nameSpeciality(stat, std::nullopt); })}});
        }
        return lines;
    }

    ActionTable::Line skillLine(const Character& character, Stat stat, const SkillRef& skill) {
        const std::string name = nameOf(skill, rules());
        const auto set = [this, skill, name](int to) {
            session().edit(
                tr("set %1").arg(qt(name)),
                [skill, to](Character& changed, const CharacterRules& tables) {
                    setLevel(changed, skill, to, tables);
                    // A speciality stays listed at 0, so that its name is not lost to one click too many.
                    if (to <= 0 && skill.speciality.empty() && !trainingIn(changed, skill).master) {
                        forget(changed, skill);
                    }
                },
                name);
        };
        const int level = trainingIn(character, skill).level;
        const Pool pool = sheetPool(character, skill, rules());
        const QString master =
            pool.master ? "\n" + tr("★ means that one of these is a Master Die, set after the roll.") : "";
        ActionTable::Line line = ratedLine(
            {.text = qt(name),
             .style = level > 0 ? Cell::Style::Plain : Cell::Style::Quiet,
             .pips = Pips{.filled = level, .room = std::max(ratingLimit(character, rules()), level)},
             .trailing = (pool.master ? "★" : "") + tr("%1d").arg(pool.dice),
             .tip = qt(byId(rules().skills, skill.skill).use) + "\n" + qt(pool.terms.reasons()) + master},
            stat, skill, set);
        line.menu = [this, skill](QMenu& menu) { fillMenu(menu, skill); };
        if (editing()) {
            line.removed = [this, skill] { drop(skill); };
        }
        return line;
    }

    /// Makes the line of a stat or a skill, whose rating `set` changes unless the sheet is in play.
    ActionTable::Line ratedLine(Cell cell, Stat stat, const std::optional<SkillRef>& skill,
                                const std::function<void(int)>& set) {
        ActionCell entry = cellOf(std::move(cell));
        if (building_) {
            entry.pressed = std::bind_front(set, entry.cell.pips->filled + 1);
        } else {
            entry.pressed = [=, this] { roll(stat, skill); };
        }
        return {skill ? idText(skill->skill) + skill->speciality : "stat",
                {editing() ? std::move(entry).onRate(set) : std::move(entry)}};
    }

    void roll(Stat stat, const std::optional<SkillRef>& skill) {
        tray_.load({.roller = {.who = session().current()->id, .stat = stat, .skill = skill}});
    }

    void fillMenu(QMenu& menu, const SkillRef& skill) {
        const Character& character = *session().current();
        for (const Stat stat : allStats) {
            addItem(menu, tr("Roll with %1").arg(qt(nameOf(stat))), [=, this] { roll(stat, skill); });
        }
        menu.addSeparator();
        const bool native = isNativeLanguage(character, skill, rules());
        addItem(
            menu,
            tr("Master Die (%1 points; needs the skill at %2)")
                .arg(rules().creation.masterCost)
                .arg(rules().creation.masterNeeds),
            [=, this] {
                session().edit(tr("change a Master Die"),
                               [skill](Character& changed, const CharacterRules& tables) {
                                   Training training = trainingIn(changed, skill);
                                   training.master = !training.master;
                                   train(changed, training, tables);
                               });
            },
            hasMasterDie(character, skill, rules()))
            ->setEnabled(!native);
        if (!skill.speciality.empty() && !native) {
            addItem(menu, tr("Rename…"), [=, this] { nameSpeciality(usualStat(skill, rules()), skill); });
            addItem(menu, tr("Remove"), [=, this] { drop(skill); });
        }
    }

    void nameSpeciality(Stat stat, const std::optional<SkillRef>& renaming) {
        std::vector<SkillInfo> kinds;
        for (const SkillInfo& info : rules().skills) {
            if (info.stat != stat || (info.retired && !renaming) || info.listed != SkillInfo::Listed::Named ||
                (renaming && renaming->skill != info.id)) {
                continue;
            }
            kinds.push_back(info);
        }
        QDialog dialog(this);
        dialog.setWindowTitle(tr("A speciality"));
        auto* name = new QLineEdit(renaming ? qt(renaming->speciality) : "");
        const auto suggest = [&](int index) {
            name->setPlaceholderText(qt(fmt::format("{}…", fmt::join(kinds.at(index).examples, ", "))));
        };
        auto* kind = new Choice(suggest);
        kind->display(textsOf(kinds, &SkillInfo::name), 0);
        suggest(0);
        name->setMinimumWidth(px(340));
        name->setFocus();
        if (!runDialog(dialog, column({labelled(tr("Skill"), kind), labelled(tr("Speciality"), name)}),
                       renaming ? tr("Rename") : tr("Add")) ||
            name->text().trimmed().isEmpty()) {
            return;
        }
        const SkillRef named{kinds.at(kind->currentIndex()).id, utf8(name->text().trimmed())};
        session().edit(tr("name a speciality"), [=](Character& character, const CharacterRules& tables) {
            Training training = renaming ? trainingIn(character, *renaming) : Training{.level = 1};
            if (renaming) {
                forget(character, *renaming);
            }
            if (trainingIn(character, named).level > 0) {
                throw Refusal(utf8(tr("%1 is on the sheet already.").arg(qt(nameOf(named, tables)))));
            }
            training.ref = named;
            train(character, training, tables);
        });
    }

    void drop(const SkillRef& skill) {
        session().edit(tr("remove %1").arg(qt(nameOf(skill, rules()))),
                       [skill](Character& character) { forget(character, skill); });
    }

    DiceTray& tray_;
    bool building_;
    const QAction* editSheet_;
    std::vector<ActionTable*> tables_;
};

} // namespace

QWidget* skillsGrid(PageContext pageContext, bool building) {
    return new SkillsGrid(pageContext, building);
}

} // namespace hmr::ui
