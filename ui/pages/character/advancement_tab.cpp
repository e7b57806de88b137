#include "ui/pages/character/advancement_tab.h"

#include "core/text.h"
#include "rules/campaign/sessions.h"
#include "rules/character/points.h"
#include "ui/models/finder.h"
#include "ui/widgets/asking.h"
#include "ui/widgets/cell_view.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/theme.h"

#include <QDialog>

#include <optional>
#include <utility>
#include <vector>

namespace hmr::ui {

using Style = Cell::Style;

void askAward(Session& session, QWidget& parent, const QString& title, const QString& what,
              const std::function<Command(CharacterId, int, std::string)>& command) {
    QDialog dialog(&parent);
    dialog.setWindowTitle(title);
    auto* amount = new NumberLine(1, -mostPoints, mostPoints);
    auto* reason = new QLineEdit;
    reason->setMinimumWidth(px(320));
    if (runDialog(dialog,
                  column({labelled(AdvancementTab::tr("%1, or a minus to take some back").arg(what), amount),
                          labelled(AdvancementTab::tr("What for"), reason)}),
                  AdvancementTab::tr("Award"))) {
        session.perform(command(session.current()->id, amount->value(), utf8(reason->text())));
    }
}

AdvancementTab::AdvancementTab(Session& open) : CharacterPanel(open) {
    filter_->setPlaceholderText(tr("Filter, then Enter"));
    filter_->setAccessibleName(tr("Filter the advances"));
    connect(filter_, &QLineEdit::textChanged, this, &AdvancementTab::refreshWhenSeen);
    auto* offers = new CellView(offers_, tr("Advances"), {60, 15, 11, 14});
    auto* ledger = new CellView(table_, tr("Ledger"));
    for (CellView* view : {offers, ledger}) {
        view->setScrolling();
        view->setLeastRowHeight(px(23));
    }
    connect(offers, &CellView::chosen, this, [this, offers](const QModelIndex& index) {
        if (index.column() < Buy) {
            offers->setCurrentIndex(index.siblingAtColumn(Buy));
        } else {
            choose(index);
        }
    });
    connect(filter_, &QLineEdit::returnPressed, this, [this, offers] {
        offers->setCurrentIndex(offers_->index(1, Buy));
        offers->setFocus();
    });
    setFocusProxy(filter_);
    setLayout(
        row({{card(column({row({{balance_, 1}, filter_}), {offers, 1}}, 4)), 3},
             {card(column(
                  {row({caption(tr("Ledger")),
                        {},
                        button(tr("Award XP…"),
                               [this] { askAward(session(), *this, tr("Award XP"), tr("XP"), awardXp); })}),
                   {ledger, 1}},
                  4)),
              2}}));
}

void AdvancementTab::display(const Character& character) {
    const int xp = experience(character).total();
    balance_->setText(tr("%1 XP to spend").arg(xp));
    // By the kinds of `Advance`.
    const QStringList headings{tr("Stats"),      tr("Skills"),      tr("Skills"),
                               tr("Advantages"), tr("Reputations"), tr("Reputations")};
    std::vector<KeyedModel<RowKey>::Row> rows;
    QString section;
    for (const Offer& offer : offersFor(character, rules())) {
        const int kind = static_cast<int>(offer.id.index());
        if (!hasWords(folded(qt(offer.name) + " " + headings.at(kind)), filter_->text())) {
            continue;
        }
        if (std::exchange(section, headings.at(kind)) != headings.at(kind)) {
            const bool levels = section == tr("Stats") || section == tr("Skills");
            rows.push_back(
                {kind,
                 {{.text = levels ? tr("%1, raised to").arg(section) : section, .style = Style::Section}}});
        }
        const bool open = offer.cost.total() <= xp && !offer.objection;
        rows.push_back(
            {offer.id,
             {{.text = qt(offer.name),
               .style = open ? Style::Plain : Style::Quiet,
               .below = qt(offer.objection.value_or(""))},
              {.text = tr("%1 XP").arg(offer.cost.total()),
               .style = open ? Style::Strong : Style::Quiet,
               .tip = qt(offer.cost.reasons())},
              {.text = tr("Buy"), .style = open ? Style::Link : Style::Quiet},
              {.text = tr("Free…"), .style = Style::Link, .tip = tr("The GM grants it, with a reason.")}}});
    }
    if (rows.empty()) {
        rows.push_back(
            {-1,
             {{.text = tr("Nothing matches."),
               .style = Style::Quiet,
               .below = tr("A Master Die needs a skill of %1.").arg(rules().creation.masterNeeds)}}});
    }
    offers_->sync(std::move(rows));
    std::vector<KeyedModel<decltype(XpEntry::id)>::Row> entries;
    for (auto entry = character.xp.rbegin(); entry != character.xp.rend(); ++entry) {
        entries.push_back({entry->id,
                           {{.text = qt(entry->reason),
                             .trailing = entry->amount == 0 ? "0" : qt(withSign(entry->amount))}}});
    }
    table_->sync(std::move(entries));
}

void AdvancementTab::choose(const QModelIndex& index) {
    const RowKey key = offers_->keyAt(index);
    if (!std::holds_alternative<Advance>(key)) {
        return;
    }
    const CharacterId who = session().current()->id;
    const int xp = experience(*session().current()).total();
    const std::vector<Offer> offers = offersFor(*session().current(), rules());
    const Offer& offer = byId(offers, std::get<Advance>(key));
    if (index.column() == Free) {
        if (const auto reason = askText(this, tr("Why it is free"), {})) {
            session().perform(buyAdvance(who, offer.id, utf8(*reason)));
        }
        return;
    }
    const QString against =
        offer.objection ? tr("By the rules, %1.").arg(qt(*offer.objection))
        : offer.cost.total() > xp
            ? tr("It costs %1 XP, and there is only %2 to spend.").arg(offer.cost.total()).arg(xp)
            : "";
    if (against.isEmpty() || ask(this, tr("Buy %1?").arg(qt(offer.name)),
                                 against + tr(" The GM may allow it, and the log will say so."),
                                 {tr("Allow it"), tr("Cancel")}) == 0) {
        session().perform(buyAdvance(who, offer.id, std::nullopt));
    }
}

} // namespace hmr::ui
