#include "core/text.h"
#include "rules/character/advancement.h"
#include "rules/character/points.h"
#include "rules/commands/sessions.h"
#include "ui/models/finder.h"
#include "ui/pages/character/panels.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/asking.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QDialog>
#include <QLabel>
#include <QLineEdit>

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <variant>

namespace hmr::ui {

namespace {

using Style = Cell::Style;

constexpr int buyColumn = 2;

std::string advanceKey(const Advance& advance) {
    return idText(advance.index()) + std::visit(
                                         [](const auto& what) {
                                             if constexpr (requires { what.speciality; }) {
                                                 return idText(what.skill) + what.speciality;
                                             } else if constexpr (requires { what.skill; }) {
                                                 return idText(what.skill.skill) + what.skill.speciality;
                                             } else {
                                                 return idText(what);
                                             }
                                         },
                                         advance);
}

class AdvancementTab : public CharacterPanel {
public:
    explicit AdvancementTab(Session& open) : CharacterPanel(open) {
        filter_->setPlaceholderText(tr("Filter, then Enter"));
        filter_->setAccessibleName(tr("Filter the advances"));
        connect(filter_, &QLineEdit::textChanged, this, &AdvancementTab::refreshWhenSeen);
        offers_->hideHeader();
        offers_->setScrolling();
        ledger_->setScrolling();
        connect(filter_, &QLineEdit::returnPressed, this, [this] {
            offers_->setCurrentIndex(offers_->model()->index(1, buyColumn));
            offers_->setFocus();
        });
        setFocusProxy(filter_);
        setLayout(row(
            {{card(column({row({{balance_, 1}, filter_}), {offers_, 1}}, 4)), 3},
             {card(column(
                  {row({caption(tr("Ledger")),
                        {},
                        button(tr("Award XP…"),
                               [this] { askAward(session(), *this, tr("Award XP"), tr("XP"), awardXp); })}),
                   {ledger_, 1}},
                  4)),
              2}}));
    }

protected:
    void display(const Character& character) override {
        const int xp = experience(character).total();
        balance_->setText(tr("%1 XP to spend").arg(xp));
        // By the kinds of `Advance`.
        const QStringList headings{tr("Stats"),      tr("Skills"),      tr("Skills"),
                                   tr("Advantages"), tr("Reputations"), tr("Reputations")};
        Lines lines;
        QString last;
        for (const Offer& offer : offersFor(character, rules())) {
            const QString& kind = headings.at(static_cast<int>(offer.id.index()));
            if (!hasWords(folded(qt(offer.name) + " " + kind), filter_->text())) {
                continue;
            }
            if (std::exchange(last, kind) != kind) {
                const bool levels = kind == tr("Stats") || kind == tr("Skills");
                lines.push_back(section(levels ? tr("%1, raised to").arg(kind) : kind));
            }
            lines.push_back(offerLine(character.id, offer, xp));
        }
        if (lines.empty()) {
            lines.push_back(
                {0,
                 {faint(tr("Nothing matches."))
                      .below(tr("A Master Die needs a skill of %1.").arg(rules().creation.masterNeeds))}});
        }
        offers_->display(std::move(lines));
        Lines entries;
        for (auto entry = character.xp.rbegin(); entry != character.xp.rend(); ++entry) {
            entries.push_back(
                {idText(entry->id),
                 {cellOf({.text = qt(entry->reason),
                          .trailing = entry->amount == 0 ? "0" : qt(withSign(entry->amount))})}});
        }
        ledger_->display(std::move(entries));
    }

private:
    ActionTable::Line offerLine(CharacterId who, const Offer& offer, int xp) {
        const bool open = offer.cost.total() <= xp && !offer.objection;
        const auto grant = [this, who, id = offer.id] {
            if (const auto reason = askText(this, tr("Why it is free"), {})) {
                session().perform(buyAdvance(who, id, utf8(*reason)));
            }
        };
        ActionTable::Line line(
            advanceKey(offer.id),
            {words(offer.name, open ? Style::Plain : Style::Quiet).below(offer.objection.value_or("")),
             words(tr("%1 XP").arg(offer.cost.total()), open ? Style::Strong : Style::Quiet)
                 .explained(offer.cost),
             words(tr("Buy"), open ? Style::Link : Style::Quiet).onPress([=, this] { buy(who, offer, xp); }),
             link(tr("Free…"), grant).tip(tr("The GM grants it, with a reason."))});
        line.pressed = [this, key = line.key] { offers_->turnTo(key, buyColumn); };
        return line;
    }

    void buy(CharacterId who, const Offer& offer, int xp) {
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

    ActionTable* offers_ = new ActionTable(tr("Advances"), {tr("Advance"), tr("Cost")}, {60, 15, 11, 14});
    ActionTable* ledger_ = new ActionTable(tr("Ledger"));
    QLineEdit* filter_ = new QLineEdit;
    QLabel* balance_ = heading({}, 1.55);
};

} // namespace

void askAward(Session& session, QWidget& parent, const QString& title, const QString& what,
              const std::function<Command(CharacterId, int, std::string)>& command) {
    QDialog dialog(&parent);
    dialog.setWindowTitle(title);
    auto* amount = new NumberLine(1, -mostPoints, mostPoints);
    auto* reason = new QLineEdit;
    reason->setMinimumWidth(px(320));
    if (runDialog(dialog,
                  column({labelled(tr("%1, or a minus to take some back").arg(what), amount),
                          labelled(tr("What for"), reason)}),
                  tr("Award"))) {
        session.perform(command(session.current()->id, amount->value(), utf8(reason->text())));
    }
}

QWidget* advancementTab(Session& session) {
    return new AdvancementTab(session);
}

} // namespace hmr::ui
