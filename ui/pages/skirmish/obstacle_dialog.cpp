#include "ui/pages/skirmish/obstacle_dialog.h"

#include "rules/character/skills.h"
#include "ui/models/text.h"
#include "ui/widgets/asking.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>

#include <algorithm>
#include <iterator>
#include <vector>

namespace hmr::ui {

std::optional<Obstacle> askObstacle(QWidget& parent, const SkirmishView& view, const Skirmisher& man) {
    const Character& character = view.roster.at(man.id);
    const Obstacle before = man.intent.obstacle.value_or(Obstacle{.skill = {view.rules.crossing.front(), {}},
                                                                  .whom = man.id,
                                                                  .gain = view.rules.obstacleDice,
                                                                  .loss = view.rules.obstacleDice});
    std::vector<SkillRef> skills;
    for (const Stat stat : allStats) {
        std::ranges::copy(listedSkills(character, stat, view.characters), std::back_inserter(skills));
    }
    std::ranges::sort(skills, {}, [&](const SkillRef& skill) { return nameOf(skill, view.characters); });

    QDialog dialog(&parent);
    dialog.setWindowTitle(tr("An obstacle"));
    auto* stakes = new QLineEdit(qt(before.stakes));
    stakes->setPlaceholderText(tr("Spike the gun"));
    auto* skill = new QComboBox;
    for (const SkillRef& each : skills) {
        skill->addItem(
            qt(nameOf(each, view.characters) + ", " + textOf(sheetPool(character, each, view.characters))));
        skill->setCurrentIndex(each == before.skill ? skill->count() - 1 : skill->currentIndex());
    }
    auto* whom = new QComboBox;
    whom->addItem(tr("Nobody’s dice"));
    std::vector<std::optional<CharacterId>> men{std::nullopt};
    for (const Skirmisher& each : view.skirmish.men) {
        men.emplace_back(each.id);
        whom->addItem(qt(view.nameOf(each.id)));
        whom->setCurrentIndex(each.id == before.whom ? whom->count() - 1 : whom->currentIndex());
    }
    const int usual = view.difficulty();
    auto* difficulty = new NumberLine(before.difficulty.value_or(usual), 1, dieFaces);
    auto* gain = new NumberLine(before.gain, 0, dieFaces);
    auto* loss = new NumberLine(before.loss, 0, dieFaces);
    auto* revives = new QCheckBox(tr("Success also brings him round from Collapse"));
    revives->setChecked(before.revives);
    QBoxLayout* form =
        column({paragraph(tr("%1 tries this in place of fighting, and the enemy does not roll against him. "
                             "The dice at stake count next round.")
                              .arg(qt(view.nameOf(man.id)))),
                labelled(tr("What he tries"), stakes),
                row({{labelled(tr("Skill"), skill), 1}, labelled(tr("Difficulty"), difficulty)}),
                row({{labelled(tr("At stake for"), whom), 1},
                     labelled(tr("Dice won"), gain),
                     labelled(tr("Dice lost"), loss)}),
                revives});
    if (!runDialog(dialog, form, tr("Agree"))) {
        return std::nullopt;
    }
    return Obstacle{.skill = skills.at(skill->currentIndex()),
                    .difficulty =
                        difficulty->value() == usual ? std::nullopt : std::optional(difficulty->value()),
                    .whom = men.at(whom->currentIndex()),
                    .gain = gain->value(),
                    .loss = loss->value(),
                    .revives = revives->isChecked(),
                    .stakes = utf8(stakes->text())};
}

} // namespace hmr::ui
