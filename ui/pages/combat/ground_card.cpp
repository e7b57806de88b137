#include "ui/pages/combat/ground_card.h"

#include "rules/commands/combat.h"
#include "ui/models/words.h"
#include "ui/pages/move_menu.h"
#include "ui/widgets/ground_sketch.h"
#include "ui/widgets/theme.h"

#include <QHideEvent>
#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <tuple>

namespace hmr::ui {

namespace {

constexpr const char* placingMove = "fight.place";
constexpr const char* sendingMove = "fight.all_move_to";

} // namespace

GroundCard::GroundCard(PageContext pageContext)
    : pageContext_(pageContext), tools_(new GroundTools(pageContext.session, *map_)) {
    hint_->setObjectName("mapCaption");
    hint_->setAttribute(Qt::WA_TransparentForMouseEvents);
    hint_->setParent(map_);
    map_->setAccessibleDescription(tr("The rows give each man’s range. Shift and an arrow moves him."));
    card(row({orderChips(), {map_, 1}, toolChips()}, 4), this);
    layout()->setContentsMargins(px(4), px(4), px(4), px(4));
    connectMap();

    constexpr int stride = 5;
    for (const auto& [put, send, way] : {std::tuple{Act::PlaceWest, Act::SendWest, QPointF(-stride, 0)},
                                         {Act::PlaceEast, Act::SendEast, {stride, 0}},
                                         {Act::PlaceNorth, Act::SendNorth, {0, -stride}},
                                         {Act::PlaceSouth, Act::SendSouth, {0, stride}}}) {
        on(put, [this, offset = way] { place(offset); });
        on(send, [this, offset = way] { sendFurther(offset); });
    }
    on(Act::ZoomIn, [this] { map_->zoomBy(1.5); });
    on(Act::ZoomOut, [this] { map_->zoomBy(1 / 1.5); });
    connect(tools_, &GroundTools::changed, this, &GroundCard::display);
    connect(escape_, &QShortcut::activated, this,
            [this] { tools_->hint().isEmpty() ? pageContext_.tray.pickGroup({}) : tools_->putAway(); });
}

void GroundCard::on(Act act, const std::function<void()>& run) {
    whileVisible(pageContext_.actions, act, this, run);
}

Chip* GroundCard::toolChip(Act act, const QString& text, const std::function<void()>& run) {
    on(act, run);
    return chipFor(pageContext_.actions, act, text);
}

QLayout* GroundCard::orderChips() {
    const auto goTo = [this] {
        tools_->take(tr("Click the place to go to."), {MapTool::Trace::Click, [this](const QPolygonF& goal) {
                                                           bring(sendingMove, goal.front());
                                                       }});
    };
    return column(
        {orderChip(pageContext_, Act::Charge, tr("Charge"), "fight.charge", "fight.all_charge"),
         orderChip(pageContext_, Act::TakeCover, tr("Take cover"), "fight.take_cover",
                   "fight.all_take_cover"),
         orderChip(pageContext_, Act::Surrender, tr("Surrender"), "fight.surrender", "fight.all_surrender"),
         orderChip(pageContext_, Act::Flee, tr("Flee"), "fight.flee", "fight.all_flee"),
         toolChip(Act::GoTo, tr("Go to"), goTo),
         menuChip(pageContext_.actions, Act::SelectMen, tr("Select ▾"),
                  [this](QMenu& menu) { fillGroups(menu); }),
         moveChip(pageContext_, Act::OrderAll, tr("Order ▾"), severalMen, "fight.orders"),
         {}},
        1);
}

QLayout* GroundCard::toolChips() {
    const auto grounds = [this](QMenu& menu) {
        addMoves(menu, pageContext_, Game::Fight, "fight.ground");
        addMoves(menu, pageContext_, Game::Fight, "fight.clear_ground");
        addMoves(*menu.addMenu(tr("Put the enemy &behind a")), pageContext_, Game::Fight, "fight.entrench");
        tools_->fillPictureMenu(menu);
    };
    enlarge_ = toolChip(Act::EnlargeMap, tr("Enlarge"), [this] {
        enlarged_ = !enlarged_;
        enlarge_->display(enlarged_ ? tr("Shrink") : tr("Enlarge"), enlarged_);
        emit enlargedChanged();
    });
    return column({menuChip(pageContext_.actions, Act::Draw, tr("Draw ▾"),
                            [this](QMenu& menu) { tools_->fillDrawMenu(menu); }),
                   menuChip(pageContext_.actions, Act::Ground, tr("Ground ▾"), grounds),
                   menuChip(pageContext_.actions, Act::Fog, tr("Fog and view ▾"),
                            [this](QMenu& menu) { tools_->fillFogMenu(menu); }),
                   toolChip(Act::Ruler, tr("Ruler"), [this] { tools_->takeRuler(); }),
                   toolChip(Act::Pointer, tr("Point"), [this] { tools_->takePointer(); }),
                   enlarge_,
                   toolChip(Act::FitMap, tr("Fit"), [this] { map_->fit(); }),
                   {}},
                  1);
}

void GroundCard::connectMap() {
    const auto pick = [this] {
        pageContext_.tray.pickGroup(menOf(map_->selection()));
        pageContext_.actions[Act::FocusDice]->trigger();
    };
    connect(map_, &MapCanvas::picked, this, pick);
    connect(map_, &MapCanvas::selected, this, pick);
    connect(map_, &MapCanvas::dragged, this,
            [this](const QStringList&, const QPointF& offset) { place(offset); });
    connect(map_, &MapCanvas::menuWanted, this,
            [this](const QString& token, const QPointF& at, const QPoint& onScreen) {
                popUp(this, onScreen, [&](QMenu& menu) { fillContext(menu, token, at); });
            });
}

void GroundCard::display() {
    const Campaign& campaign = pageContext_.session.campaign();
    const auto view = combatOf(campaign);
    if (!view) {
        return;
    }
    const DiceTray& tray = pageContext_.tray;
    map_->display(*view, campaign.pictures, seatsAt(campaign, Game::Fight), tray.row(),
                  view->fight.phase != Phase::Resolve || tray.selection().picked());
    map_->select(textsOf(tray.selection().men(), [](FighterId id) { return toHex(id.bits); }));
    const QString hint = !tools_->hint().isEmpty() ? tr("%1  Esc stops.").arg(tools_->hint())
                         : tray.selection().group().empty()
                             ? QString()
                             : tr("%1 selected: an order goes to them all.  Esc lets go.")
                                   .arg(tray.selection().group().size());
    if (hint != hint_->text()) {
        hint_->setText(hint);
        hint_->adjustSize();
    }
    hint_->setVisible(!hint.isEmpty());
    escape_->setEnabled(!hint.isEmpty());
}

void GroundCard::hideEvent(QHideEvent* event) {
    QFrame::hideEvent(event);
    tools_->putAway();
}

std::vector<FighterId> GroundCard::menOf(const QStringList& tokens) const {
    std::vector<FighterId> men;
    for (const Seat& seat : seatsAt(pageContext_.session.campaign(), Game::Fight)) {
        if (tokens.contains(qt(toHex(seat.id.bits)))) {
            men.push_back(seat.id);
        }
    }
    return men;
}

/// The groups are the two sides, and then the numbered men of each kind.
void GroundCard::fillGroups(QMenu& menu) {
    static const QRegularExpression number(R"( \d+$)");
    const CombatView view = combatOf(pageContext_.session.campaign()).value();
    std::map<Camp, std::vector<FighterId>> sides;
    std::map<QString, std::vector<FighterId>> kinds;
    for (const Fighter& fighter : view.fight.fighters) {
        if (view.standing(fighter)) {
            sides[fighter.camp].push_back(fighter.id);
            kinds[qt(view.nameOf(fighter)).remove(number)].push_back(fighter.id);
        }
    }
    int count = 0;
    const auto add = [&](const QString& name, const std::vector<FighterId>& men) {
        QAction* item = addItem(menu, name + QString(" (%1)").arg(men.size()),
                                [this, men] { pageContext_.tray.pickGroup(men); });
        item->setEnabled(!men.empty());
        if (++count < dieFaces) {
            item->setText(QString("&%1   ").arg(count) + item->text());
        }
    };
    add(tr("The party"), sides[Camp::Ours]);
    add(tr("The enemy"), sides[Camp::Theirs]);
    for (const auto& [name, men] : kinds) {
        if (men.size() > 1) {
            add(tr("Every %1").arg(name), men);
        }
    }
}

void GroundCard::fillContext(QMenu& menu, const QString& token, const QPointF& place) {
    DiceTray& tray = pageContext_.tray;
    if (const std::vector<FighterId> clicked = menOf({token}); !clicked.empty()) {
        if (contains(tray.selection().group(), clicked.front())) {
            return addMoves(menu, pageContext_, severalMen(), "fight.orders");
        }
        tray.pick(clicked.front());
        return addMoves(menu, pageContext_, {Game::Fight, clicked.front()}, "rulings");
    }
    if (const auto man = tray.row()) {
        const CombatView view = combatOf(pageContext_.session.campaign()).value();
        const QString who = tray.selection().group().empty()
                                ? qt(view.nameOf(view.fighter(*man)))
                                : tr("these %1").arg(tray.selection().group().size());
        addItem(menu, tr("Order %1 to go here").arg(who), [this, place] { bring(sendingMove, place); });
        addItem(menu, tr("Put %1 here").arg(who), [this, place] { bring(placingMove, place); });
    }
    addItem(menu, tr("Point here"), [this, place] { emit pageContext_.session.pointed(place); });
    tools_->fillFeatureMenu(menu, place);
}

void GroundCard::moveMen(const char* move, const std::function<QPointF(const Fighter&)>& goalOf) {
    const CombatView view = combatOf(pageContext_.session.campaign()).value();
    const std::vector<FighterId> men = pageContext_.tray.selection().men();
    std::vector<Point> goals;
    for (const FighterId id : men) {
        goals.push_back(onGround(goalOf(view.fighter(id))));
    }
    if (!men.empty()) {
        pageContext_.tray.start({severalMen(), move}, {men, goals});
    }
}

void GroundCard::place(const QPointF& offset) {
    moveMen(placingMove, [&](const Fighter& fighter) { return onMap(fighter.position) + offset; });
}

void GroundCard::sendFurther(const QPointF& offset) {
    moveMen(sendingMove, [&](const Fighter& fighter) {
        const auto going =
            std::ranges::find_if(fighter.actions, [](const Action& action) { return action.to.has_value(); });
        return onMap(going == fighter.actions.end() ? fighter.position : *going->to) + offset;
    });
}

void GroundCard::bring(const char* move, const QPointF& place) {
    const CombatView view = combatOf(pageContext_.session.campaign()).value();
    QPolygonF men;
    for (const FighterId id : pageContext_.tray.selection().men()) {
        men << onMap(view.fighter(id).position);
    }
    moveMen(move, [&](const Fighter& fighter) {
        return onMap(fighter.position) + place - men.boundingRect().center();
    });
}

} // namespace hmr::ui
