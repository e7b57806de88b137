#include "rules/commands/handover.h"
#include "ui/models/condition_cell.h"
#include "ui/pages/company/company_panel.h"
#include "ui/pages/journal/mentions.h"

#include <QMenu>
#include <QPushButton>

#include <algorithm>
#include <optional>
#include <string>
#include <tuple>
#include <utility>

namespace hmr::ui {
namespace {

/// A Company's Assets, goals and Reputations.
class HoldingsTab : public CompanyPanel {
public:
    HoldingsTab(PageContext given, PickedCompany& company) : CompanyPanel(given, company) {
        setLayout(column({scrolling(
            column({listCard<Asset>(tr("Assets"), tr("Add an Asset"), &Company::assets, {}, assets_),
                    listCard<Goal>(tr("Goals"), tr("Add a goal"), &Company::goals, {}, goals_),
                    listCard<Reputation>(tr("Institutional Reputations"), tr("Add a Reputation"),
                                         &Company::reputations,
                                         {.kind = ReputationKind::Institutional, .rating = 1}, reputations_),
                    opinions_,
                    mentions_,
                    {}},
                   6))}));
    }

private:
    using Style = Cell::Style;

    /// Makes a card for one of the Company's lists, with a button that adds a row.
    template <class Row>
    QWidget* listCard(const QString& title, const QString& add, std::vector<Row> Company::* rows,
                      const Row& blank, ActionTable* table) {
        table->hideHeader();
        QPushButton* adder = button(add, [this, add, rows, blank, table] {
            Row added = blank;
            added.id = decltype(Row::id)::random();
            if (edit(add.left(1).toLower() + add.mid(1),
                     [rows, added](Company& company) { (company.*rows).push_back(added); })) {
                table->editAt(toHex(added.id.bits), 0);
            }
        });
        return card(column({row({caption(title), {}, adder}), table}, 2));
    }

    void fillGifts(QMenu& menu, AssetId id) {
        for (const auto& [text, once, spent] :
             {std::tuple{tr("+%1d, in a narrow case").arg(companyRules().assetDice), false, false},
              {tr("+%1d, once").arg(companyRules().assetDiceOnce), true, false},
              {tr("Spent"), true, true}}) {
            addItem(menu, text, [this, id, state = std::pair(once, spent)] {
                edit(tr("change an Asset"), [id, state](Company& company) {
                    std::tie(byId(company.assets, id).once, byId(company.assets, id).spent) = state;
                });
            });
        }
    }

    ActionTable::Line lineFor(const Asset& asset) {
        const AssetId id = asset.id;
        return removable(
            &Company::assets, id,
            {written(asset.name, tr("Its name"),
                     setting(&Company::assets, id, &Asset::name, tr("name an Asset")),
                     asset.spent ? Style::Quiet : Style::Strong),
             written(asset.when, tr("When it helps"),
                     setting(&Company::assets, id, &Asset::when, tr("word an Asset")), Cell::Style::Plain),
             pick(asset.spent  ? tr("Spent")
                  : asset.once ? tr("+%1d, once").arg(companyRules().assetDiceOnce)
                               : tr("+%1d").arg(companyRules().assetDice),
                  [this, id](QMenu& menu) { fillGifts(menu, id); })});
    }

    ActionTable::Line lineFor(const Goal& goal) {
        return removable(&Company::goals, goal.id,
                         {written(goal.text, tr("What it wants"),
                                  setting(&Company::goals, goal.id, &Goal::text, tr("word a goal")),
                                  goal.won ? Style::Quiet : Style::Plain),
                          link(goal.won ? tr("✓ Achieved") : tr("Not yet"), [this, goal] {
                              setting(&Company::goals, goal.id, &Goal::won, tr("mark a goal"))(!goal.won);
                          })});
    }

    ActionTable::Line lineFor(const Reputation& reputation, const QStringList& groups) {
        const ReputationId id = reputation.id;
        const auto setParty = [this, id](const std::string& party) {
            const Company* named = companyNamed(session().campaign(), party);
            edit(
                tr("change a Reputation"),
                [id, party,
                 with = named == nullptr ? std::nullopt : std::optional(named->id)](Company& company) {
                    byId(company.reputations, id).party = party;
                    byId(company.reputations, id).company = with;
                },
                toHex(id.bits) + "party");
        };
        const auto setDice = [this, id](int dice) {
            edit(
                tr("change a Reputation"),
                [=](Company& company) {
                    byId(company.reputations, id).setRating(std::clamp(dice, 1, highestRating));
                },
                toHex(id.bits) + "dice");
        };
        const QString damage = badgeOf(reputation).text;
        return removable(
            &Company::reputations, id,
            {written(reputation.nature, tr("What they think of it"),
                     setting(&Company::reputations, id, &Reputation::nature, tr("word a Reputation"))),
             cellOf({.text = qt(reputation.party), .editHint = tr("Which group"), .suggestions = groups})
                 .onType(setParty),
             rating({reputation.rating, reputation.damaged,
                     std::max(reputation.rating, rules().reputation.mostDice)},
                    setDice),
             pick(damage.isEmpty() ? tr("Sound") : damage, movesAbout(id))});
    }

    void showOpinions(const Company& company) {
        std::vector<Span> opinions;
        for (const auto& character : session().campaign().roster.all()) {
            for (const Reputation& reputation : character->reputations) {
                if (reputation.company == company.id) {
                    opinions.insert(
                        opinions.end(),
                        {quiet(opinions.empty() ? tr("What it thinks of them: ") : "; "),
                         strong(qt(shortName(*character, rules()))),
                         plain(QString(", “%1” %2").arg(qt(titleOf(reputation))).arg(reputation.rating))});
                }
            }
        }
        opinions_->setSpans(opinions);
    }

    void display(const Company& company) override {
        const QStringList groups = textsOf(knownGroups(session().campaign()));
        assets_->display(company.assets, [this](const Asset& asset) { return lineFor(asset); });
        goals_->display(company.goals, [this](const Goal& goal) { return lineFor(goal); });
        reputations_->display(company.reputations,
                              [&](const Reputation& each) { return lineFor(each, groups); });
        showOpinions(company);
    }

    ActionTable* assets_ =
        new ActionTable(tr("Assets"), {tr("Asset"), tr("When it helps"), tr("Gives"), ""}, {30, 42, 17, 11});
    ActionTable* goals_ = new ActionTable(tr("Goals"), {tr("Goal"), "", ""}, {72, 17, 11});
    ActionTable* reputations_ =
        new ActionTable(tr("Reputations"), {tr("Reputation"), tr("With"), tr("Dice"), tr("Damaged"), ""},
                        {30, 27, 15, 17, 11});
    SpanLabel* opinions_ = new SpanLabel;
    QWidget* mentions_ = mentionsCard(session(), [this] {
        return picked().company() == nullptr ? std::optional<Target>() : picked().company()->id;
    });
};

} // namespace

QWidget* holdingsTab(PageContext pageContext, PickedCompany& picked) {
    return new HoldingsTab(pageContext, picked);
}

} // namespace hmr::ui
