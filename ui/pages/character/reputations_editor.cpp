#include "rules/character/creation.h"
#include "rules/character/points.h"
#include "rules/character/skills.h"
#include "rules/commands/handover.h"
#include "ui/pages/character/panels.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/parts.h"

#include <QString>

#include <algorithm>
#include <string>

namespace hmr::ui {

namespace {

/// Edits the wording and ratings of the character's Reputations of one kind.
class ReputationsEditor : public CharacterPanel {
public:
    ReputationsEditor(Session& open, ReputationKind kind)
        : CharacterPanel(open), kind_(kind),
          table_(new ActionTable(tr("%1 Reputations").arg(qt(nameOf(kind))),
                                 {tr("What they think"),
                                  kind == ReputationKind::Personal ? tr("Which person") : tr("Which group"),
                                  tr("Dice")},
                                 {34, 38, 18, 10})),
          allowance_(new BadgeLabel) {
        const bool personal = kind == ReputationKind::Personal;
        card(column({row({heading(qt(nameOf(kind)), 1.55),
                          allowance_,
                          {},
                          button(personal ? tr("Add a person") : tr("Add a group"), [this] { add(); })}),
                     note(personal ? tr("With one person, friend or foe. None can be higher than Charm.")
                                   : tr("With a group: a regiment, its rank and file, a family. None can be "
                                        "higher than Command.")),
                     table_},
                    4),
             this);
    }

protected:
    void display(const Character& character) override {
        const QStringList parties = partiesFor(character.id);
        Lines lines;
        for (const Reputation& reputation : character.reputations) {
            if (reputation.kind == kind_) {
                lines.push_back(lineOf(character.id, reputation, parties));
            }
        }
        table_->display(std::move(lines));
        const int free = character.stat(capStat(kind_));
        const int placed = reputationDice(character, kind_);
        const QString text = placed > free ? tr("%1 free dice, and %2 bought").arg(free).arg(placed - free)
                                           : tr("%1 of %2 free dice placed").arg(placed).arg(free);
        allowance_->setBadge(
            {character.stage == Stage::InPlay ? "" : text, placed < free ? Tone::Warning : Tone::Good});
    }

private:
    void add() {
        const auto id = ReputationId::random();
        if (session().edit(tr("add a Reputation"), [id, kind = kind_](Character& character) {
                character.reputations.push_back(newReputation(character, id, kind));
            })) {
            table_->editAt(idText(id), 0);
        }
    }

    QStringList partiesFor(CharacterId holder) const {
        if (kind_ != ReputationKind::Personal) {
            return textsOf(knownGroups(session().campaign()));
        }
        QStringList parties;
        for (const auto& other : session().campaign().roster.all()) {
            if (other->id != holder) {
                parties << qt(nameOf(*other));
            }
        }
        return parties;
    }

    ActionTable::Line lineOf(CharacterId who, const Reputation& reputation, const QStringList& parties) {
        const bool personal = kind_ == ReputationKind::Personal;
        const ReputationId id = reputation.id;
        const auto word = [this, id](const std::string& text) {
            session().edit(
                tr("word a Reputation"),
                [id, text](Character& holder) { byId(holder.reputations, id).nature = text; },
                toHex(id.bits) + "nature");
        };
        const auto remove = [this, id] {
            session().edit(tr("remove a Reputation"),
                           [id](Character& holder) { eraseById(holder.reputations, id); });
        };
        const Cell party{.text = qt(reputation.party),
                         .badge = {reputation.person ? tr("In the campaign") : ""},
                         .editHint = personal ? tr("Name one person") : tr("A regiment, a family, a mess…"),
                         .suggestions = parties,
                         .wraps = true};
        const Cell dice{.text = reputation.gone()       ? tr("Lost")
                                : reputation.gifted > 0 ? tr("A gift")
                                                        : "",
                        .style = Cell::Style::Quiet,
                        .pips = Pips{reputation.rating, reputation.damaged,
                                     std::max(reputation.rating, rules().reputation.mostDice)},
                        .tip = tr("No higher than %1.").arg(qt(nameOf(capStat(kind_))))};
        ActionTable::Line line(idText(id), {written(reputation.nature,
                                                    personal ? tr("Beloved, detested, owed a life…")
                                                             : tr("Trusted, feared, laughed at…"),
                                                    word)
                                                .wrapped(),
                                            cellOf(party).onType([=, this](const std::string& text) {
                                                session().perform(setReputationParty(who, id, text));
                                            }),
                                            cellOf(dice).onRate([=, this](int level) {
                                                session().perform(setReputationRating(who, id, level));
                                            }),
                                            link(tr("Remove"), remove)});
        line.removed = remove;
        return line;
    }

    ReputationKind kind_;
    ActionTable* table_;
    BadgeLabel* allowance_;
};

} // namespace

QWidget* reputationsPage(Session& session) {
    return scrolling(
        column({new ReputationsEditor(session, ReputationKind::Personal),
                new ReputationsEditor(session, ReputationKind::Institutional),
                note(tr("In play you can stake a Reputation’s dice on a roll that matters to it. "
                        "If the roll fails they are damaged until you repair them, and a "
                        "Reputation with every die damaged is in crisis and can be lost.")),
                {}}));
}

} // namespace hmr::ui
