#include "core/text.h"
#include "rules/combat/marching.h"
#include "rules/combat/overrides.h"
#include "rules/play/seated.h"

#include <fmt/format.h>

#include <algorithm>

namespace hmr {

namespace {

using Men = std::vector<CharacterId>;
using Places = std::vector<Point>;

Added addOrder(const MoveList& list, const char* name, const std::string& label, const Action& order,
               bool shooting = false) {
    return list
        .add({name, order.target}, label,
             [order, shooting](const Arguments& given) {
                 return with(giveOrder, given.get<Men>(), order, shooting, Places());
             })
        .asking({{"Men", Men()}})
        .undo("an order to several men");
}

void addAttackOrders(const MoveList& list, const CombatView& view, const char* name, Action order,
                     bool shooting) {
    addOrder(list, name, "Each at his usual target", order, shooting).usual();
    for (const Seat& seat : seatsAt(list.campaign(), Game::Fight)) {
        if (view.standing(view.fighter(seat.id))) {
            order.target = seat.id;
            addOrder(list, name, view.nameOf(view.fighter(seat.id)), order, shooting).rowKey(seat.key);
        }
    }
}

const Places& placesIn(const Arguments& given) {
    if (given.get<Men>().empty() || given.get<Men>().size() != given.get<Places>(1).size()) {
        throw Refusal("Pick the men, and a place for each.");
    }
    return given.get<Places>(1);
}

void addEntrenchments(const MoveList& list, const CombatView& view) {
    std::string taken;
    for (const FeatureKind& kind : onOffer(view.rules.features)) {
        if (kind.area() || kind.hides.empty()) {
            continue;
        }
        const std::string name = lowered(kind.name);
        const bool free = !name.empty() && !contains(taken, name.front());
        const MoveList ranges = list.submenu(kind.name, free ? taken.append(1, name.front()).back() : '\0');
        for (const int yards : {20, 30, 40, 50, 60, 70, 80, 90, 100, 150, 200}) {
            ranges
                .add({"fight.entrench", kind.id, yards}, fmt::format("{} yards", yards),
                     with(entrench, kind.id, yards))
                .key(yards <= 100 ? std::to_string(yards).front() : '\0')
                .undo("put the enemy behind cover");
        }
    }
}

} // namespace

void addOrders(const MoveList& outer, const CombatView& view) {
    using Kind = Action::Kind;
    const std::vector<Field> menAndPlaces{{"Men", Men()}, {"Places", Places()}};
    outer
        .add("fight.place", "Put them there",
             [](const Arguments& given) { return with(placeMen, given.get<Men>(), placesIn(given)); })
        .asking(menAndPlaces)
        .undo("move men on the map");
    outer
        .add("fight.all_move_to", "Send them there",
             [](const Arguments& given) {
                 return with(giveOrder, given.get<Men>(), Action{.kind = Kind::Move}, false, placesIn(given));
             })
        .asking(menAndPlaces)
        .undo("an order to several men");
    const MoveList list = outer.named("fight.orders");
    addAttackOrders(list.submenu("Fire", 'f'), view, "fight.all_fire", {.kind = Kind::Attack}, true);
    addAttackOrders(list.submenu("Melee", 'm'), view, "fight.all_melee", {.kind = Kind::Attack}, false);
    addAttackOrders(list.submenu("Charge", 'h'), view, "fight.all_charge", {.kind = Kind::Charge}, false);
    addOrder(list, "fight.all_load", "Load", {.kind = Kind::Load}).key('l');
    addOrder(list, "fight.all_advance", "Advance", {.kind = Kind::Move}).key('v');
    addOrder(list, "fight.all_take_cover", "Take cover", {.kind = Kind::TakeCover}).key('t');
    addOrder(list, "fight.all_flee", "Flee", {.kind = Kind::Flee}).key('e');
    list.add({"fight.all_surrender", std::optional<FighterId>()}, "Surrender",
             [](const Arguments& given) {
                 return [men = given.get<Men>()](const CombatDraft& draft) {
                     const auto able = [&](FighterId id) { return draft.view().standing(draft.fighter(id)); };
                     if (std::ranges::none_of(men, able)) {
                         throw Refusal("Pick some men who are still fighting.");
                     }
                     for (const FighterId id : men) {
                         if (able(id)) {
                             surrender(draft, id);
                         }
                     }
                 };
             })
        .asking({{"Men", Men()}})
        .key('s')
        .undo("a surrender");
}

void addGrounds(const MoveList& list, const CombatView& view) {
    const auto laying = [](const std::optional<ReadyGroundId>& id) {
        return [id](const CombatDraft& draft) {
            draft.fight().ground.edit([&](Ground& ground) {
                ground.features = id ? byId(draft.rules.grounds, *id).features : std::vector<Feature>();
            });
        };
    };
    const MoveList grounds = list.submenu("Ground", 'g');
    for (const ReadyGround& ready : view.rules.grounds) {
        grounds.add({"fight.ground", ready.id}, ready.name, laying(ready.id))
            .ticked(ready.features == view.fight.ground->features)
            .undo("lay out the ground");
    }
    grounds.section()
        .add("fight.clear_ground", "Open ground", laying({}))
        .ticked(view.fight.ground->features.empty())
        .undo("clear the ground");
    addEntrenchments(list.submenu("Put the enemy behind a", 'b'), view);
}

} // namespace hmr
