#include "core/text.h"
#include "rules/warband/fighting.h"
#include "rules/warband/loading.h"
#include "rules/warband/nerve.h"
#include "rules/warband/turn.h"
#include "ui/pages/warband/warbands_page.h"
#include "ui/widgets/asking.h"
#include "ui/widgets/theme.h"

#include <QMenu>
#include <QPushButton>

#include <array>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

namespace hmr::ui {

namespace {

class EncounterTab : public Board {
public:
    explicit EncounterTab(PageContext given) : Board(given) {
        turn_->setFont(headingFont(1.4));
        setViews(
            column({note(tr("An encounter is between two lists. It keeps each formation’s losses and "
                            "loading, and works out every roll.")),
                    sides_, row({begin_, {}})}),
            column(
                {{card(column({row({{turn_, 1},
                                    menuButton(tr("Encounter"), [this](QMenu& menu) { fillEncounter(menu); }),
                                    onward(tr("Next phase"), [this] { next(); })},
                                   4),
                               {due_, 1}},
                              2)),
                  1},
                 {card(column({{parties_, 1}})), 3}},
                6));
    }

private:
    using Rule = std::function<void(const WarbandDraft&)>;

    EncounterView view() const { return encounterOf(campaign()); }

    std::function<void()> ordering(const QString& label, const Rule& rule) const {
        return [this, label, rule] { start(inEncounter(utf8(label), rule)); };
    }

    void next() { start(inEncounter(utf8(tr("end a phase")), nextPhase)); }

    void begin() { start(beginEncounter(chosen_[0], chosen_[1])); }

    void showSides() {
        const std::vector<Warband>& lists = campaign().warbands->lists;
        begin_->setEnabled(!lists.empty());
        if (lists.empty()) {
            sides_->display({});
            return suggest(tr("Make a list first."));
        }
        Lines lines;
        for (const int side : {0, 1}) {
            WarbandId& chosen = chosen_.at(side);
            chosen = findById(lists, chosen) != nullptr ? chosen : lists.at(side % lists.size()).id;
            lines.push_back(field(
                side == 0 ? tr("One side") : tr("The other"),
                pick(titleOf(byId(lists, chosen)), [this, side](QMenu& menu) {
                    for (const Warband& warband : campaign().warbands->lists) {
                        addItem(menu, qt(titleOf(warband)), [this, side, id = warband.id] {
                            chosen_.at(side) = id;
                            refresh();
                        });
                    }
                }).objecting(faultsOf(byId(lists, chosen), campaign().rules->warband), tr("Not legal"))));
        }
        sides_->display(std::move(lines));
        suggest(tr("begin the encounter"), [this] { begin(); });
    }

    void display() override {
        if (showEmpty(!campaign().warbands->encounter)) {
            return showSides();
        }
        const Encounter& encounter = view().encounter;
        turn_->setText(tr("Turn %1: %2").arg(encounter.turn).arg(qt(nameOf(encounter.phase))));
        Lines lines;
        for (const WarbandTask& task : tasksOf(view())) {
            const auto go =
                ordering(qt(task.text), [task](const WarbandDraft& draft) { perform(draft, task); });
            lines.push_back({task.text, {link(task.text, go)}});
            suggest(qt(task.text), go);
        }
        if (lines.empty()) {
            lines.push_back({tr("Nothing"),
                             {faint(encounter.phase == Encounter::Phase::Movement
                                        ? tr("Move the figures. Mark those who move, and declare charges.")
                                        : tr("Nothing is due."))}});
        }
        due_->display(std::move(lines));
        suggest(tr("end the %1 phase").arg(qt(lowered(nameOf(encounter.phase)))), [this] { next(); });
        lines.clear();
        for (const int side : {encounter.first.value_or(0), 1 - encounter.first.value_or(0)}) {
            lines.push_back(section(encounter.sides.at(side).name));
            lines.back().entries.push_back(faint(encounter.first == side ? tr("First") : ""));
            for (const Party& party : encounter.parties) {
                if (party.side == side) {
                    lines.push_back(lineFor(party));
                }
            }
        }
        parties_->display(std::move(lines));
    }

    ActionTable::Line lineFor(const Party& party) {
        const SquadId id = party.id;
        const EncounterView now = view();
        ActionCell name = pick(party.name, [this, id](QMenu& menu) { fillParty(menu, id); });
        ActionCell men = link(standingIn(party), [this, id] { markLosses(id); })
                             .aside(tr("of %1").arg(party.started))
                             .tip(tr("%1 dead, %2 wounded").arg(party.dead).arg(party.wounded));
        if (!inPlay(party)) {
            name.cell.style = Cell::Style::Quiet;
            return {toHex(id.bits), {name, men, {}, {}, faint(party.routed ? tr("routed") : tr("fallen"))}};
        }
        const Explained move = now.moveOf(party, false);
        const QString state = wordsThatHold(
            {{party.engaged.has_value(),
              party.engaged ? tr("in melee with %1").arg(qt(now.party(*party.engaged).name)) : ""},
             {!party.test.empty(), tr("must test")},
             {party.tired, tr("tired")}});
        const QString uses =
            wordsThatHold({{now.strikesLeft(party) > 0, tr("Striking %1").arg(now.strikesLeft(party))},
                           {now.keenShotsLeft(party) > 0, tr("Eagle Eye %1").arg(now.keenShotsLeft(party))},
                           {now.rerollsLeft(party) > 0, tr("Reroll %1").arg(now.rerollsLeft(party))}});
        return {toHex(id.bits),
                {name, men,
                 tick(party.moved,
                      [this, id](bool moved) {
                          ordering(tr("mark a move"),
                                   [=](const WarbandDraft& draft) { setMoved(draft, id, moved); })();
                      })
                     .aside(tr("%1″").arg(move.total()))
                     .explained(move),
                 party.weapon ? pick(loadText(party), [this, id](QMenu& menu) { fillLoads(menu, id); })
                                    .aside(lowered(now.weaponOf(party)->name))
                              : faint(QString("—")),
                 words(state).tip(state), words(uses)}};
    }

    void markLosses(SquadId id) {
        const Party party = view().party(id);
        if (const auto typed = askNumbers(this, tr("Losses of %1").arg(qt(party.name)),
                                          {{tr("Wounded"), party.wounded, 0, party.started},
                                           {tr("Dead"), party.dead, 0, party.started}})) {
            ordering(tr("mark losses"),
                     [id, wounded = typed->at(0), dead = typed->at(1)](const WarbandDraft& draft) {
                         setLosses(draft, id, wounded, dead);
                     })();
        }
    }

    void offer(QMenu& menu, const QString& text, SquadId id,
               const std::function<void(const WarbandDraft&, SquadId)>& rule) {
        addItem(menu, text,
                ordering(qt(view().party(id).name) + ": " + text.toLower(),
                         [=](const WarbandDraft& draft) { rule(draft, id); }));
    }

    void fillParty(QMenu& menu, SquadId id) {
        const Party& party = view().party(id);
        offer(menu, tr("Charge"), id, charge);
        if (party.weapon) {
            offer(menu, tr("Shoot"), id, [](const WarbandDraft& draft, SquadId who) { shoot(draft, who); });
        }
        if (party.engaged) {
            offer(menu, tr("Break off the melee"), id, &WarbandDraft::disengage);
        }
        if (standingIn(party) > 1) {
            offer(menu, tr("Detach one man"), id,
                  [lone = SquadId::random()](const WarbandDraft& draft, SquadId who) {
                      detachOne(draft, who, lone);
                  });
        }
        addHeading(menu, tr("At the GM’s word"));
        offer(menu, tr("Test their morale"), id, testMorale);
        offer(menu, tr("Waive their test"), id,
              [](const WarbandDraft& draft, SquadId who) { draft.party(who).test.clear(); });
        if (party.routed) {
            offer(menu, tr("Rally"), id,
                  [](const WarbandDraft& draft, SquadId who) { draft.party(who).routed = false; });
        } else {
            offer(menu, tr("Rout"), id, rout);
        }
    }

    void fillLoads(QMenu& menu, SquadId id) {
        const Party& party = view().party(id);
        const WarWeapon& weapon = *view().weaponOf(party);
        if (party.loads.size() > 1 && weapon.kind != WarWeapon::Kind::Pistols) {
            offer(menu, tr("Pass loaded weapons forward"), id, passForward);
        }
        for (int index = 0; index < countOf(party.loads); ++index) {
            addHeading(menu, party.loads.size() == 1
                                 ? tr("At the GM’s word")
                                 : (weapon.kind == WarWeapon::Kind::Pistols ? tr("Pistol %1") : tr("Rank %1"))
                                       .arg(index + 1));
            for (int turns = 0; turns <= weapon.reload; ++turns) {
                addItem(
                    menu,
                    turns == 0 ? tr("Loaded") : countText(turns, tr("turn to load"), tr("turns to load")),
                    ordering(tr("mark a load"),
                             [=](const WarbandDraft& draft) { draft.party(id).loads.at(index) = {turns}; }),
                    turns == party.loads[index].turnsLeft);
            }
        }
    }

    void fillEncounter(QMenu& menu) {
        const Encounter& encounter = view().encounter;
        for (const int side : {0, 1}) {
            addItem(menu, tr("The initiative is with %1").arg(qt(encounter.sides[side].name)),
                    ordering(tr("give the initiative"),
                             [side](const WarbandDraft& draft) { draft.encounter.first = side; }),
                    encounter.first == side);
        }
        addItem(menu, tr("The period allows passing firearms"),
                ordering(tr("change the period"),
                         [](const WarbandDraft& draft) {
                             draft.encounter.noPassing = !draft.encounter.noPassing;
                         }),
                !encounter.noPassing);
        addHeading(menu, tr("End it, and write it in the journal"));
        for (const auto victor : {std::optional(0), std::optional(1), std::optional<int>()}) {
            addItem(menu,
                    victor ? tr("A victory for %1").arg(qt(encounter.sides[*victor].name)) : tr("A draw"),
                    [this, victor] { start(endEncounter(victor, NoteId::random())); });
        }
    }

    std::array<WarbandId, 2> chosen_;
    ActionTable* sides_ = addTable(tr("Sides"), {}, {15, 85}, true);
    QPushButton* begin_ = primary(button(tr("Begin the encounter"), [this] { begin(); }));
    ElidedLabel* turn_ = new ElidedLabel;
    ActionTable* due_ = addTable(tr("Due"), {}, {1});
    ActionTable* parties_ = addTable(
        tr("Formations"),
        {tr("Formation"), tr("Men"), tr("Moved"), tr("Load, front rank first"), tr("State"), tr("Uses left")},
        {24, 9, 9, 24, 23, 11});
};

} // namespace

QWidget* encounterTab(PageContext pageContext) {
    return new EncounterTab(pageContext);
}

} // namespace hmr::ui
