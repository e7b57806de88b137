#include "ui/pages/skirmish/ruling_menus.h"

#include "rules/skirmish/company.h"
#include "rules/skirmish/orders.h"
#include "rules/skirmish/rulings.h"
#include "ui/pages/combat/care_menu.h"
#include "ui/pages/skirmish/intent_menus.h"

#include <optional>
#include <utility>

namespace hmr::ui {

void RulingMenus::pool(QMenu& menu) const {
    const Skirmisher& man = *focus().selected();
    const Duty duty = focus().dutyInHand();
    const auto set = [who = man.id, duty, edge = edgeFor(man, duty)](const SkirmishDraft& draft,
                                                                     std::optional<int> dice) {
        Edge changed = edge;
        changed.dice = dice;
        setEdge(draft, who, duty, changed);
    };
    const std::optional<int> now = edgeFor(man, duty).dice;
    QMenu* sizes = numbers(menu, tr("His &pool"), {1, view().characters.dice.mostDice}, now, set);
    item(
        *sizes, tr("As the rules have it"), [set](const SkirmishDraft& draft) { set(draft, std::nullopt); },
        !now);
}

void RulingMenus::enemy(QMenu& menu) const {
    const SkirmishView now = view();
    const Skirmisher& man = *focus().selected();
    addItem(menu, tr("Type the enemy’s dice"), [focus = &focus()] { focus->toggleEnemy(); });
    numbers(menu, tr("&Enemy dice"), {0, now.combat.mobs.mostDice}, man.enemyDice,
            [who = man.id](const SkirmishDraft& draft, int dice) { setEnemyDice(draft, who, dice); });
    QMenu* weapons = menu.addMenu(tr("His enemy’s &weapon"));
    item(
        *weapons, tr("As the terms have it"),
        [who = man.id](const SkirmishDraft& draft) { setEnemyWeapon(draft, who, std::nullopt); },
        !man.enemyWeapon);
    for (const WeaponInfo& weapon : onOffer(now.characters.weapons)) {
        item(
            *weapons, qt(weapon.name),
            [who = man.id, id = weapon.id](const SkirmishDraft& draft) { setEnemyWeapon(draft, who, id); },
            man.enemyWeapon == weapon.id);
    }
}

void RulingMenus::contest(QMenu& menu) const {
    const Skirmisher& man = *focus().selected();
    const CharacterId who = man.id;
    const bool fights = man.intent.kind == Intent::Kind::Fight;
    for (const auto& [contested, text] :
         {std::pair{Contested::Win, fights ? tr("Rule it a win") : tr("Rule it a success")},
          {Contested::Tie, tr("Rule it a tie")},
          {Contested::Loss, fights ? tr("Rule it a loss") : tr("Rule it a failure")}}) {
        if (fights || contested != Contested::Tie) {
            item(
                menu, text,
                [who, ruled = contested](const SkirmishDraft& draft) { ruleContest(draft, who, ruled); },
                man.bout.ruledContest == contested);
        }
    }
    if (dutyOf(view(), man) == Duty::Morale) {
        item(menu, tr("Forgo the Morale attack"),
             [who](const SkirmishDraft& draft) { waiveMorale(draft, who); });
    }
    if (man.orderDice > 0) {
        item(menu, tr("Rule the order obeyed"),
             [who](const SkirmishDraft& draft) { ruleObedience(draft, who, true); });
        item(menu, tr("Rule the order fumbled"),
             [who](const SkirmishDraft& draft) { ruleObedience(draft, who, false); });
    }
}

void RulingMenus::hit(QMenu& menu) const {
    const Skirmisher& man = *focus().selected();
    const auto rule = [who = man.id](HitKind kind, const std::optional<LocationId>& location) {
        return [=](const SkirmishDraft& draft) { ruleHit(draft, who, kind, location); };
    };
    item(menu, tr("A hit only shakes him"), rule(HitKind::Shakes, {}), man.bout.ruledHit == HitKind::Shakes);
    item(menu, tr("A hit misses him"), rule(HitKind::Misses, {}), man.bout.ruledHit == HitKind::Misses);
    QMenu* places = menu.addMenu(tr("A &hit wounds him"));
    item(*places, tr("Where the dice say"), rule(HitKind::Wounds, {}));
    for (const LocationInfo& location : bodyOf(view().roster.at(man.id), view().characters)) {
        item(*places, qt(location.part.name), rule(HitKind::Wounds, location.id),
             man.bout.location == location.id);
    }
}

void RulingMenus::man(QMenu& menu) const {
    const SkirmishView now = view();
    const CharacterId who = focus().selected()->id;
    addHeading(menu, qt(now.nameOf(who)));
    if (now.skirmish.stage == Skirmish::Stage::Rounds) {
        IntentMenus(pageContext(), focus(), parent()).everything(*menu.addMenu(tr("What he &does")));
        hit(menu);
        menu.addSeparator();
        contest(menu);
        menu.addSeparator();
        enemy(menu);
    }
    pool(menu);
    numbers(menu, tr("&Shaken by"), {0, dieFaces}, now.roster.at(who).condition.shaken,
            [who](const SkirmishDraft& draft, int dice) { setShaken(draft, who, dice); });
    fillCareMenu(*menu.addMenu(tr("Wounds and &care")), pageContext(), parent(), who);
    menu.addSeparator();
    item(
        menu, tr("Take command"), [who](const SkirmishDraft& draft) { appoint(draft, who); },
        now.skirmish.commander == who);
    item(menu, tr("Leave the skirmish"), [who](const SkirmishDraft& draft) { leave(draft, who); });
}

} // namespace hmr::ui
