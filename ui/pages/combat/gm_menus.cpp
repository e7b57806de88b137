#include "ui/pages/combat/gm_menus.h"

#include "core/lookup.h"
#include "core/text.h"
#include "rules/character/creation.h"
#include "rules/combat/mobs.h"
#include "rules/combat/muster.h"
#include "rules/combat/overrides.h"
#include "rules/combat/round.h"
#include "rules/combat/wounding.h"
#include "ui/models/text.h"
#include "ui/pages/combat/care_menu.h"
#include "ui/pages/combat/declare_menus.h"
#include "ui/widgets/asking.h"
#include "ui/widgets/parts.h"

#include <QObject>

#include <algorithm>
#include <utility>

namespace hmr::ui {

namespace {

/// Lets the first letter not yet taken, from the name's last word back, pick the item.
QString withLetter(const QString& name, QString& taken) {
    QString text = asMenuText(name);
    const qsizetype lastWord = text.lastIndexOf(' ') + 1;
    for (qsizetype step = 0; step < text.size(); ++step) {
        const qsizetype at = (lastWord + step) % text.size();
        if (!text[at].isLetter() || taken.contains(text[at], Qt::CaseInsensitive)) {
            continue;
        }
        taken += text[at];
        return text.insert(at, '&');
    }
    return text;
}

} // namespace

QAction* GmMenus::item(QMenu& menu, const QString& text, const std::function<void(const CombatDraft&)>& rule,
                       std::optional<bool> ticked) const {
    const QString label = (menu.title().isEmpty() ? "" : menu.title().remove('&') + ", ") + text;
    return addItem(
        menu, text,
        [focus = focus_, label, rule] { focus->run(label.left(1).toLower() + label.mid(1), rule); }, ticked);
}

void GmMenus::templates(QMenu& menu, bool mob, int most) const {
    QString taken = "mj";
    auto kinds = onOffer(pageContext_.session.rules().templates);
    std::ranges::stable_partition(kinds,
                                  [](const TemplateInfo& kind) { return kind.nation.text != "british"; });
    for (const TemplateInfo& kind : kinds) {
        QMenu* counts = menu.addMenu(withLetter(qt(kind.name), taken));
        for (int count = 1; count <= most; ++count) {
            QAction* entry = item(*counts, QString::number(count), [=](const CombatDraft& draft) {
                (mob ? addMob : addEnemies)(draft, kind, count);
            });
            if (count <= dieFaces) {
                giveDigit(entry, count);
            }
        }
    }
}

void GmMenus::add(QMenu& menu) const {
    const CombatView view = *focus_->view();
    addHeading(menu, tr("Named enemies, with wound boxes"));
    templates(menu, false, dieFaces);
    menu.addSeparator();
    templates(*menu.addMenu(tr("A &mob of Unworthy Opponents")), true, view.rules.mobs.mostDice);
    QMenu* creatures = menu.addMenu(tr("A creature"));
    for (const CreatureInfo& kind : onOffer(view.characters.creatures)) {
        item(*creatures, qt(kind.name), [kind](const CombatDraft& draft) { addCreatures(draft, kind, 1); });
    }
    QMenu* known = menu.addMenu(tr("Someone from the roster &joins"));
    for (const auto& character : view.roster.all()) {
        if (findById(view.fight.fighters, character->id) != nullptr || character->role == Role::Enemy ||
            character->role == Role::Retired) {
            continue;
        }
        const QString name = qt(shortName(*character, view.characters));
        item(*known, name + tr(", with the party"),
             [id = character->id](const CombatDraft& draft) { join(draft, id, Camp::Ours); });
        if (character->role != Role::Party) {
            item(*known, name + tr(", against it"),
                 [id = character->id](const CombatDraft& draft) { join(draft, id, Camp::Theirs); });
        }
    }
    known->setEnabled(!known->isEmpty());
    QMenu* recruits = menu.addMenu(tr("A replacement for the party"));
    DiceSource dice(entropy());
    for (const TemplateInfo& kind : onOffer(view.characters.templates)) {
        item(*recruits, qt(kind.name),
             [kind, name = suggestName({.nation = kind.nation}, dice, view.characters)](
                 const CombatDraft& draft) { enlist(draft, kind, name); });
    }
}

void GmMenus::range(QMenu& menu, const Fighter& fighter) const {
    for (const bool wholeSide : {false, true}) {
        QMenu* yards =
            menu.addMenu(wholeSide ? tr("Range of the whole &side") : tr("&Range from the party’s line"));
        const auto rule = [wholeSide, id = fighter.id, camp = fighter.camp](int distance) {
            return [=](const CombatDraft& draft) {
                for (const Fighter& each : draft.fight().fighters) {
                    if (wholeSide ? each.camp == camp : each.id == id) {
                        setPosition(draft, each.id, distance);
                    }
                }
            };
        };
        for (const int distance : {0, 5, 10, 20, 25, 50, 80, 100, 150, 200, 300, 400}) {
            item(*yards, tr("%1 yards").arg(distance), rule(distance), fighter.position == distance);
        }
        addItem(*yards, tr("Another…"), [*this, rule, now = fighter.position] {
            if (const auto typed = askNumbers(
                    page_, tr("Range"), {{tr("Yards from the party’s line"), now, -mostYards, mostYards}})) {
                focus_->run(tr("set the range"), rule(typed->front()));
            }
        });
    }
}

void GmMenus::loads(QMenu& menu) const {
    const CombatView view = *focus_->view();
    const Fighter& fighter = *focus_->selected();
    for (const Arm& arm : view.armsOf(fighter)) {
        const WeaponInfo& weapon = view.weaponOf(fighter, arm.id);
        if (weapon.reload == 0) {
            continue;
        }
        const bool another = std::ranges::find(view.armsOf(fighter), arm.weapon, &Arm::weapon)->id != arm.id;
        QMenu* rounds = menu.addMenu(
            (another ? tr("&Load of the other %1") : tr("&Load of the %1")).arg(asMenuText(qt(weapon.name))));
        const int now = fighter.loads.contains(arm.id) ? fighter.loads.at(arm.id).roundsLeft : 0;
        for (int left = 0; left <= weapon.reload; ++left) {
            item(
                *rounds,
                left == 0 ? tr("Loaded") : tr("%1 to go").arg(countText(left, tr("round"), tr("rounds"))),
                [id = fighter.id, gun = arm.id, left](const CombatDraft& draft) {
                    setLoad(draft, id, gun, left);
                },
                left == now);
        }
    }
    item(
        menu, tr("Bayonet fixed"),
        [id = fighter.id](const CombatDraft& draft) { toggleFlag(draft, id, FighterFlag::BayonetFixed); },
        fighter.bayonetFixed);
}

void GmMenus::mob(QMenu& menu, const Fighter& fighter) const {
    const FighterId id = fighter.id;
    const Mob now = *fighter.mob;
    QMenu* threat = menu.addMenu(tr("&Threat"));
    for (int rating = 1; rating <= focus_->view()->rules.mobs.highestThreat; ++rating) {
        giveDigit(item(
                      *threat, QString::number(rating),
                      [=](const CombatDraft& draft) { setMob(draft, id, now.men, rating); },
                      rating == now.threat),
                  rating);
    }
    addItem(menu, tr("Men standing…"), [*this, id, now] {
        if (const auto typed = askNumbers(page_, qt(now.name), {{tr("Men standing"), now.men, 0, mostMen}})) {
            focus_->run(tr("set a mob’s strength"),
                        [=](const CombatDraft& draft) { setMob(draft, id, typed->front(), now.threat); });
        }
    });
    QMenu* morale = menu.addMenu(tr("A &Morale Attack of"));
    for (int rating = 1; rating <= dieFaces; ++rating) {
        giveDigit(item(*morale, QString::number(rating),
                       [=](const CombatDraft& draft) { moraleAttack(draft, id, rating); }),
                  rating);
    }
}

void GmMenus::fighter(QMenu& menu) const {
    const CombatView view = *focus_->view();
    const Fighter& fighter = *focus_->selected();
    const FighterId id = fighter.id;
    const QString name = qt(fighter.mob ? fighter.mob->name : view.roster.at(id).name);
    addHeading(menu, qt(view.nameOf(fighter)));
    range(menu, fighter);
    QMenu* pool = menu.addMenu(tr("&Pool this round"));
    for (int dice = -1; dice <= (fighter.mob ? view.rules.mobs.mostDice : view.characters.dice.mostDice);
         ++dice) {
        Edge edge = fighter.edge;
        edge.dice = dice < 0 ? std::nullopt : std::optional(dice);
        item(
            *pool, dice < 0 ? tr("By the rules") : tr("%1d").arg(dice),
            [=](const CombatDraft& draft) { setEdge(draft, id, edge); }, edge.dice == fighter.edge.dice);
    }
    loads(menu);
    for (const auto& [flag, text] : {std::pair{FighterFlag::Mounted, tr("Mounted")},
                                     {FighterFlag::Hidden, tr("Hidden")},
                                     {FighterFlag::OtherSide, tr("Against the party")}}) {
        item(
            menu, text, [id, which = flag](const CombatDraft& draft) { toggleFlag(draft, id, which); },
            hasFlag(fighter, flag));
    }
    if (fighter.mob) {
        mob(menu, fighter);
    } else {
        QMenu* cover = menu.addMenu(tr("&Cover hides the"));
        for (const LocationInfo& location : view.bodyOf(id)) {
            item(
                *cover, qt(location.part.name),
                [id, part = location.id](const CombatDraft& draft) { toggleCover(draft, id, part); },
                contains(fighter.cover, location.id));
        }
        item(menu, tr("Startled while loading"), [id](const CombatDraft& draft) {
            startle(draft, id);
        })->setEnabled(!fighter.actions.empty() && fighter.actions.front().kind == Action::Kind::Load);
        fillCareMenu(*menu.addMenu(tr("&Wounds, death and healing")), pageContext_, *page_, id);
    }
    menu.addSeparator();
    addItem(menu, tr("Rename…"), [*this, id, name] {
        if (const auto typed = askText(page_, tr("Name"), name)) {
            focus_->run(tr("rename a fighter"),
                        [=](const CombatDraft& draft) { renameFighter(draft, id, utf8(*typed)); });
        }
    });
    if (!fighter.mob) {
        addItem(menu, tr("Open the sheet"), [*this, id] {
            pageContext_.session.select(id);
            pageContext_.actions[Act::CharactersPage]->trigger();
        });
    }
    item(menu, tr("Remove from the fight"), [id](const CombatDraft& draft) { leave(draft, id); });
    if (!fighter.mob && view.roster.at(id).role == Role::Party) {
        addItem(menu, tr("Retire from play"), [*this, id] { focus_->perform(setRole(id, Role::Retired)); });
    }
}

void GmMenus::nextSet(QMenu& menu) const {
    const CombatView view = *focus_->view();
    const Step next = view.fight.queue.at(0);
    const auto changed = [next](const std::function<void(Step&)>& change) {
        Step step = next;
        change(step);
        return [step](const CombatDraft& draft) { changeNext(draft, step); };
    };
    addHeading(menu, tr("%1’s %2").arg(qt(view.nameOf(view.fighter(next.who))), qt(textOf(next.set))));
    QMenu* targets = menu.addMenu(tr("&Target"));
    for (const FightFocus::Seat& seat : focus_->seats()) {
        addSeat(*targets, seat, qt(view.nameOf(*seat.fighter)),
                [*this, rule = changed([&](Step& step) { step.target = seat.fighter->id; })] {
                    focus_->run(tr("change a target"), rule);
                });
    }
    QMenu* locations = menu.addMenu(tr("&Location"));
    for (const LocationInfo& location : view.bodyOf(next.target.value_or(next.who))) {
        item(*locations, qt(location.part.name), changed([&](Step& step) { step.location = location.id; }),
             next.location == location.id);
    }
    QMenu* widths = menu.addMenu(tr("&Width"));
    QMenu* heights = menu.addMenu(tr("&Height"));
    for (int value = 1; value <= dieFaces; ++value) {
        if (value > 1) {
            giveDigit(item(*widths, QString::number(value),
                           changed([&](Step& step) { step.set.width = value; }), next.set.width == value),
                      value);
        }
        giveDigit(item(*heights, QString::number(value),
                       changed([&](Step& step) { step.set.height = value; }), next.set.height == value),
                  value);
    }
    QObject::connect(
        menu.addAction(tr("&Damage…")), &QAction::triggered, &menu,
        [*this, changed, now = next.damage.value_or(Wound{})] {
            if (const auto typed =
                    askNumbers(page_, tr("Damage after armour"),
                               {{tr("Killing"), now.killing, 0, 99}, {tr("Shock"), now.shock, 0, 99}})) {
                focus_->run(tr("set the damage"),
                            changed([&](Step& step) { step.damage = Wound{typed->at(1), typed->at(0)}; }));
            }
        });
}

void GmMenus::fights(QMenu& menu) const {
    const Combat& combat = *pageContext_.session.campaign().combat;
    item(menu, tr("End this fight"), endFight);
    item(menu, tr("Put it aside for later"), [](const CombatDraft& draft) { draft.combat.current.reset(); });
    addItem(menu, tr("Rename…"), [*this, name = qt(focus_->view()->fight.name)] {
        if (const auto typed = askText(page_, tr("The fight’s name"), name)) {
            focus_->run(tr("rename the fight"),
                        [=](const CombatDraft& draft) { draft.fight().name = utf8(*typed); });
        }
    });
    menu.addSeparator();
    item(menu, tr("Prepare another fight"),
         [id = FightId::random()](const CombatDraft& draft) { startFight(draft, id); });
    for (const Fight& fight : combat.fights) {
        if (fight.id != combat.current) {
            item(menu, tr("Take up %1").arg(qt(fight.name)),
                 [id = fight.id](const CombatDraft& draft) { draft.combat.current = id; });
        }
    }
}

} // namespace hmr::ui
