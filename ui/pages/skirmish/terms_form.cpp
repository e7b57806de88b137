#include "ui/pages/skirmish/terms_form.h"

#include "core/text.h"
#include "rules/commands/skirmishes.h"
#include "ui/models/text.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>

#include <algorithm>

namespace hmr::ui {

namespace {

/// The troops' usual weapons, and then all the others of that sort.
std::vector<WeaponId> weaponsFor(const SkirmishView& view, WeaponId SkirmishTerms::* which) {
    const auto& troop = byId(view.rules.troops, view.skirmish.terms.troop);
    const bool ranged = which == &SkirmishTerms::ranged;
    std::vector<WeaponId> weapons = ranged ? troop.ranged : troop.melee;
    std::erase_if(weapons, [&](const WeaponId& id) { return byId(view.characters.weapons, id).retired; });
    for (const WeaponInfo& weapon : view.characters.weapons) {
        if (((weapon.yards.has_value() == ranged && !weapon.retired) ||
             weapon.id == view.skirmish.terms.*which) &&
            !contains(weapons, weapon.id)) {
            weapons.push_back(weapon.id);
        }
    }
    return weapons;
}

template <class Rows, class Value, class Projection = std::identity>
int placeOf(const Rows& rows, const Value& value, Projection projection = {}) {
    return static_cast<int>(std::ranges::find(rows, value, projection) - rows.begin());
}

} // namespace

TermsForm::TermsForm(PageContext pageContext) : Panel(pageContext.session), pageContext_(pageContext) {
    objective_ = new LiveLine([this](const std::string& typed) {
        change(
            tr("name the objective"), [typed](SkirmishTerms& terms) { terms.objective = typed; },
            "objective");
    });
    objective_->setPlaceholderText(tr("Take the bridge, hold the farm…"));
    fright_ = new QCheckBox(tr("One hit in ten only shakes a man"));
    connect(fright_, &QCheckBox::clicked, this, [this](bool on) {
        change(tr("change the one-in-ten rule"), [on](SkirmishTerms& terms) { terms.fright = on; });
    });
    sums_->setObjectName("sums");
    setLayout(column({labelled(tr("Objective"), objective_), oddsRows(), enemyRows(), fright_}, 8));
}

void TermsForm::focusObjective() {
    objective_->setFocus();
}

void TermsForm::change(const QString& label, const Edit& edit, const std::string& mergeKey) {
    session().perform(editTerms(utf8(label), edit, mergeKey));
}

QCheckBox* TermsForm::box(const QString& text, bool SkirmishTerms::* flag) {
    auto* made = new QCheckBox(text);
    connect(made, &QCheckBox::clicked, this, [this, flag](bool on) {
        change(tr("change the Threat"), [flag, on](SkirmishTerms& terms) {
            terms.*flag = on;
            terms.threat.reset();
        });
    });
    boxes_.emplace_back(made, flag);
    return made;
}

Choice* TermsForm::figure(std::optional<int> SkirmishTerms::* value) {
    return new Choice([this, value](int index) {
        change(value == &SkirmishTerms::threat ? tr("change the Threat") : tr("change the Difficulty"),
               [value, index](SkirmishTerms& terms) {
                   terms.*value = index == 0 ? std::nullopt : std::optional(index);
               });
    });
}

Choice* TermsForm::modifier(int SkirmishTerms::* value) {
    auto* made = new Choice([this, value](int index) {
        change(tr("change the Difficulty"),
               [value, dice = index - skirmishRules().mostModifier](SkirmishTerms& terms) {
                   terms.*value = dice;
                   terms.difficulty.reset();
               });
    });
    modifiers_.emplace_back(made, value);
    return made;
}

Choice* TermsForm::weapon(WeaponId SkirmishTerms::* which) {
    auto* made = new Choice([this, which](int index) {
        change(tr("arm the enemy"),
               [which, id = weaponsFor(*skirmishOf(session().campaign()), which).at(index)](
                   SkirmishTerms& terms) { terms.*which = id; });
    });
    weapons_.emplace_back(made, which);
    return made;
}

QLayout* TermsForm::oddsRows() {
    threat_ = figure(&SkirmishTerms::threat);
    difficulty_ = figure(&SkirmishTerms::difficulty);
    QBoxLayout* boxes = row({box(tr("Armed"), &SkirmishTerms::armed),
                             box(tr("Trained"), &SkirmishTerms::trained),
                             box(tr("Magic"), &SkirmishTerms::magic),
                             {}});
    boxes->setContentsMargins(0, px(16), 0, 0);
    return column({row({{labelled(tr("Threat"), threat_), 1}, {boxes, 2}}),
                   row({{labelled(tr("Difficulty"), difficulty_), 1},
                        {row({{labelled(tr("Situation"), modifier(&SkirmishTerms::situation)), 1},
                              {labelled(tr("The task"), modifier(&SkirmishTerms::ambition)), 1}}),
                         2}}),
                   sums_},
                  6);
}

QLayout* TermsForm::enemyRows() {
    enemy_ = new LiveLine([this](const std::string& typed) {
        change(tr("name the enemy"), [typed](SkirmishTerms& terms) { terms.enemy = typed; }, "enemy");
    });
    enemy_->setPlaceholderText(tr("French line infantry"));
    troop_ = new Choice([this](int index) {
        change(tr("change the enemy’s troops"), [troop = skirmishRules().troops.at(index)](
                                                    SkirmishTerms& terms) { setEnemyTroop(terms, troop); });
    });
    leader_ = new Choice([this](int index) {
        if (index < countOf(skirmishRules().leaders)) {
            change(tr("choose the enemy’s commander"), [dice = skirmishRules().leaders[index].dice](
                                                           SkirmishTerms& terms) { terms.leader = dice; });
        }
    });
    roll_ =
        button(tr("Roll for him"), [this] { pageContext_.tray.start({Game::Skirmish, "skirmish.leader"}); });
    roll_->setToolTip(tr("Your commander rolls Tactics, and its width names his opponent."));
    return column(
        {row({{labelled(tr("Enemy"), enemy_), 1}, {labelled(tr("Troops"), troop_), 1}}),
         row({{labelled(tr("At a distance"), weapon(&SkirmishTerms::ranged)), 1},
              {labelled(tr("At close quarters"), weapon(&SkirmishTerms::melee)), 1}}),
         row({{labelled(tr("Their commander"), leader_), 1}, {column({{}, row({roll_, {}})}, 0), 1}})},
        6);
}

void TermsForm::refresh() {
    if (const auto view = skirmishOf(session().campaign())) {
        objective_->display(view->skirmish.terms.objective);
        fright_->setChecked(frightens(view->skirmish.terms, view->rules));
        displayEnemy(*view);
        displayOdds(*view);
    }
}

void TermsForm::displayEnemy(const SkirmishView& view) {
    const SkirmishTerms& terms = view.skirmish.terms;
    enemy_->display(terms.enemy);
    QStringList names;
    for (const auto& troop : view.rules.troops) {
        names << qt(troop.name);
    }
    troop_->display(names, placeOf(view.rules.troops, terms.troop, &SkirmishRules::Troop::id));
    for (const auto& [choice, which] : weapons_) {
        const std::vector<WeaponId> weapons = weaponsFor(view, which);
        names.clear();
        for (const WeaponId& id : weapons) {
            names << qt(byId(view.characters.weapons, id).name);
        }
        choice->display(names, placeOf(weapons, terms.*which));
    }
    names.clear();
    for (const auto& leader : view.rules.leaders) {
        names << QString("%1, %2d").arg(qt(leader.name)).arg(leader.dice);
    }
    const int place = placeOf(view.rules.leaders, terms.leader, &SkirmishRules::Leader::dice);
    if (place == names.size()) {
        names << QString("%1d").arg(terms.leader);
    }
    leader_->display(names, place);
    roll_->setVisible(view.skirmish.stage == Skirmish::Stage::Setup && view.commander() != nullptr);
}

void TermsForm::displayOdds(const SkirmishView& view) {
    const SkirmishTerms& terms = view.skirmish.terms;
    for (const auto& [box, flag] : boxes_) {
        box->setChecked(terms.*flag);
    }
    QStringList threats{tr("From the boxes")};
    QStringList difficulties{tr("From its factors")};
    for (int figure = 1; figure <= dieFaces; ++figure) {
        const auto sample = std::ranges::find(view.rules.samples, figure, &SkirmishRules::Sample::difficulty);
        threats << QString::number(figure);
        difficulties << QString::number(figure) +
                            (sample == view.rules.samples.end() ? "" : ": " + qt(sample->name));
    }
    threat_->display(threats, terms.threat.value_or(0));
    difficulty_->display(difficulties, terms.difficulty.value_or(0));
    QStringList steps;
    for (int step = -view.rules.mostModifier; step <= view.rules.mostModifier; ++step) {
        steps << (step == 0 ? tr("0 even") : qt(withSign(step)) + (step < 0 ? tr(" easier") : tr(" harder")));
    }
    for (const auto& [choice, value] : modifiers_) {
        choice->display(steps, terms.*value + view.rules.mostModifier);
    }
    const Explained threat = threatOf(terms, view.rules);
    const Explained difficulty = difficultyOf(terms, view.rules);
    const Explained dice = enemyDiceOf(terms, view.rules);
    sums_->setSpans({strong(tr("Threat %1 ").arg(threat.total())), quiet("(" + qt(threat.sum()) + ").  "),
                     strong(tr("Difficulty %1 ").arg(difficulty.total())),
                     quiet("(" + qt(difficulty.sum()) + "): "),
                     plain(tr("%1, and %2 enemy dice on each man.")
                               .arg(countText(difficulty.total(), tr("round"), tr("rounds")))
                               .arg(dice.total()))});
    sums_->setExplanation(tr("Threat:\n%1\n\nDifficulty:\n%2\n\nEnemy dice:\n%3\n\nThe situation is numbers, "
                             "ground and guns. The task is how daunting the objective is.")
                              .arg(qt(threat.reasons()), qt(difficulty.reasons()), qt(dice.reasons())));
}

} // namespace hmr::ui
