#include "core/text.h"
#include "rules/regiment/career.h"
#include "rules/regiment/fate.h"
#include "ui/pages/regiment/careers_page.h"

#include <QCheckBox>
#include <QMenu>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <functional>
#include <optional>
#include <utility>
#include <vector>

namespace hmr::ui {

namespace {

class SummerTab : public CareerBoard {
public:
    explicit SummerTab(PageContext given) : CareerBoard(given) {
        connect(every_, &QCheckBox::toggled, this, &SummerTab::refresh);
        connect(&given.tray, &DiceTray::played, this, [this](const MoveId& id) {
            if (id.name == "career.dispatch") {
                dispatch_ = campaign().journal->notes.back()->id;
                refresh();
            }
        });
        setViews(
            column(
                {note(tr(
                     "The ministers say which brigades go, and on what missions. Battle results are rolled "
                     "from the army down. Then each man rolls for death, a mention, promotion and plunder.")),
                 orders_, row({primary(button(tr("Take the field"), [this] { plan(); })), read_, {}})}),
            column(
                {{card(column({{formations_, 1},
                               row({every_,
                                    {},
                                    movesButton(tr("Send"),
                                                [] { return About(Game::Careers, "reinforcements"); }, {}),
                                    button(tr("Abandon"), playing({about(), "career.abandon"})),
                                    button(tr("Write the dispatch"), playing({about(), "career.dispatch"}))},
                                   4)},
                              4)),
                  3},
                 {card(men_), 2}},
                6));
    }

private:
    static About about() { return {Game::Careers, "summer"}; }

    void display() override {
        if (showEmpty(!campaign().army->summer)) {
            orders_->display(
                {field(tr("Commitment"), die(commitment_, [this](int face) { return whoGoes(face); })),
                 field(tr("Deployment"), die(deployment_, [](int face) { return QString::number(face); }))});
            read_->setVisible(campaign().journal->find(dispatch_) != nullptr);
            return suggest(tr("take the field"), [this] { plan(); });
        }
        const Summer& summer = view().summer();
        Lines lines;
        for (const SummerFormation& formation : summer.formations) {
            if (concernsAnyone(summer, formation.id) || summer.men.empty() || every_->isChecked()) {
                lines.push_back(lineFor(summer, formation));
            }
        }
        formations_->display(std::move(lines));
        lines.clear();
        for (const Campaigner& man : summer.men) {
            lines.push_back(lineFor(summer, man));
        }
        if (lines.empty()) {
            lines.push_back(
                {tr("None"), {faint(tr("No character goes")).below(tr("Send one, or his regiment"))}});
        }
        men_->display(std::move(lines));
        follow(about());
    }

    QString whoGoes(int commitment) const {
        QStringList names;
        for (const BrigadeInfo& brigade : onOffer(tables().brigades)) {
            if (!brigade.frontier && contains(brigade.sentOn, commitment)) {
                names << qt(brigade.name).remove(tr(" Brigade"));
            }
        }
        return QString("%1: %2").arg(commitment).arg(names.join(", "));
    }

    ActionCell die(int& chosen, const std::function<QString(int)>& name) {
        return pick(chosen > 0 ? name(chosen) : tr("Roll a d6"), [this, &chosen, name](QMenu& menu) {
            for (int face = 0; face <= DiceSpec{}.sides; ++face) {
                addItem(menu, face == 0 ? tr("Roll a d6") : name(face), [this, &chosen, face] {
                    chosen = face;
                    refresh();
                });
            }
        });
    }

    void plan() { play({about(), "career.take_field"}, {commitment_, deployment_}); }

    template <class Value>
    std::function<void(Value)> setting(const FormationId& id, Value SummerFormation::* member) const {
        return [this, id, member](Value value) {
            session().perform(editArmy(utf8(tr("change a formation")), [=](Army& army) {
                byId(army.summer.value().formations, id).*member = value;
            }));
        };
    }

    ActionTable::Line lineFor(const Summer& summer, const SummerFormation& formation) {
        const FormationId id = formation.id;
        const About subject(Game::Careers, "formation", id);
        const auto officer = [&](Office office, int SummerFormation::* ability, int least) {
            const Campaigner* holder = holderOf(summer, id, office);
            return holder == nullptr
                       ? figure(formation.*ability, least, 10, setting(id, ability))
                       : words(abilityText(abilityOf(view(), campaign().roster.at(holder->id)).total()))
                             .aside(view().nameOf(holder->id));
        };
        const Explained ability = effectiveAbility(view(), formation);
        const QString name =
            QString(3 * static_cast<qsizetype>(depthOf(summer, formation)), ' ') + qt(formation.name);
        return {id.text(),
                {formation.echelon == Echelon::Army ? bold(name) : movesCell(name, subject, "career.attach"),
                 oneOf(missionOf(summer, formation), allOperations, setting(id, &SummerFormation::mission)),
                 officer(Office::Commander, &SummerFormation::ability, 1),
                 officer(Office::Adjutant, &SummerFormation::adjutantAbility, 0),
                 words(ability.total()).explained(ability),
                 movesCell(formation.result ? QString::number(*formation.result) : tr("Roll"), subject,
                           "career.results")
                     .tip(oddsText(resultProspects(ability.total(), tables())))}};
    }

    /// Makes a cell with the number needed, and its chance below.
    static ActionCell needing(const std::optional<Explained>& needs, double chance) {
        return needs ? bold(tr("%1+").arg(needs->total())).below(percent(chance)).explained(*needs)
                     : faint(tr("None"));
    }

    ActionTable::Line lineFor(const Summer& summer, const Campaigner& man) {
        const CharacterId id = man.id;
        const About subject(Game::Careers, "campaigner", id);
        std::vector<ActionCell> entries{
            movesCell(view().nameOf(id), subject, "career.places")
                .below(fmt::format("{}, {}", nameOf(man.office), byId(summer.formations, man.with).name)),
            man.fate ? words(conductText(man.conduct))
                     : movesCell(conductText(man.conduct), subject, "career.conduct")};
        const auto stance = stanceOf(view(), man);
        if (stance && !man.fate) {
            const Fortunes fortunes = fortunesOf(*stance, tables());
            entries.push_back(needing(fortunes.death, chanceOfDying(fortunes, stance->player, tables())));
            if (stance->player) {
                entries.back() =
                    std::move(entries.back())
                        .tip(qt(fortunes.death.reasons()) +
                             tr("\nThe chance allows for Dicing with Death: if he rolls this number "
                                "exactly, he may still live."));
            }
            for (const auto& needs : {std::optional(fortunes.mention), fortunes.promotion, fortunes.crowns}) {
                entries.push_back(needing(needs, chanceOfEarning(needs, man.conduct, tables())));
            }
        }
        entries.resize(6);
        if (man.fate) {
            entries.push_back(
                man.fate->empty()
                    ? faint(tr("Unhurt, unnoticed"))
                    : words(man.fate->front())
                          .below(fmt::format("{}", fmt::join(man.fate->begin() + 1, man.fate->end(), "; "))));
        } else {
            entries.push_back(stance ? link(tr("Roll"), playing({about(), "career.fate", id}))
                                     : faint(tr("Awaits the battle")));
        }
        return {toHex(id.bits), entries};
    }

    NoteId dispatch_;
    QPushButton* read_ = button(tr("Read the dispatch"), [this] { session().visit(dispatch_); });
    /// The ministers' dice as chosen, or 0 to roll.
    int commitment_ = 0;
    int deployment_ = 0;
    ActionTable* orders_ = addTable(tr("The ministers’ orders"), {}, {15, 85}, true);
    ActionTable* formations_ = addTable(tr("Formations"),
                                        {tr("Formation"), tr("Mission"), tr("Commander’s ability"),
                                         tr("Adjutant’s"), tr("Effective"), tr("Result (1 is best)")},
                                        {28, 15, 19, 13, 9, 16});
    QCheckBox* every_ = new QCheckBox(tr("Show every formation"));
    ActionTable* men_ = addTable(tr("Men"),
                                 {tr("Man"), tr("Conduct"), tr("Death"), tr("Mention"), tr("Promotion"),
                                  tr("Plunder"), tr("His fate")},
                                 {24, 13, 7, 8, 9, 8, 31});
};

} // namespace

QWidget* summerTab(PageContext pageContext) {
    return new SummerTab(pageContext);
}

} // namespace hmr::ui
