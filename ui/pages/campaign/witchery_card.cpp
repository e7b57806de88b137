#include "ui/pages/campaign/witchery_card.h"

#include "rules/character/spellcraft.h"
#include "ui/widgets/asking.h"
#include "ui/widgets/cell_view.h"

#include <QMenu>

#include <string>
#include <utility>
#include <vector>

namespace hmr::ui {

WitcheryCard::WitcheryCard(Session& open)
    : Panel(open), kind_(new Choice([this](int index) {
          session().perform(
              editWitchery([index](Witchery& witchery) { witchery.kind = allWitcheries.at(index); }));
      })),
      schools_(
          new EditableModel<SchoolId>({tr("School"), tr("Domain"), tr("Method"), tr("Cast with"), ""},
                                      [this](SchoolId id, int column, const QVariant& value) {
                                          const auto part = column == Name     ? &School::name
                                                            : column == Domain ? &School::domain
                                                                               : &School::method;
                                          return session().perform(editWitchery(
                                              [id, part, text = utf8(value.toString())](Witchery& witchery) {
                                                  byId(witchery.schools, id).*part = text;
                                              },
                                              toHex(id.bits) + std::to_string(column)));
                                      })) {
    auto* view = new CellView(schools_, tr("Schools"), {25, 28, 28, 13, 10});
    view->showHeader();
    connect(view, &CellView::chosen, this, [this, view](const QModelIndex& index) {
        choose(index, view->viewport()->mapToGlobal(view->visualRect(index).bottomLeft()));
    });
    sorcery_ =
        widgetOf(column({view, row({button(tr("Add a school"),
                                           [this, view] {
                                               const auto id = SchoolId::random();
                                               session().perform(editWitchery([id](Witchery& witchery) {
                                                   witchery.schools.push_back({.id = id});
                                               }));
                                               view->setCurrentIndex(schools_->indexOf(id));
                                               view->edit(view->currentIndex());
                                           }),
                                    {}})},
                        4));
    card(column({row({{labelled(tr("Magic"), kind_), 1}, {column({{}, about_}, 0), 2}}, 12), sorcery_}),
         this);
}

void WitcheryCard::choose(const QModelIndex& index, const QPoint& place) {
    const SchoolId id = schools_->keyAt(index);
    if (index.column() == CastWith) {
        popUp(this, place, [&](QMenu& menu) {
            for (const Stat stat : allStats) {
                addItem(menu, qt(nameOf(stat)), [this, id, stat] {
                    session().perform(editWitchery(
                        [id, stat](Witchery& witchery) { byId(witchery.schools, id).stat = stat; }));
                });
            }
        });
    }
    if (index.column() != Remove) {
        return;
    }
    QStringList pupils;
    for (const auto& character : session().campaign().roster.all()) {
        if (character->magic->school == id) {
            pupils << qt(nameOf(*character));
        }
    }
    if (pupils.isEmpty() ||
        ask(this, tr("Remove this school?"),
            tr("These keep their spells, and have no school: %1. You can undo this.").arg(pupils.join(", ")),
            {tr("Remove"), tr("Cancel")}) == 0) {
        session().perform(editWitchery([id](Witchery& witchery) {
            std::erase_if(witchery.schools, [&](const School& school) { return school.id == id; });
        }));
    }
}

void WitcheryCard::refresh() {
    const Witchery& witchery = rules().witchery;
    QStringList kinds;
    for (const Witchery::Kind kind : allWitcheries) {
        kinds << qt(nameOf(kind));
    }
    kind_->display(kinds, static_cast<int>(witchery.kind));
    about_->setText(qt(describe(witchery.kind)));
    sorcery_->setVisible(witchery.kind == Witchery::Kind::Sorcery);
    std::vector<KeyedModel<SchoolId>::Row> rows;
    for (const School& school : witchery.schools) {
        rows.push_back({school.id,
                        {{.text = qt(school.name), .style = Cell::Style::Strong, .editHint = tr("Its name")},
                         {.text = qt(school.domain), .editHint = tr("What it works on")},
                         {.text = qt(school.method), .editHint = tr("How it is worked")},
                         {.text = qt(nameOf(school.stat)), .style = Cell::Style::Link},
                         {.text = tr("Remove"), .style = Cell::Style::Link}}});
    }
    schools_->sync(std::move(rows));
}

} // namespace hmr::ui
