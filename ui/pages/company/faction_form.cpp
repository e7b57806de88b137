#include "ui/pages/company/faction_form.h"

#include "core/text.h"

#include <optional>

namespace hmr::ui {

FactionForm::FactionForm(PageContext pageContext, PickedCompany& picked, Which which)
    : pageContext_(pageContext), picked_(picked), which_(which), deeds_(new Choice([this](int index) {
          const int most = campaign().rules->company.mostDeeds;
          const int special = index - 2 * most;
          change([&](Faction& side) {
              side.deeds = special > 0 ? 0 : index - most;
              side.special = special <= 0   ? Faction::Special::None
                             : special == 1 ? Faction::Special::Master
                                            : Faction::Special::Expert;
              side.expertFace = special > 1 ? dieFaces + 2 - special : dieFaces;
          });
      })),
      helps_(menuButton(tr("Assets and more"), [this](QMenu& menu) { fillMenu(menu); })) {
    const bool ours = which == &VenturePlan::ours;
    helps_->setAccessibleName(ours ? tr("Our Assets and more") : tr("Their Assets and more"));
    deeds_->setToolTip(tr("What the characters achieved in play, for this side or against it."));
    setLayout(column({row({{labelled(ours ? tr("Deeds for us") : tr("Deeds for them"), deeds_), 1},
                           column({{}, helps_}, 0)}),
                      sum_,
                      {}},
                     3));
}

void FactionForm::change(const std::function<void(Faction&)>& how) {
    picked_.change([&](VenturePlan& plan) { how(plan.*which_); });
}

void FactionForm::fillMenu(QMenu& menu) {
    const Faction side = picked_.plan().*which_;
    const CompanyRules& rules = campaign().rules->company;
    const Company* company = side.company ? &byId(*campaign().companies, *side.company) : nullptr;
    if (which_ == &VenturePlan::theirs && (company == nullptr || !company->players)) {
        addItem(
            menu, tr("Type their dice, in place of the app’s"),
            [this] { change([](Faction& changed) { changed.typed = !changed.typed; }); }, side.typed);
    }
    if (company == nullptr) {
        return;
    }
    addHeading(menu, company->assets.empty() ? tr("It has no Assets") : tr("Assets"));
    for (const Asset& asset : company->assets) {
        const QString text =
            tr("%1, +%2d%3: %4")
                .arg(qt(asset.name), QString::number(asset.once ? rules.assetDiceOnce : rules.assetDice),
                     asset.once ? tr(" once") : "", qt(asset.when));
        addItem(
            menu, text,
            [this, id = asset.id] {
                change([id](Faction& changed) {
                    if (std::erase(changed.assets, id) == 0) {
                        changed.assets.push_back(id);
                    }
                });
            },
            contains(side.assets, asset.id))
            ->setEnabled(!asset.spent);
    }
    for (const Reputation& reputation : company->reputations) {
        QMenu* stakes = menu.addMenu(asMenuText(tr("Stake “%1”").arg(qt(titleOf(reputation)))));
        for (int dice = 1; dice <= reputation.sound(); ++dice) {
            const Stake stake{reputation.id, dice};
            addItem(
                *stakes, tr("+%1d, damaged if it fails").arg(dice),
                [this, stake] {
                    change([stake](Faction& changed) {
                        changed.stake = changed.stake == stake ? std::nullopt : std::optional(stake);
                    });
                },
                side.stake == stake);
        }
        stakes->setEnabled(!stakes->isEmpty());
    }
    addMoves(menu, pageContext_, {Game::Company, company->id}, "company.carried");
}

void FactionForm::refresh() {
    const VenturePlan plan = picked_.plan();
    const Faction& side = plan.*which_;
    const CompanyView view = companiesOf(campaign());
    const int most = view.rules.mostDeeds;
    QStringList deeds;
    for (int dice = -most; dice <= most; ++dice) {
        deeds << (dice == 0 ? tr("None") : qt(withSign(dice)) + "d");
    }
    deeds << tr("A Master Die");
    for (int face = dieFaces; face >= 1; --face) {
        deeds << tr("An Expert Die at %1").arg(face);
    }
    deeds_->display(
        deeds,
        side.special == Faction::Special::None
            ? side.deeds + most
            : 2 * most + (side.special == Faction::Special::Master ? 1 : dieFaces + 2 - side.expertFace));
    const Venture venture = ventureOf(plan, view.rules);
    const bool acts =
        waysTo(plan.action, view.rules).at(plan.way).defending == (which_ == &VenturePlan::theirs);
    const auto action = acts ? venture.action : aimOf(venture, view.rules).blockedBy;
    setVisible(action.has_value());
    if (action) {
        const Pool pool = poolOf(view, side, *action);
        sum_->setSpans({strong(qt(textOf(pool)) + " "), quiet(qt(pool.terms.sum()))});
        sum_->setExplanation(qt(pool.terms.reasons()));
    }
}

} // namespace hmr::ui
