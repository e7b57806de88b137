#include "core/text.h"
#include "rules/commands/skirmishes.h"
#include "rules/skirmish/skirmish_draft.h"
#include "ui/models/text.h"
#include "ui/pages/page_context.h"
#include "ui/pages/skirmish/skirmish_page.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLayout>
#include <QPushButton>

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <vector>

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

class TermsForm : public CampaignForm {
public:
    explicit TermsForm(PageContext pageContext) : CampaignForm(pageContext.session), tray_(pageContext.tray) {
        QWidget* objective = line(&SkirmishTerms::objective, "objective", tr("name the objective"),
                                  tr("Take the bridge, hold the farm…"));
        setFocusProxy(objective);
        QCheckBox* fright = checkBox(tr("One hit in ten only shakes a man"), [this](bool on) {
            change(tr("change the one-in-ten rule"), [on](SkirmishTerms& terms) { terms.fright = on; });
        });
        onTerms(
            [this, fright](const SkirmishTerms& terms) { fright->setChecked(frightens(terms, tables())); });
        setLayout(column({labelled(tr("Objective"), objective), oddsRows(), enemyRows(), fright}, 8));
    }

private:
    const SkirmishRules& tables() const { return session().campaign().rules->skirmish; }

    SkirmishView view() const { return *skirmishOf(session().campaign()); }

    void onTerms(const std::function<void(const SkirmishTerms&)>& show) {
        onRefresh([this, show] {
            if (const auto now = skirmishOf(session().campaign())) {
                show(now->skirmish.terms);
            }
        });
    }

    void change(const QString& label, const std::function<void(SkirmishTerms&)>& edit,
                const std::string& mergeKey = {}) {
        session().perform(editTerms(utf8(label), edit, mergeKey));
    }

    QWidget* line(std::string SkirmishTerms::* part, const char* mergeKey, const QString& label,
                  const QString& hint) {
        auto* made = new LiveLine([=, this](const std::string& typed) {
            change(label, [=](SkirmishTerms& terms) { terms.*part = typed; }, mergeKey);
        });
        made->setPlaceholderText(hint);
        onTerms([=](const SkirmishTerms& terms) { made->display(terms.*part); });
        return made;
    }

    QWidget* box(const QString& text, bool SkirmishTerms::* flag) {
        QCheckBox* made = checkBox(text, [this, flag](bool on) {
            change(tr("change the Threat"), [flag, on](SkirmishTerms& terms) {
                terms.*flag = on;
                terms.threat.reset();
            });
        });
        onTerms([=](const SkirmishTerms& terms) { made->setChecked(terms.*flag); });
        return made;
    }

    /// Makes the drop-down of the Threat or the Difficulty, whose first option leaves it to the rules.
    QWidget* figure(std::optional<int> SkirmishTerms::* value) {
        const bool threat = value == &SkirmishTerms::threat;
        auto* made = new Choice([=, this](int index) {
            change(threat ? tr("change the Threat") : tr("change the Difficulty"), [=](SkirmishTerms& terms) {
                terms.*value = index == 0 ? std::nullopt : std::optional(index);
            });
        });
        onTerms([=, this](const SkirmishTerms& terms) {
            const auto& samples = tables().samples;
            QStringList names{tr("Worked out")};
            for (int number = 1; number <= dieFaces; ++number) {
                const auto sample = std::ranges::find(samples, number, &SkirmishRules::Sample::difficulty);
                names << QString::number(number) +
                             (threat || sample == samples.end() ? "" : ": " + qt(sample->name));
            }
            made->display(names, (terms.*value).value_or(0));
        });
        return made;
    }

    QWidget* modifier(int SkirmishTerms::* value) {
        auto* made = new Choice([this, value](int index) {
            change(tr("change the Difficulty"),
                   [value, dice = index - tables().mostModifier](SkirmishTerms& terms) {
                       terms.*value = dice;
                       terms.difficulty.reset();
                   });
        });
        onTerms([=, this](const SkirmishTerms& terms) {
            QStringList steps;
            for (int step = -tables().mostModifier; step <= tables().mostModifier; ++step) {
                steps << (step == 0 ? tr("0 even")
                                    : qt(withSign(step)) + (step < 0 ? tr(" easier") : tr(" harder")));
            }
            made->display(steps, terms.*value + tables().mostModifier);
        });
        return made;
    }

    QWidget* weapon(WeaponId SkirmishTerms::* which) {
        auto* made = new Choice([this, which](int index) {
            change(tr("arm the enemy"), [which, id = weaponsFor(view(), which).at(index)](
                                            SkirmishTerms& terms) { terms.*which = id; });
        });
        onTerms([=, this](const SkirmishTerms& terms) {
            const std::vector<WeaponId> weapons = weaponsFor(view(), which);
            const auto name = [this](const WeaponId& id) { return byId(rules().weapons, id).name; };
            made->display(textsOf(weapons, name), indexIn(weapons, terms.*which));
        });
        return made;
    }

    QWidget* sums() {
        auto* made = new SpanLabel;
        made->setObjectName("sums");
        onTerms([this, made](const SkirmishTerms& terms) {
            const Explained threat = threatOf(terms, tables());
            const Explained difficulty = difficultyOf(terms, tables());
            const Explained dice = enemyDiceOf(terms, tables());
            made->setSpans({strong(tr("Threat %1 ").arg(threat.total())),
                            quiet("(" + qt(threat.sum()) + ").  "),
                            strong(tr("Difficulty %1 ").arg(difficulty.total())),
                            quiet("(" + qt(difficulty.sum()) + "): "),
                            plain(tr("%1, and %2 enemy dice on each man.")
                                      .arg(countText(difficulty.total(), tr("round"), tr("rounds")))
                                      .arg(dice.total()))});
            made->setExplanation(
                tr("Threat:\n%1\n\nDifficulty:\n%2\n\nEnemy dice:\n%3\n\nThe situation is numbers, "
                   "ground and guns. How daunting is for the objective.")
                    .arg(qt(threat.reasons()), qt(difficulty.reasons()), qt(dice.reasons())));
        });
        return made;
    }

    QLayout* oddsRows() {
        QBoxLayout* boxes = row({box(tr("Armed"), &SkirmishTerms::armed),
                                 box(tr("Trained"), &SkirmishTerms::trained),
                                 box(tr("Magic"), &SkirmishTerms::magic),
                                 {}});
        boxes->setContentsMargins(0, px(16), 0, 0);
        return column({row({{labelled(tr("Threat"), figure(&SkirmishTerms::threat)), 1}, {boxes, 2}}),
                       row({{labelled(tr("Difficulty"), figure(&SkirmishTerms::difficulty)), 1},
                            {row({{labelled(tr("Situation"), modifier(&SkirmishTerms::situation)), 1},
                                  {labelled(tr("How daunting"), modifier(&SkirmishTerms::ambition)), 1}}),
                             2}}),
                       sums()},
                      6);
    }

    QLayout* enemyRows() {
        QWidget* enemy =
            line(&SkirmishTerms::enemy, "enemy", tr("name the enemy"), tr("French line infantry"));
        auto* troop = new Choice([this](int index) {
            change(tr("change the enemy’s troops"),
                   [kind = tables().troops.at(index)](SkirmishTerms& terms) { setEnemyTroop(terms, kind); });
        });
        auto* leader = new Choice([this](int index) {
            if (index < countOf(tables().leaders)) {
                change(tr("choose the enemy’s commander"),
                       [dice = tables().leaders[index].dice](SkirmishTerms& terms) { terms.leader = dice; });
            }
        });
        QPushButton* roll =
            button(tr("Roll for him"), [this] { tray_.start({Game::Skirmish, "skirmish.leader"}); });
        roll->setToolTip(tr("Your commander rolls Tactics, and its width names his opponent."));
        onTerms([=, this](const SkirmishTerms& terms) {
            troop->display(textsOf(tables().troops, &SkirmishRules::Troop::name),
                           indexIn(tables().troops, terms.troop, &SkirmishRules::Troop::id));
            QStringList names = textsOf(tables().leaders, [](const auto& each) {
                return QString("%1, %2d").arg(qt(each.name)).arg(each.dice);
            });
            const int place = indexIn(tables().leaders, terms.leader, &SkirmishRules::Leader::dice);
            if (place == names.size()) {
                names << QString("%1d").arg(terms.leader);
            }
            leader->display(names, place);
            roll->setVisible(view().skirmish.stage == Skirmish::Stage::Setup &&
                             view().commander() != nullptr);
        });
        return column(
            {row({{labelled(tr("Enemy"), enemy), 1}, {labelled(tr("Troops"), troop), 1}}),
             row({{labelled(tr("At a distance"), weapon(&SkirmishTerms::ranged)), 1},
                  {labelled(tr("At close quarters"), weapon(&SkirmishTerms::melee)), 1}}),
             row({{labelled(tr("Their commander"), leader), 1}, {column({{}, row({roll, {}})}, 0), 1}})},
            6);
    }

    DiceTray& tray_;
};

} // namespace

QWidget* termsForm(PageContext pageContext) {
    return new TermsForm(pageContext);
}

} // namespace hmr::ui
