#include "core/text.h"
#include "rules/regiment/captivity.h"
#include "rules/regiment/career.h"
#include "ui/pages/regiment/careers_page.h"

#include <QPushButton>
#include <fmt/format.h>

#include <set>
#include <utility>

namespace hmr::ui {

namespace {

class CaptivityTab : public CareerBoard {
public:
    explicit CaptivityTab(PageContext given) : CareerBoard(given) {
        const auto taking = [this] { return movesButton(tr("Take a prisoner"), about, "career.capture"); };
        setViews(
            column({note(tr("Nobody is a prisoner. A man is taken by Dicing with Death, in a failed "
                            "rescue, or by the GM’s ruling. He can then be ransomed or rescued, escape or "
                            "turn traitor, until he is released or shot.")),
                    row({taking(), {}})}),
            column({{card(column({{prisoners_, 1}, row({taking(), {}, month_})}, 4)), 1},
                    card(column({attempts_})),
                    {card(rescuers_), 1}},
                   6));
    }

private:
    static About about() { return {Game::Careers, "captivity"}; }

    void display() override {
        Men held = prisonersOf(view());
        if (showEmpty(held.empty())) {
            return suggest(tr("Nobody is a prisoner."));
        }
        prisoners_->display(held, [this](CharacterId id) { return lineFor(id); });
        const bool due = std::ranges::any_of(held, [this](CharacterId id) {
            return monthsDue(*view().service(id).captivity, campaign().clock.now) > 0;
        });
        month_->setText(due ? tr("Roll for the month") : tr("Let the month pass"));
        std::erase_if(held, [&](CharacterId id) { return leftOut_.contains(id); });
        showAttempts(held, showRescuers());
        follow(about());
    }

    ActionCell member(std::set<CharacterId>& set, CharacterId id, bool shown) {
        return tick(shown, [this, &set, id](bool /*on*/) {
            if (set.erase(id) == 0) {
                set.insert(id);
            }
            refresh();
        });
    }

    ActionTable::Line lineFor(CharacterId id) {
        const Service& service = view().service(id);
        const Captivity& captivity = *service.captivity;
        const About prisoner(Game::Careers, "prisoner", id);
        return {toHex(id.bits),
                {bold(view().nameOf(id)).below(tr("Taken %1").arg(qt(dateText(captivity.since)))),
                 words(tr("%1 of %2").arg(captivity.months).arg(tables().figures.captiveMonths)),
                 tick(captivity.ill,
                      [this, id](bool ill) {
                          session().perform(
                              editService(id, utf8(tr("change an illness")),
                                          [ill](Service& changed) { changed.captivity->ill = ill; }));
                      }),
                 member(leftOut_, id, !leftOut_.contains(id)),
                 movesCell(crownsText(ransomOf(service, tables())), prisoner, "career.ransom")
                     .below(tr("%1 to be let go")
                                .arg(qt(percent(chanceOfAtLeast({}, tables().figures.evenChance))))),
                 link(tr("Turn traitor"), playing({prisoner, "career.treachery"}))
                     .tip(oddsText(treacheryThrow(view(), id).odds)),
                 link(tr("Set free"), playing({prisoner, "career.release"}))}};
    }

    Men showRescuers() {
        Lines lines;
        Men going;
        for (const CharacterId id : menAtLiberty(view())) {
            const Character* man = &campaign().roster.at(id);
            const bool goes = going_.contains(id);
            going.insert(going.end(), goes ? 1 : 0, id);
            lines.push_back(
                {toHex(id.bits),
                 {words(view().nameOf(id)), member(going_, id, goes), words(man->stat(Stat::Body)),
                  words(abilityText(abilityOf(view(), *man).total()))}});
        }
        rescuers_->display(std::move(lines));
        return going;
    }

    static ActionCell oddsOf(const ThrowPrompt& prompt) {
        return words(oddsText(prompt.odds))
            .below(prompt.added.terms.empty()
                       ? "2d6"
                       : fmt::format("2d6 {}{}", prompt.added.terms.front().value > 0 ? "+ " : "",
                                     prompt.added.sum()));
    }

    ActionCell escapeOdds(const Men& held) const {
        const Objections objections = objectionsToEscaping(view(), held);
        ActionCell odds = oddsOf(escapeThrow(view(), held)).objecting(objections, tr("Barred"));
        return objections.empty() ? odds : std::move(odds).below(objections.front());
    }

    void showAttempts(const Men& held, const Men& going) {
        attempts_->display(
            {{tr("Escape"),
              {link(tr("Escape"), playing({about(), "career.escape"}, {held})),
               held.empty() ? faint(tr("No prisoner is trying to get out")) : escapeOdds(held)}},
             {tr("Rescue"),
              {link(tr("Rescue"), playing({about(), "career.rescue"}, {held, going, planned_ ? 1 : 0})),
               menAtLiberty(view()).empty()    ? faint(tr("Nobody is free to attempt it"))
               : held.empty() || going.empty() ? faint(tr("Pick the rescuers below"))
                                               : oddsOf(rescueThrow(view(), held, going, planned_))}},
             field(tr("They plan an escape too"), tick(planned_, [this](bool on) {
                       planned_ = on;
                       refresh();
                   }))});
    }

    std::set<CharacterId> leftOut_;
    std::set<CharacterId> going_;
    bool planned_ = false;
    ActionTable* prisoners_ =
        addTable(tr("Prisoners"),
                 {tr("Prisoner"), tr("Months held"), tr("Sick"), tr("Tries to get out"), tr("Ransom")},
                 {21, 12, 6, 15, 22, 13, 11});
    QPushButton* month_ = primary(button({}, playing({about(), "career.captive_month"})));
    ActionTable* attempts_ = addTable(tr("Attempts"), {}, {20, 80}, true);
    ActionTable* rescuers_ = addTable(
        tr("Rescuers"), {tr("At liberty"), tr("Goes to the rescue"), tr("Body"), tr("Military ability")},
        {33, 21, 15, 31});
};

} // namespace

QWidget* captivityTab(PageContext pageContext) {
    return new CaptivityTab(pageContext);
}

} // namespace hmr::ui
