#include "core/text.h"
#include "rules/regiment/career.h"
#include "rules/regiment/fate.h"
#include "ui/pages/regiment/careers_page.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QMenu>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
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
        setViews(
            column(
                {note(tr(
                     "The ministers say which brigades go, and on what missions. Battle results are rolled "
                     "from the army down. Then each man rolls for death, a mention, promotion and plunder.")),
                 orders_, row({primary(button(tr("Take the field"), [this] { plan(); })), read_, {}})}),
            column({{card(column({{formations_, 1},
                                  row({every_,
                                       {},
                                       menuButton(tr("Send"), [this](QMenu& menu) { fillSend(menu); }),
                                       button(tr("Abandon"), ordering(tr("abandon a campaign"),
                                                                      [](const CareerDraft& draft) {
                                                                          draft.army.summer.reset();
                                                                      })),
                                       button(tr("Write the dispatch"), [this] { finish(); })},
                                      4)},
                                 4)),
                     3},
                    {card(column({{men_, 1}})), 2}},
                   6));
    }

private:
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
            const bool concerned = concernsAnyone(summer, formation.id);
            if (concerned || summer.men.empty() || every_->isChecked()) {
                lines.push_back(lineFor(summer, formation));
            }
            if (concerned && !formation.result) {
                suggest(tr("the battle result of the %1").arg(qt(formation.name)), fighting(formation.id));
            }
        }
        formations_->display(std::move(lines));
        lines.clear();
        for (const Campaigner& man : summer.men) {
            lines.push_back(lineFor(summer, man));
            if (!man.fate) {
                suggest(tr("%1’s four rolls. Declare his conduct first").arg(qt(view().nameOf(man.id))),
                        rolling(man.id));
            }
        }
        if (lines.empty()) {
            lines.push_back(
                {tr("None"), {faint(tr("No character goes")).below(tr("Send one, or his regiment"))}});
        }
        men_->display(std::move(lines));
        suggest(tr("write the dispatch"), [this] { finish(); });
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

    ActionCell die(std::optional<int>& chosen, const std::function<QString(int)>& name) {
        return pick(chosen ? name(*chosen) : tr("Roll a d6"), [this, &chosen, name](QMenu& menu) {
            for (int face = 0; face <= DiceSpec{}.sides; ++face) {
                addItem(menu, face == 0 ? tr("Roll a d6") : name(face), [this, &chosen, face] {
                    chosen = face == 0 ? std::nullopt : std::optional(face);
                    refresh();
                });
            }
        });
    }

    void plan() {
        order(tr("take the field"),
              [commitment = commitment_, deployment = deployment_](const CareerDraft& draft) {
                  planSummer(draft, commitment, deployment);
              });
    }

    void finish() {
        dispatch_ = NoteId::random();
        start(endSummer(dispatch_));
    }

    std::function<void()> fighting(const FormationId& id) const {
        return ordering(tr("a battle result"), [id](const CareerDraft& draft) { fightBattle(draft, id); });
    }

    std::function<void()> rolling(CharacterId id) const {
        return ordering(tr("%1’s campaign").arg(qt(view().nameOf(id))),
                        [id](const CareerDraft& draft) { meetFate(draft, id); });
    }

    template <class Value>
    std::function<void(Value)> setting(const FormationId& id, Value SummerFormation::* member) const {
        return [this, id, member](Value value) {
            order(tr("change a formation"),
                  [=](const CareerDraft& draft) { byId(draft.summer().formations, id).*member = value; });
        };
    }

    ActionTable::Line lineFor(const Summer& summer, const SummerFormation& formation) {
        const FormationId id = formation.id;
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
        return {id.text,
                {formation.echelon == Echelon::Army
                     ? bold(name)
                     : pick(name, [this, id](QMenu& menu) { fillAttach(menu, id); }),
                 oneOf(missionOf(summer, formation), allMissions, setting(id, &SummerFormation::mission)),
                 officer(Office::Commander, &SummerFormation::ability, 1),
                 officer(Office::Adjutant, &SummerFormation::adjutantAbility, 0),
                 words(ability.total()).explained(ability),
                 pick(formation.result ? QString::number(*formation.result) : tr("Roll"), [this,
                                                                                           id](QMenu& menu) {
                     addItem(menu, tr("Roll for it"), fighting(id));
                     addHeading(menu, tr("At the GM’s word"));
                     for (int result = 1; result <= DiceSpec{}.sides; ++result) {
                         giveDigit(addItem(menu, tr("Result %1").arg(result),
                                           ordering(tr("rule a battle result"),
                                                    [id, result](const CareerDraft& draft) {
                                                        setResult(draft, id, result);
                                                    })),
                                   result);
                     }
                 }).tip(oddsText(resultProspects(ability.total(), tables())))}};
    }

    void fillAttach(QMenu& menu, const FormationId& id) {
        const SummerFormation& moved = byId(view().summer().formations, id);
        addHeading(menu, tr("Under the"));
        for (const SummerFormation& other : view().summer().formations) {
            if (static_cast<int>(other.echelon) + 1 == static_cast<int>(moved.echelon)) {
                addItem(menu, qt(other.name),
                        ordering(tr("move a formation"),
                                 [id, parent = other.id](const CareerDraft& draft) {
                                     attach(draft.summer(), id, parent);
                                 }),
                        moved.parent == other.id);
            }
        }
    }

    /// The number needed, over its chance.
    static ActionCell needing(const std::optional<Explained>& needs, double chance) {
        return needs ? bold(tr("%1+").arg(needs->total())).below(percent(chance)).explained(*needs)
                     : faint(tr("None"));
    }

    ActionTable::Line lineFor(const Summer& summer, const Campaigner& man) {
        const CharacterId id = man.id;
        std::vector<ActionCell> entries{
            pick(view().nameOf(id), [this, id](QMenu& menu) { fillPlaces(menu, id); })
                .below(fmt::format("{}, {}", nameOf(man.office), byId(summer.formations, man.with).name)),
            man.fate ? words(conductText(man.conduct))
                     : pick(conductText(man.conduct), [this, id](QMenu& menu) { fillConduct(menu, id); })};
        const auto stance = stanceOf(view(), man);
        if (stance && !man.fate) {
            const Fortunes fortunes = fortunesOf(*stance, tables());
            entries.push_back(needing(fortunes.death, chanceOfDying(fortunes, stance->player, tables())));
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
            entries.push_back(stance ? link(tr("Roll"), rolling(id)) : faint(tr("Awaits the battle")));
        }
        return {toHex(id.bits), entries};
    }

    void fillConduct(QMenu& menu, CharacterId id) {
        constexpr int mostPointsOffered = 6;
        const Campaigner& man = byId(view().summer().men, id);
        auto stance = stanceOf(view(), man);
        for (int conduct = -mostPointsOffered; conduct <= mostPointsOffered; ++conduct) {
            QString text = qt(conductText(conduct));
            if (stance) {
                stance->conduct = conduct;
                const Fortunes fortunes = fortunesOf(*stance, tables());
                const auto chance = [&](const std::optional<Explained>& needs) {
                    return qt(percent(chanceOfEarning(needs, conduct, tables())));
                };
                text +=
                    tr(": dies %1, mention %2, promotion %3, plunder %4")
                        .arg(qt(percent(chanceOfDying(fortunes, stance->player, tables()))),
                             chance(fortunes.mention), chance(fortunes.promotion), chance(fortunes.crowns));
                text +=
                    conduct > 0 ? tr("; seen %1").arg(qt(percent(chanceOfBeingSeen(conduct, tables())))) : "";
            }
            addItem(menu, text,
                    ordering(tr("declare his conduct"),
                             [id, conduct](const CareerDraft& draft) {
                                 byId(draft.summer().men, id).conduct = conduct;
                             }),
                    conduct == man.conduct);
        }
    }

    void fillPlaces(QMenu& menu, CharacterId id) {
        for (const Office office : {Office::Line, Office::Commander, Office::Adjutant}) {
            QMenu* places = menu.addMenu(qt(nameOf(office)));
            for (const SummerFormation& formation : view().summer().formations) {
                addItem(
                    *places, qt(formation.name),
                    ordering(tr("post a man"), [id, with = formation.id, office](const CareerDraft& draft) {
                        assign(draft, id, with, office);
                    }));
            }
        }
        if (findById(view().summer().men, id) != nullptr) {
            addItem(menu, tr("Give him a battalion or squadron"),
                    ordering(tr("give a man a battalion"),
                             [id](const CareerDraft& draft) { giveBattalion(draft, id); }));
            addItem(menu, tr("Leave him at home"),
                    ordering(tr("leave a man at home"),
                             [id](const CareerDraft& draft) { forgetCampaigner(draft.army, id); }));
        }
    }

    void fillSend(QMenu& menu) {
        const Summer& summer = view().summer();
        for (const CharacterId id : view().serving()) {
            if (findById(summer.men, id) == nullptr) {
                fillPlaces(*menu.addMenu(asMenuText(qt(view().nameOf(id)))), id);
            }
        }
        menu.addSeparator();
        for (const RegimentInfo& regiment : onOffer(tables().regiments)) {
            if (std::ranges::count(summer.formations, std::optional(regiment.id),
                                   &SummerFormation::regiment) > 0) {
                continue;
            }
            QMenu* missions = menu.addMenu(asMenuText(qt(regiment.name)));
            for (const Mission mission : allMissions) {
                addItem(
                    *missions, qt(nameOf(mission)),
                    ordering(tr("send a regiment"), [id = regiment.id, mission](const CareerDraft& draft) {
                        sendRegiment(draft, id, mission);
                    }));
            }
        }
    }

    NoteId dispatch_;
    QPushButton* read_ = button(tr("Read the dispatch"), [this] { session().visit(dispatch_); });
    std::optional<int> commitment_;
    std::optional<int> deployment_;
    ActionTable* orders_ = addTable(tr("The ministers’ orders"), {}, {15, 85}, true);
    ActionTable* formations_ = addTable(tr("Formations"),
                                        {tr("Formation"), tr("Mission"), tr("Commander’s ability"),
                                         tr("Adjutant’s"), tr("Effective"), tr("Result")},
                                        {33, 16, 19, 15, 9, 8});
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
