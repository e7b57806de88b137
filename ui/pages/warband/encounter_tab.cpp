#include "core/text.h"
#include "rules/warband/loading.h"
#include "ui/pages/warband/warbands_page.h"

#include <QMenu>
#include <QPushButton>

#include <array>
#include <utility>
#include <vector>

namespace hmr::ui {

namespace {

class EncounterTab : public Board {
public:
    explicit EncounterTab(PageContext given) : Board(given) {
        setViews(
            column({note(tr("An encounter is between two lists. It keeps each formation’s losses and "
                            "loading, and works out every roll.")),
                    awaited_, sides_, row({begin_, {}})}),
            column(
                {{card(column(
                      {row({{turn_, 1},
                            movesButton(
                                tr("Encounter"), [] { return About(Game::Warbands); }, "warband.encounter"),
                            onward(tr("Next phase"), playing({Game::Warbands, "warband.next_phase"}))},
                           4),
                       {due_, 1}},
                      2)),
                  1},
                 {card(parties_), 3}},
                6));
    }

private:
    EncounterView view() const { return encounterOf(campaign()); }

    void begin() {
        const std::vector<Warband>& lists = campaign().warbands->lists;
        const auto place = [&](int side) {
            return static_cast<int>(&byId(lists, chosen_.at(side)) - lists.data());
        };
        play({Game::Warbands, "warband.begin"}, {place(0), place(1)});
    }

    void showSides() {
        const std::vector<Warband>& lists = campaign().warbands->lists;
        begin_->setEnabled(!lists.empty());
        awaited_->display(dueLines(Game::Warbands));
        follow(Game::Warbands);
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
        Lines due = dueLines(Game::Warbands);
        if (encounter.phase == Encounter::Phase::Movement) {
            due.insert(
                due.end() - 1,
                {tr("Move"), {faint(tr("Move the figures. Mark those who move, and declare charges."))}});
        }
        due_->display(std::move(due));
        follow(Game::Warbands);
        Lines lines;
        for (const int side : {encounter.first.value_or(0), 1 - encounter.first.value_or(0)}) {
            lines.push_back(section(encounter.sides.at(side).name));
            lines.back().entries.push_back(faint(encounter.first == side ? tr("Goes first") : ""));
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
        const About subject(Game::Warbands, id);
        const EncounterView now = view();
        ActionCell name =
            standingIn(party) > 0 ? movesCell(party.name, subject, "warband.orders") : words(party.name);
        ActionCell men = link(standingIn(party), playing({subject, "warband.losses"}))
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
                 tick(party.moved, [this, subject](bool /*moved*/) { play({subject, "warband.move"}); })
                     .aside(tr("%1″").arg(move.total()))
                     .explained(move),
                 party.weapon ? movesCell(loadText(party), subject, "warband.loads")
                                    .aside(lowered(now.weaponOf(party)->name))
                              : faint(QString("—")),
                 words(state).wrapped(), words(uses).wrapped()}};
    }

    std::array<WarbandId, 2> chosen_;
    ActionTable* awaited_ = addTable(tr("Results to bring back"), {}, {1}, true);
    ActionTable* sides_ = addTable(tr("Sides"), {}, {15, 85}, true);
    QPushButton* begin_ = primary(button(tr("Begin the encounter"), [this] { begin(); }));
    ElidedLabel* turn_ = new ElidedLabel(1.4);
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
