#include "rules/realm/marches.h"

#include "rules/realm/nobility.h"
#include "rules/realm/provinces.h"
#include "rules/realm/sieges.h"
#include "rules/realm/supply.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

namespace hmr {

namespace {

constexpr int never = 7;
constexpr int mostMarches = 99;

int usualNeeds(const Corps& corps, const std::vector<int>& needs) {
    if (corps.reserve || corps.branch == Branch::NavalBattery ||
        (corps.branch == Branch::Battery && corps.calibre == Calibre::Siege)) {
        return never;
    }
    switch (corps.branch) {
    case Branch::LightCavalry: return needs.at(0);
    case Branch::MediumCavalry:
    case Branch::Skirmishers:
    case Branch::Pioneers: return needs.at(1);
    case Branch::HeavyCavalry: return needs.at(2);
    case Branch::Battery:
        return needs.at(corps.horse                                                            ? 1
                        : corps.calibre == Calibre::Heavy || corps.calibre == Calibre::Mortars ? 4
                                                                                               : 3);
    default: return needs.at(3);
    }
}

Objections objectionsToMarching(const RealmView& view, const FieldArmy& army, const Area& to) {
    Objections objections;
    addIf(objections, wayBetween(view.atlas(), army.area, to.id) == nullptr,
          fmt::format("{} does not adjoin {}, and an army marches one area at a time.", titleOf(to),
                      titleOf(view.area(army.area))));
    addIf(objections, army.marches >= 2, titleOf(army) + " has moved two areas this week.");
    addIf(objections, army.marches > 0 && view.facesEnemy(army.realm, army.area),
          "It has met the enemy, and must stop.");
    addIf(objections, view.corpsOf(army.id).empty(), "It has no troops.");
    addIf(objections, view.besieged(army.realm, army.area), "It is besieged.");
    if (const auto owner = view.ownerOf(to); owner && view.footing(army.realm, *owner) == Footing::Peace &&
                                             view.ownerOf(view.area(army.area)) != owner) {
        objections.push_back(fmt::format("{} belongs to {}, which is neither an enemy nor an ally.",
                                         titleOf(to), titleOf(view.realm(*owner))));
    }
    for (const Corps* corps : view.corpsOf(army.id)) {
        addIf(objections, isFixed(*corps), titleOf(*corps) + " cannot move.");
        addIf(objections,
              corps->policing && to.province != corps->policing &&
                  !(to.province && view.adjoin(*corps->policing, *to.province)),
              titleOf(*corps) + " must stay in or beside the province that it polices.");
    }
    return objections;
}

/// Rolls for a second area. Returns the army that goes on: this one, its van, or none.
std::optional<FieldArmyId> forceMarch(const RealmDraft& draft, FieldArmyId id) {
    const RealmView view = draft.view();
    const std::vector<const Corps*> all = view.corpsOf(id);
    const FieldArmy& army = view.army(id);
    const auto goingOn = [&](int face) {
        std::vector<const Corps*> going = all;
        std::erase_if(going, [&](const Corps* corps) {
            return face < marchNeeds(view, *corps, view.area(army.area)).total();
        });
        return going;
    };
    ThrowPrompt prompt = realmThrow(army, "a second area");
    prompt.odds = prospectsOf({}, 0, [&](int face) {
        return goingOn(face).size() == all.size() ? "all go"
               : goingOn(face).empty()            ? "none go"
                                                  : "some may go";
    });
    const int die = army.die ? *army.die : throwFor(draft.context, prompt);
    const std::vector<const Corps*> going = goingOn(die);
    draft.army(id).die = die;
    if (going.size() == all.size()) {
        return id;
    }
    std::vector<std::string> names;
    std::ranges::transform(going, std::back_inserter(names),
                           [](const Corps* corps) { return titleOf(*corps); });
    std::vector<std::string> answers{"It stays together"};
    addIf(answers, !going.empty(), "They go, as its van");
    answers.emplace_back("All go, by the GM’s ruling");
    const int answer =
        askGm(draft.context, {std::nullopt, "van"},
              going.empty() ? fmt::format("On a {} nobody may go on", die)
                            : fmt::format("On a {} these may go on: {}", die, fmt::join(names, ", ")),
              answers);
    if (answer == 1) {
        draft.say("realm.halts", {titleOf(army)});
        return std::nullopt;
    }
    if (answer == countOf(answers)) {
        draft.say("realm.forced", {titleOf(army)}, {.origin = Origin::Gm});
        return id;
    }
    const auto commander = commanderOf(view, army);
    FieldArmy van = draft.army(id);
    van.id = FieldArmyId::random();
    van.name = titleOf(army) + ", van";
    van.leader = spareSenior(view, army.realm);
    if (!van.leader || !commander || !commander->senior) {
        confirmOverride(draft.context, {"The van and the main body should each have a senior officer."});
    }
    for (const Corps* corps : going) {
        draft.corps(corps->id).army = van.id;
    }
    draft.theatre.armies.push_back(van);
    return van.id;
}

} // namespace

bool isFixed(const Corps& corps) {
    return corps.branch == Branch::NavalBattery || (corps.branch == Branch::Battery && corps.reserve);
}

Explained moraleOf(const RealmView& view, const Corps& corps) {
    const Province* home = corps.levy == Levy::Bought ? view.province(corps.home) : nullptr;
    const std::vector<int>& loyalty = view.rules.figures.loyalty;
    Explained morale = because("morale as raised", corps.morale, Origin::DukeElectorKing);
    addStated(morale, nameOf(Bane::PoorInfantry),
              isFoot(corps) && timesIn(home, Bane::PoorInfantry) > 0 ? -1 : 0);
    addStated(morale, nameOf(Bane::PoorCavalry),
              isHorse(corps) && timesIn(home, Bane::PoorCavalry) > 0 ? -1 : 0);
    addStated(morale, nameOf(Bane::Corrupt), home != nullptr && home->cheated.value_or(false) ? -1 : 0);
    if (corps.levy == Levy::Dowry && view.atWar(corps.realm)) {
        addStated(morale, "against its proprietor",
                  view.foes(corps.realm, corps.foreign) ? loyalty.at(0) : 0);
        addStated(morale, "beside its proprietor",
                  view.friends(corps.realm, corps.foreign) ? loyalty.at(1) : 0);
    }
    addStated(morale, "on shipboard", corps.ship && isFoot(corps) ? -1 : 0);
    if (corps.army) {
        const FieldArmy& army = view.army(*corps.army);
        addStated(morale, "out of supply", army.hungry ? -1 : 0);
        addStated(morale, "in the desert",
                  isDesert(view.atlas(), view.area(army.area)) && !hasDesert(view, corps.home) ? -1 : 0);
    }
    return morale;
}

Explained marchNeeds(const RealmView& view, const Corps& corps, const Area& from) {
    Explained needs =
        because("a second area on", usualNeeds(corps, view.rules.figures.marchNeeds), Origin::Ours);
    addStated(needs, "slow, being poorly trained", corps.poorlyTrained ? 1 : 0);
    addStated(needs, "slow in the desert",
              isDesert(view.atlas(), from) && !hasDesert(view, corps.home) ? 1 : 0);
    return needs;
}

void arrive(const RealmDraft& draft, FieldArmyId id, AreaId at) {
    const RealmView view = draft.view();
    FieldArmy& army = draft.army(id);
    const Area& area = view.area(at);
    army.area = at;
    army.works = 0;
    army.bridging = false;
    for (Corps& corps : draft.theatre.corps) {
        if (corps.army == id) {
            corps.digging = corps.caught = false;
            corps.built = corps.built && corps.branch == Branch::Sappers;
        }
    }
    const auto owner = view.ownerOf(area);
    if (!view.facesEnemy(army.realm, at) &&
        !(view.isFortress(area) && view.foes(army.realm, view.holderOf(area)))) {
        draft.theatre.crossed[at] = view.friends(army.realm, owner) ? *owner : army.realm;
    }
    if (view.foes(army.realm, owner) && !view.realm(*owner).calledMilitia) {
        draft.realm(*owner).invadedAt = at;
    }
    raiseAbandonedSieges(draft);
}

void march(const RealmDraft& draft, FieldArmyId id, AreaId to) {
    const RealmView view = draft.view();
    confirmOverride(draft.context, objectionsToMarching(view, view.army(id), view.area(to)));
    const auto going = view.army(id).marches == 1 ? forceMarch(draft, id) : id;
    if (!going) {
        return;
    }
    arrive(draft, *going, to);
    FieldArmy& army = draft.army(*going);
    army.marches = std::min(mostMarches, army.marches + 1);
    draft.say("realm.marches", {titleOf(army), titleOf(view.area(to))});
    if (army.cutOff) {
        const Network network(view.atlas());
        const Supply supply(view, network, army.realm);
        army.hungry = supply.distanceFrom(to) >= supply.distanceFrom(army.began);
    }
}

void digIn(const RealmDraft& draft, FieldArmyId id) {
    FieldArmy& army = draft.army(id);
    int companies = 0;
    for (const Corps* corps : draft.view().corpsOf(id)) {
        companies += isEngineers(*corps) && !std::exchange(draft.corps(corps->id).built, true) ? 1 : 0;
    }
    Objections objections;
    addIf(objections, companies == 0, "It has no engineers who have yet to build their works.");
    addIf(objections, army.marches > 0, "It has not stayed in place this week.");
    confirmOverride(draft.context, objections);
    army.works =
        std::min(mostInTally, army.works + std::max(1, companies) * draft.rules.figures.engineersWorks);
    draft.say("realm.digs_in", {titleOf(army)},
              {.numbers = {{"points", army.works}}, .origin = Origin::DukeElectorKing});
}

void beginBridge(const RealmDraft& draft, FieldArmyId id) {
    FieldArmy& army = draft.army(id);
    Objections objections;
    addIf(objections, std::ranges::count(draft.view().corpsOf(id), Branch::Pioneers, &Corps::branch) == 0,
          "It has no pioneers.");
    addIf(objections, !hasRiver(*draft.theatre.atlas, army.area), "There is no river here.");
    addIf(objections, army.marches > 0, "A bridge takes the whole week.");
    addIf(objections, army.bridging || contains(draft.theatre.bridged, army.area),
          "A bridge is built or begun here already.");
    confirmOverride(draft.context, objections);
    army.bridging = true;
    draft.say("realm.bridging", {titleOf(army), titleOf(draft.view().area(army.area))},
              {.origin = Origin::Ours});
}

} // namespace hmr
