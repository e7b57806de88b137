#include "ui/pages/character/skills_grid.h"

#include "rules/character/skills.h"
#include "ui/widgets/asking.h"
#include "ui/widgets/cell_view.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QDialog>
#include <QFrame>
#include <QGridLayout>
#include <QLineEdit>
#include <QPoint>
#include <QStringList>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <variant>

namespace hmr::ui {

SkillsGrid::SkillsGrid(PageContext pageContext, Mode mode)
    : CharacterPanel(pageContext.session), tray_(pageContext.tray), mode_(mode) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(px(6));
    for (const Stat stat : allStats) {
        auto* model = new SkillsModel(session(), stat);
        auto* view = new CellView(model, qt(nameOf(stat)));
        view->setMinimumWidth(px(180));
        connect(view, &CellView::chosen, this,
                [=, this](const QModelIndex& index) { choose(*model, index, stat); });
        connect(view, &CellView::menuWanted, this, [=, this](const QModelIndex& index, const QPoint& place) {
            if (const SkillRow key = model->keyAt(index); std::holds_alternative<SkillRef>(key)) {
                popUp(this, place, [&](QMenu& menu) { fillMenu(menu, std::get<SkillRef>(key)); });
            }
        });
        connect(view, &CellView::deleteWanted, this, [=, this](const QModelIndex& index) {
            if (const SkillRow key = model->keyAt(index);
                mode_ != Mode::Playing && std::holds_alternative<SkillRef>(key)) {
                drop(std::get<SkillRef>(key));
            }
        });
        QFrame* frame = card(column({view, {}}, 0));
        frame->layout()->setContentsMargins(px(5), px(4), px(5), px(4));
        grid->addWidget(frame, countOf(models_) / 3, countOf(models_) % 3);
        models_.push_back(model);
    }
}

void SkillsGrid::setMode(Mode mode) {
    mode_ = mode;
    refreshWhenSeen();
}

void SkillsGrid::display(const Character& character) {
    for (SkillsModel* model : models_) {
        model->refresh(character, mode_ != Mode::Playing);
    }
}

void SkillsGrid::choose(SkillsModel& model, const QModelIndex& index, Stat stat) {
    const SkillRow key = model.keyAt(index);
    const auto* skill = std::get_if<SkillRef>(&key);
    if (std::holds_alternative<AddSkillRow>(key)) {
        nameSpeciality(stat, std::nullopt);
    } else if (mode_ == Mode::Building) {
        model.setData(index, model.cell(index).pips.value_or(Pips{}).filled + 1);
    } else {
        roll(stat, skill == nullptr ? std::nullopt : std::optional(*skill));
    }
}

void SkillsGrid::roll(Stat stat, const std::optional<SkillRef>& skill) {
    tray_.load({.roller = {.who = session().current()->id, .stat = stat, .skill = skill}});
}

void SkillsGrid::drop(const SkillRef& skill) {
    session().edit(tr("remove %1").arg(qt(nameOf(skill, rules()))),
                   [skill](Character& character, const CharacterRules&) { forget(character, skill); });
}

void SkillsGrid::fillMenu(QMenu& menu, const SkillRef& skill) {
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

void SkillsGrid::nameSpeciality(Stat stat, const std::optional<SkillRef>& renaming) {
    std::vector<SkillInfo> kinds;
    QStringList names;
    for (const SkillInfo& info : rules().skills) {
        if (info.stat != stat || (info.retired && !renaming) || info.listed != SkillInfo::Listed::Named ||
            (renaming && renaming->skill != info.id)) {
            continue;
        }
        kinds.push_back(info);
        names << qt(info.name);
    }
    QDialog dialog(this);
    dialog.setWindowTitle(tr("A speciality"));
    auto* name = new QLineEdit(renaming ? qt(renaming->speciality) : "");
    const auto suggest = [&](int index) {
        name->setPlaceholderText(qt(fmt::format("{}…", fmt::join(kinds.at(index).examples, ", "))));
    };
    auto* kind = new Choice(suggest);
    kind->display(names, 0);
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

} // namespace hmr::ui
