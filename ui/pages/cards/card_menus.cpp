#include "ui/pages/cards/card_menus.h"

#include "rules/gambling/seating.h"
#include "ui/widgets/asking.h"

#include <optional>

namespace hmr::ui {

void CardMenus::edit(const QString& label, const std::function<void(Gambler&)>& change) const {
    focus_->run(
        label, [id = focus_->selected()->id, change](const GamblingDraft& draft) { change(draft.seat(id)); });
}

void CardMenus::seatParty() const {
    focus_->run(tr("seat the party"), hmr::seatParty);
}

void CardMenus::seat(QMenu& menu) const {
    const CardView view = focus_->view();
    addItem(menu, tr("A stranger"), [focus = focus_] {
        focus->run(tr("seat a stranger"), [id = CharacterId::random(), name = utf8(tr("Stranger"))](
                                              const GamblingDraft& draft) { seatStranger(draft, id, name); });
    });
    addItem(menu, tr("The whole party"), [*this] { seatParty(); });
    menu.addSeparator();
    for (const auto& character : view.roster.all()) {
        const Gambler* seated = findById(view.table.seats, character->id);
        if ((seated == nullptr || seated->sittingOut) && !dead(*character, view.characters) &&
            onStrength(character->role)) {
            addItem(menu, qt(fullName(*character, view.characters)), [focus = focus_, id = character->id] {
                focus->run(tr("seat a player"),
                           [id](const GamblingDraft& draft) { seatCharacter(draft, id); });
            });
        }
    }
}

void CardMenus::ask(const QString& what, Money amount, const QString& label,
                    const std::function<void(const GamblingDraft&, Money)>& rule) const {
    askMoney(parent_, what, amount, [&](Money typed) {
        return session_->tryTo(
            atCards(utf8(label), [rule, typed](const GamblingDraft& draft) { rule(draft, typed); }));
    });
}

void CardMenus::askStake() const {
    ask(tr("The stake that each puts in"), focus_->view().stake(), tr("agree the stake"), setStake);
}

void CardMenus::askPurse() const {
    const Gambler& gambler = *focus_->selected();
    ask(tr("Purse"), focus_->view().purseOf(gambler), tr("change a purse"),
        [id = gambler.id](const GamblingDraft& draft, Money purse) { setPurse(draft, id, purse); });
}

void CardMenus::askShare() const {
    const Gambler& gambler = *focus_->selected();
    ask(tr("What he takes from this pot"), gambler.share.value_or(focus_->view().stake()),
        tr("adjust a share"),
        [id = gambler.id](const GamblingDraft& draft, Money share) { adjustShare(draft, id, share); });
}

void CardMenus::toggleCheating() const {
    const bool cheats = focus_->selected()->cheating != 0;
    edit(cheats ? tr("stop cheating") : tr("cheat"), [dice = cheats ? 0 : focus_->view().rules.cheatingDice](
                                                         Gambler& gambler) { gambler.cheating = dice; });
}

void CardMenus::stranger(QMenu& menu, const Stranger& stranger) const {
    addItem(menu, tr("Rename…"), [*this, name = qt(stranger.name)] {
        if (const auto typed = askText(parent_, tr("His name"), name)) {
            edit(tr("rename a stranger"),
                 [name = utf8(*typed)](Gambler& gambler) { gambler.stranger->name = name; });
        }
    });
    QMenu* pools = menu.addMenu(tr("His &pool"));
    for (int dice = 1; dice <= dieFaces; ++dice) {
        giveDigit(addItem(
                      *pools, QString("%1d").arg(dice),
                      [*this, dice] {
                          edit(tr("change a stranger’s pool"),
                               [dice](Gambler& gambler) { gambler.stranger->dice = dice; });
                      },
                      dice == stranger.dice),
                  dice);
    }
}

void CardMenus::player(QMenu& menu) const {
    constexpr int mostCheating = 3;
    const CardView view = focus_->view();
    const Gambler& gambler = *focus_->selected();
    const CharacterId id = gambler.id;
    addHeading(menu, qt(view.nameOf(gambler)));
    if (gambler.stranger) {
        stranger(menu, *gambler.stranger);
    }
    addItem(menu, tr("Change his purse…"), [*this] { askPurse(); });
    if (gambler.sittingOut) {
        addItem(menu, tr("Deal him in again"), [focus = focus_, id] {
            focus->run(tr("seat a player"), [id](const GamblingDraft& draft) { seatCharacter(draft, id); });
        });
        return;
    }
    QMenu* cheating = menu.addMenu(tr("&Cheating"));
    for (int dice = 0; dice <= mostCheating; ++dice) {
        addItem(
            *cheating, dice == 0 ? tr("He plays fair") : QString("+%1d").arg(dice),
            [*this, dice] {
                edit(tr("change the cheating"), [dice](Gambler& each) { each.cheating = dice; });
            },
            dice == gambler.cheating);
    }
    addItem(menu, tr("Say what he takes from this pot…"), [*this] {
        askShare();
    })->setEnabled(view.sharing().has_value());
    if (gambler.share) {
        addItem(menu, tr("Let the dice say what he takes"), [focus = focus_, id] {
            focus->run(tr("adjust a share"),
                       [id](const GamblingDraft& draft) { adjustShare(draft, id, std::nullopt); });
        });
    }
    addItem(menu, tr("He leaves the table"), [focus = focus_, id] {
        focus->run(tr("leave the table"), [id](const GamblingDraft& draft) { leaveTable(draft, id); });
    });
}

void CardMenus::table(QMenu& menu) const {
    addItem(menu, tr("End the night, and log the totals"),
            [focus = focus_] { focus->run(tr("end the night at cards"), endNight); });
}

CardChips::CardChips(PageContext pageContext, CardsFocus& focus)
    : DriverChips(pageContext, [&focus] { return focus.selected() != nullptr; }) {
    const CardMenus menus(pageContext.session, focus, *this);
    addChip(Act::Cheat, tr("Cheat"), [menus](Chip*) { menus.toggleCheating(); });
    addEdge({[&focus] { return focus.view().rollerOf(*focus.selected()); },
             [menus](const Roller& roller) {
                 menus.edit(tr("change a pool"), [roller](Gambler& gambler) {
                     gambler.bonuses = roller.bonuses;
                     gambler.stake = roller.stake;
                     gambler.hindrance = roller.hindrance;
                     gambler.modifier = roller.modifier;
                 });
             }});
    addMenu(Act::Overrule, tr("GM"), [menus](QMenu& menu) { menus.player(menu); });
}

} // namespace hmr::ui
