#include "ui/pages/skirmish/company_menus.h"

#include "rules/campaign/company_commands.h"
#include "rules/character/arms.h"
#include "rules/character/creation.h"
#include "rules/skirmish/company.h"
#include "rules/skirmish/finale.h"
#include "rules/skirmish/orders.h"
#include "rules/skirmish/tallies.h"
#include "ui/pages/combat/care_menu.h"
#include "ui/pages/skirmish/terms_form.h"
#include "ui/widgets/asking.h"
#include "ui/widgets/theme.h"

#include <QDialog>

#include <optional>

namespace hmr::ui {

void CompanyMenus::add(QMenu& menu) const {
    const SkirmishView now = view();
    for (const auto& character : now.roster.all()) {
        if (findById(now.skirmish.men, character->id) == nullptr && onStrength(character->role)) {
            addItem(menu, qt(fullName(*character, now.characters)), [focus = &focus(), id = character->id] {
                focus->run(tr("add a man to the skirmish"),
                           [id](const SkirmishDraft& draft) { join(draft, id); });
            });
        }
    }
    menu.addSeparator();
    QMenu* recruits = menu.addMenu(tr("A &new member of the party"));
    for (const TemplateInfo& kind : onOffer(now.characters.templates)) {
        addItem(*recruits, qt(kind.name) + "…", [*this, kind] {
            if (const auto name = askText(&parent(), tr("His name"), {})) {
                focus().run(
                    tr("bring in a replacement"),
                    [kind, name = utf8(*name), id = CharacterId::random()](const SkirmishDraft& draft) {
                        draft.combat.roster.put(recruit(id, kind, name, draft.combat.characters));
                        join(draft, id);
                    });
            }
        });
    }
}

void CompanyMenus::weapons(QMenu& menu, CharacterId who) const {
    const SkirmishView now = view();
    addHeading(menu, tr("Weapon"));
    for (const WeaponId& id : weaponsOf(now.roster.at(who), now.combat)) {
        const WeaponInfo& weapon = byId(now.characters.weapons, id);
        addItem(
            menu,
            tr("%1, %2").arg(qt(weapon.name),
                             qt(textOf(weaponPool(now.roster.at(who), weapon, now.characters)))) +
                (weapon.yards ? "" : tr(", at close quarters")),
            [focus = &focus(), who, id] {
                focus->run(tr("change weapons"),
                           [who, id](const SkirmishDraft& draft) { setWeapon(draft, who, id); });
            },
            now.man(who).weapon == id);
    }
}

void CompanyMenus::man(QMenu& menu, CharacterId who) const {
    weapons(menu, who);
    menu.addSeparator();
    fillCareMenu(*menu.addMenu(tr("Wounds and &care")), pageContext(), parent(), who);
    item(
        menu, tr("Take command"), [who](const SkirmishDraft& draft) { appoint(draft, who); },
        view().skirmish.commander == who);
    item(menu, tr("Leave the skirmish"), [who](const SkirmishDraft& draft) { leave(draft, who); });
}

void CompanyMenus::shelve(QMenu& menu) const {
    addItem(menu, tr("Put it aside for later"),
            [focus = &focus()] { focus->perform(takeUpSkirmish(std::nullopt)); });
    addItem(menu, tr("Delete it"),
            [focus = &focus(), id = view().skirmish.id] { focus->perform(deleteSkirmish(id)); });
}

void CompanyMenus::whole(QMenu& menu) const {
    addItem(menu, tr("Change its terms…"), [*this] {
        QDialog dialog(&parent());
        dialog.setWindowTitle(tr("The skirmish’s terms"));
        dialog.setLayout(column({new TermsForm(pageContext()),
                                 row({{}, primary(button(tr("Close"), [&dialog] { dialog.accept(); }))})},
                                12));
        dialog.layout()->setContentsMargins(px(16), px(14), px(16), px(12));
        dialog.setMinimumWidth(px(520));
        dialog.exec();
    });
    tally(menu, &Mark::next);
    if (!view().rules.oneTally) {
        tally(menu, &Mark::last);
    }
    QMenu* endings = menu.addMenu(tr("Rule the &outcome"));
    for (const Ending ending : allEndings) {
        item(
            *endings, qt(nameOf(ending)),
            [ending](const SkirmishDraft& draft) { decide(draft, ending, Origin::Gm); },
            view().skirmish.ending == ending);
    }
    if (view().skirmish.ending) {
        carry(menu, view().skirmish.id);
    }
    menu.addSeparator();
    shelve(menu);
}

void CompanyMenus::carry(QMenu& menu, SkirmishId id) const {
    for (const Company& company : *pageContext().session.campaign().companies) {
        if (company.fate == Company::Fate::Standing && company.players) {
            addItem(menu, tr("Carry its outcome into the next roll of %1").arg(qt(titleOf(company))),
                    [session = &pageContext().session, id, to = company.id] {
                        session->perform(carryOutcome(id, to));
                    });
        }
    }
}

void CompanyMenus::tally(QMenu& menu, int Mark::* which) const {
    const Tallies tallies = talliesShown(view().skirmish, view().rules);
    const bool next = which == &Mark::next;
    numbers(menu, tr("Set %1").arg(qt(nameOfTally(which, view().rules)).toLower()), {-dieFaces, dieFaces},
            next ? tallies.next : tallies.last,
            [which](const SkirmishDraft& draft, int value) { setTally(draft, which, value); });
}

} // namespace hmr::ui
