#include "ui/models/cards_focus.h"

#include "ui/models/dice_tray.h"

namespace hmr::ui {

const Gambler* CardsFocus::selected() const {
    const CardView now = view();
    if (const Gambler* picked = picked_ ? findById(now.table.seats, *picked_) : nullptr) {
        return picked;
    }
    const Gambler* next = now.nextUp();
    return next != nullptr || now.table.seats.empty() ? next : &now.table.seats.front();
}

void CardsFocus::select(CharacterId id) {
    picked_ = id;
    tray().cancel();
    emit moved();
}

std::optional<Command> CardsFocus::command() {
    const CardView now = view();
    const Gambler* gambler = selected();
    const bool picked = gambler != nullptr && picked_ == gambler->id;
    if (gambler == nullptr || gambler->sittingOut || now.players().size() < 2 ||
        (!picked && gambler != now.nextUp())) {
        return std::nullopt;
    }
    const QString name = qt(now.nameOf(*gambler));
    if (gambler->roll && !picked) {
        return atCards(utf8(tr("%1’s top die").arg(name)),
                       [id = gambler->id](const GamblingDraft& draft) { askTopDie(draft, id); });
    }
    return atCards(utf8(tr("%1’s hand").arg(name)),
                   [id = gambler->id](const GamblingDraft& draft) { playHand(draft, id); });
}

QString CardsFocus::advice() {
    return view().players().size() < 2 ? tr("A game needs two players.")
           : view().sharing()          ? tr("Enter shares the pot.")
                                       : QString();
}

void CardsFocus::proceed() {
    picked_.reset();
    tray().restart();
    run(view().sharing() ? tr("share the pot") : tr("the strangers’ hands"),
        [](const GamblingDraft& draft) { hmr::proceed(draft); });
    emit moved();
}

void CardsFocus::rolled() {
    picked_.reset();
    emit moved();
}

void CardsFocus::turnBy(int step) {
    if (const Gambler* gambler = selected()) {
        const auto& seats = view().table.seats;
        select(seats.at((gambler - seats.data() + step + countOf(seats)) % countOf(seats)).id);
    }
}

} // namespace hmr::ui
