#include "rules/character/spellcraft.h"
#include "ui/pages/campaign/cards.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/asking.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/parts.h"

#include <QLabel>

#include <string>

namespace hmr::ui {

namespace {

class WitcheryCard : public Panel {
public:
    explicit WitcheryCard(Session& open)
        : Panel(open), kind_(new Choice([this](int index) {
              session().perform(
                  editWitchery([index](Witchery& witchery) { witchery.kind = allWitcheries.at(index); }));
          })) {
        sorcery_ = widgetOf(column({schools_, row({button(tr("Add a school"), [this] { add(); }), {}})}, 4));
        card(column({row({{labelled(tr("Magic"), kind_), 1}, {column({{}, about_}, 0), 2}}, 12), sorcery_}),
             this);
    }

protected:
    void refresh() override {
        const Witchery& witchery = rules().witchery;
        kind_->display(namesOf(allWitcheries), static_cast<int>(witchery.kind));
        about_->setText(qt(describe(witchery.kind)));
        sorcery_->setVisible(witchery.kind == Witchery::Kind::Sorcery);
        schools_->display(witchery.schools, [this](const School& school) { return lineOf(school); });
    }

private:
    ActionTable::Line lineOf(const School& school) {
        const SchoolId id = school.id;
        const auto text = [&](std::string School::* part, const QString& hint,
                              Cell::Style style = Cell::Style::Plain) {
            const auto write = [=, this](const std::string& typed) {
                session().perform(
                    editWitchery([=](Witchery& witchery) { byId(witchery.schools, id).*part = typed; },
                                 idText(id) + utf8(hint)));
            };
            return written(school.*part, hint, write, style);
        };
        const auto castWith = [this, id](Stat stat) {
            session().perform(
                editWitchery([=](Witchery& witchery) { byId(witchery.schools, id).stat = stat; }));
        };
        return {idText(id),
                {text(&School::name, tr("Its name"), Cell::Style::Strong),
                 text(&School::domain, tr("What it works on")), text(&School::method, tr("How it is worked")),
                 oneOf(school.stat, allStats, castWith), link(tr("Remove"), [this, id] { remove(id); })}};
    }

    void add() {
        const auto id = SchoolId::random();
        session().perform(editWitchery([id](Witchery& witchery) { witchery.schools.push_back({.id = id}); }));
        schools_->editAt(idText(id), 0);
    }

    void remove(SchoolId id) {
        QStringList pupils;
        for (const auto& character : session().campaign().roster.all()) {
            if (character->magic->school == id) {
                pupils << qt(nameOf(*character));
            }
        }
        if (pupils.isEmpty() || ask(this, tr("Remove this school?"),
                                    tr("These keep their spells, and have no school: %1. You can undo this.")
                                        .arg(pupils.join(", ")),
                                    {tr("Remove"), tr("Cancel")}) == 0) {
            session().perform(editWitchery([id](Witchery& witchery) { eraseById(witchery.schools, id); }));
        }
    }

    Choice* kind_;
    QLabel* about_ = note();
    ActionTable* schools_ = new ActionTable(
        tr("Schools"), {tr("School"), tr("Domain"), tr("Method"), tr("Cast with")}, {25, 28, 28, 13, 10});
    QWidget* sorcery_ = nullptr;
};

} // namespace

QWidget* witcheryCard(Session& session) {
    return new WitcheryCard(session);
}

} // namespace hmr::ui
