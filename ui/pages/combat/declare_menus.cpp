#include "ui/pages/combat/declare_menus.h"

#include "core/lookup.h"
#include "rules/character/skills.h"
#include "rules/combat/declaring.h"
#include "rules/combat/round.h"
#include "ui/widgets/parts.h"

#include <QObject>

#include <algorithm>
#include <vector>

namespace hmr::ui {

QAction* addSeat(QMenu& menu, const FightFocus::Seat& seat, const QString& text,
                 const std::function<void()>& chosen) {
    QAction* item = addItem(menu, text, chosen);
    if (!seat.key.isEmpty()) {
        item->setText("&" + seat.key + "   " + item->text());
    }
    return item;
}

void DeclareMenus::declare(const std::optional<Action>& action) const {
    const Fighter* fighter = focus_->selected();
    if (fighter == nullptr) {
        return;
    }
    focus_->run(tr("%1’s declaration").arg(qt(focus_->view()->nameOf(*fighter))),
                [id = fighter->id, action, also = inAddition_](const CombatDraft& draft) {
                    hmr::declare(draft, id, action, also);
                });
}

void DeclareMenus::declareSimple(Action::Kind kind) const {
    const Fighter* fighter = focus_->selected();
    if (fighter == nullptr) {
        return;
    }
    const CombatView view = *focus_->view();
    declare(Action{.kind = kind,
                   .target = usualTarget(view, *fighter),
                   .arm = kind == Action::Kind::Load ? emptyArmOf(view, *fighter) : std::nullopt});
}

void DeclareMenus::targets(QMenu& menu, const Action& action) const {
    const CombatView view = *focus_->view();
    const Fighter& fighter = *focus_->selected();
    const bool friendly = action.kind == Action::Kind::Heal || action.kind == Action::Kind::Revive;
    const auto usual = friendly ? std::nullopt : usualTarget(view, fighter);
    const bool shooting = view.weaponOf(fighter, action.arm).yards.has_value();
    addHeading(menu, action.strikes() || action.kind == Action::Kind::Aim
                         ? qt(view.weaponOf(fighter, action.arm).name)
                         : tr("Whom"));
    if (fighter.mob && action.strikes()) {
        Action spread = action;
        spread.spread = true;
        spread.target = usual;
        addSeat(menu, {"*"}, tr("All in turn"), [*this, spread] { declare(spread); });
    }
    for (const bool likely : {true, false}) {
        menu.addSeparator();
        for (const FightFocus::Seat& seat : focus_->seats()) {
            const Fighter& other = *seat.fighter;
            if (((other.camp == fighter.camp) == friendly) != likely ||
                (other.id == fighter.id && action.kind != Action::Kind::Heal)) {
                continue;
            }
            Action aimed = action;
            aimed.target = other.id;
            // A shot out of range is listed, so that choosing it can say why it will not do.
            if (view.finished(other) ||
                (!shooting && !action.strikes() && whyImpossible(view, fighter, aimed))) {
                continue;
            }
            const QString note = !view.standing(other) ? tr(" (down)")
                                 : shooting ? tr(", %1 yards").arg(view.yardsBetween(fighter, other.id))
                                            : "";
            QAction* item =
                addSeat(menu, seat, qt(view.nameOf(other)) + note, [*this, aimed] { declare(aimed); });
            if (other.id == usual) {
                menu.setDefaultAction(item);
            }
        }
    }
}

void DeclareMenus::weapons(QMenu& menu, Action::Kind kind) const {
    const CombatView view = *focus_->view();
    const Fighter& fighter = *focus_->selected();
    std::vector<std::optional<ArmId>> arms;
    for (const Arm& arm : view.armsOf(fighter)) {
        arms.emplace_back(arm.id);
    }
    arms.emplace_back();
    for (const auto& arm : arms) {
        const QString name =
            qt(view.weaponOf(fighter, arm).name) + (whyUnready(view, fighter, arm) ? tr(" (not ready)") : "");
        targets(*menu.addMenu(asMenuText(name)), {.kind = kind, .arm = arm});
    }
}

void DeclareMenus::circumstances(QMenu& menu) const {
    const CombatView view = *focus_->view();
    const Fighter& fighter = *focus_->selected();
    const auto item = [&](QMenu& in, const QString& text, bool ticked,
                          const std::function<void(Edge&)>& change) {
        Edge edge = fighter.edge;
        change(edge);
        addItem(
            in, text,
            [focus = focus_, id = fighter.id, edge] {
                focus->run(tr("change an attack"),
                           [=](const CombatDraft& draft) { setEdge(draft, id, edge); });
            },
            ticked);
    };
    QMenu* called = menu.addMenu(tr("&Called shot (−%1d)").arg(view.characters.dice.calledShotPenalty));
    item(*called, tr("None"), !fighter.edge.calledFace, [](Edge& edge) { edge.calledFace.reset(); });
    const auto attack =
        std::ranges::find_if(fighter.actions, [](const Action& action) { return action.target.has_value(); });
    for (const LocationInfo& location :
         attack == fighter.actions.end() ? view.characters.body : view.bodyOf(*attack->target)) {
        const int face = location.heights.back();
        item(*called, qt(location.part.name), fighter.edge.calledFace == face,
             [face](Edge& edge) { edge.calledFace = face; });
    }
    item(menu, tr("From behind"), fighter.edge.fromBehind,
         [](Edge& edge) { edge.fromBehind = !edge.fromBehind; });
}

void DeclareMenus::everything(QMenu& menu) const {
    const CombatView view = *focus_->view();
    const Fighter& fighter = *focus_->selected();
    const auto simple = [&](const QString& text, Action::Kind kind) {
        QObject::connect(menu.addAction(text), &QAction::triggered, &menu,
                         [*this, kind] { declareSimple(kind); });
    };
    addHeading(menu, inAddition_ ? tr("And also, at −%1d").arg(view.characters.dice.extraActionPenalty)
                                 : qt(view.nameOf(fighter)));
    weapons(*menu.addMenu(tr("Attack &with")), Action::Kind::Attack);
    simple(tr("&Dodge"), Action::Kind::Dodge);
    simple(tr("&Parry"), Action::Kind::Parry);
    simple(tr("Mo&ve"), Action::Kind::Move);
    if (!inAddition_) {
        simple(tr("&Load"), Action::Kind::Load);
        simple(fighter.bayonetFixed ? tr("Unfi&x bayonet") : tr("Fi&x bayonet"), Action::Kind::FixBayonet);
        weapons(*menu.addMenu(tr("A&im")), Action::Kind::Aim);
    }
    weapons(*menu.addMenu(tr("Display &Kill (−%1d)").arg(view.rules.displayKillPenalty)),
            Action::Kind::DisplayKill);
    targets(*menu.addMenu(tr("&Threaten")), {.kind = Action::Kind::Threaten});
    targets(*menu.addMenu(tr("&Heal")), {.kind = Action::Kind::Heal});
    targets(*menu.addMenu(tr("&Revive")), {.kind = Action::Kind::Revive});
    if (const Character* character = view.characterOf(fighter)) {
        for (const Spell& spell : character->magic->spells) {
            addItem(menu, tr("Cast %1").arg(qt(titleOf(spell))),
                    [*this, id = spell.id] { declare(Action{.kind = Action::Kind::Skill, .spell = id}); });
        }
        QMenu* skills = menu.addMenu(tr("Any &skill"));
        for (const Stat stat : allStats) {
            QMenu* group = skills->addMenu(qt(nameOf(stat)));
            for (const SkillRef& skill : listedSkills(*character, stat, view.characters)) {
                addItem(*group, qt(nameOf(skill, view.characters)),
                        [*this, skill] { declare(Action{.kind = Action::Kind::Skill, .skill = skill}); });
            }
        }
    }
    if (inAddition_) {
        return;
    }
    QObject::connect(menu.addAction(tr("&Nothing")), &QAction::triggered, &menu,
                     [*this] { declare(std::nullopt); });
    menu.addSeparator();
    circumstances(menu);
}

} // namespace hmr::ui
