#include "rules/warband/parties.h"

#include "core/text.h"
#include "rules/warband/lists.h"

#include <fmt/format.h>

#include <array>
#include <cstddef>
#include <iterator>
#include <optional>
#include <utility>

namespace hmr {

namespace {

void addSide(Encounter& encounter, const Warband& warband, const WarbandRules& rules) {
    const int side = countOf(encounter.sides);
    encounter.sides.push_back({titleOf(warband), warband.nation});
    const auto add = [&](Party party) {
        party.id = {{0, encounter.parties.size() + 1}};
        party.side = side;
        if (party.weapon) {
            party.loads.resize(byId(rules.weapons, *party.weapon).kind == WarWeapon::Kind::Pistols
                                   ? 2
                                   : std::max(1, party.ranks));
        }
        const std::string name = party.name;
        for (int number = 2; std::ranges::count(encounter.parties, party.name, &Party::name) > 0; ++number) {
            party.name = fmt::format("{} {}", name, number);
        }
        encounter.parties.push_back(std::move(party));
    };
    for (const Hero& hero : warband.heroes) {
        add({.name = titleOf(hero),
             .drill = Drill::Hero,
             .mounted = hero.mounted,
             .armoured = hero.armoured,
             .weapon = hero.weapon,
             .officer = hero.officer,
             .hero = hero.id});
        for (const Squad& squad : hero.squads) {
            const WarTroop& troop = byId(rules.troops, squad.troop);
            add({.name = troop.name,
                 .troop = troop.id,
                 .drill = troop.drill,
                 .mounted = troop.mounted,
                 .armoured = troop.armoured,
                 .weapon = squad.weapon,
                 .ranks = squad.ranks,
                 .started = squad.count * (troop.role == WarTroop::Role::Gun ? rules.figures.gunCrew : 1)});
        }
    }
}

} // namespace

std::string_view nameOf(Encounter::Phase phase) {
    return std::array{"Movement", "Shooting", "Melee", "Morale"}.at(static_cast<std::size_t>(phase));
}

std::vector<const Party*> EncounterView::partiesOf(int side) const {
    std::vector<const Party*> found;
    for (const Party& each : encounter.parties) {
        if (each.side == side && inPlay(each)) {
            found.push_back(&each);
        }
    }
    return found;
}

int EncounterView::strikesLeft(const Party& party) const {
    return party.mounted || !party.troop || roleOf(party) == WarTroop::Role::Gun
               ? 0
               : std::max(0, peopleOf(party).striking - party.strikes);
}

int EncounterView::keenShotsLeft(const Party& party) const {
    const bool archers = roleOf(party) == WarTroop::Role::Tatar && party.weapon &&
                         weaponOf(party)->kind == WarWeapon::Kind::Bow;
    return archers ? std::max(0, peopleOf(party).eagleEye - party.keenShots) : 0;
}

int EncounterView::rerollsLeft(const Party& party) const {
    return party.mounted || party.drill == Drill::Militia || roleOf(party) == WarTroop::Role::Gun
               ? 0
               : std::max(0, peopleOf(party).rerolls - party.rerolls);
}

Explained EncounterView::moveOf(const Party& party, bool charging) const {
    const bool hussars = charging && roleOf(party) == WarTroop::Role::Husaria && peopleOf(party).husaria;
    const bool light = hussars || (party.troop && byId(rules.troops, *party.troop).light);
    Explained move = !party.mounted ? because("marching", rules.figures.footMove, Origin::Ours)
                     : light        ? because("riding light", rules.figures.lightMove, Origin::Ours)
                                    : because("riding", rules.figures.cavalryMove, Origin::InterArma);
    move.add("fatigue", party.tired ? -move.total() / 2 : 0, Origin::InterArma);
    return move;
}

Objections EncounterView::objectionsTo(const Party& party, Encounter::Phase phase) const {
    Objections objections;
    addIf(objections, !inPlay(party), party.name + ": out of the fight.");
    addIf(objections, encounter.phase != phase,
          fmt::format("This is the {} phase.", lowered(nameOf(encounter.phase))));
    addIf(objections, party.engaged && phase != Encounter::Phase::Melee, party.name + ": in a melee.");
    return objections;
}

void WarbandDraft::say(std::string_view kind, std::initializer_list<SquadId> about, Event event) const {
    event.kind = {std::string(kind)};
    for (const SquadId id : about) {
        event.subjects.push_back({std::nullopt, party(id).name});
    }
    context.note(std::move(event));
}

ThrowPrompt WarbandDraft::throwOf(SquadId id, const std::string& what) const {
    return {.key = {std::nullopt, toHex(id.bits) + what},
            .name = party(id).name,
            .what = what,
            .origin = Origin::Ours};
}

bool WarbandDraft::confirms(SquadId id, const std::string& question, bool usually) const {
    return askGm(context, {std::nullopt, toHex(id.bits) + question}, party(id).name + ": " + question,
                 {"No", "Yes"}, usually ? 2 : 1) == 2;
}

const Party* WarbandDraft::askParty(SquadId id, const std::string& question, const std::string& none,
                                    const std::vector<const Party*>& parties) const {
    return askWhich(context, {std::nullopt, toHex(id.bits) + question + std::to_string(parties.size())},
                    question, none, parties, [](const Party& each) { return each.name; });
}

void WarbandDraft::shake(SquadId id, const std::string& why) const {
    if (Party& shaken = party(id); inPlay(shaken) && shaken.test.empty()) {
        shaken.test = why;
    }
}

void WarbandDraft::disengage(SquadId id) const {
    for (Party& each : encounter.parties) {
        if (each.id == id || each.engaged == id) {
            each.engaged.reset();
        }
    }
    // Whoever is still attacked by a third turns to face him.
    for (const Party& each : encounter.parties) {
        if (each.engaged && !party(*each.engaged).engaged) {
            party(*each.engaged).engaged = each.id;
        }
    }
}

Encounter newEncounter(const Warband& first, const Warband& second, const WarbandRules& rules,
                       Context& context) {
    Encounter encounter;
    Objections faults;
    for (const Warband* warband : {&first, &second}) {
        std::ranges::copy(faultsOf(*warband, rules), std::back_inserter(faults));
        addSide(encounter, *warband, rules);
    }
    confirmOverride(context, faults);
    return encounter;
}

void detachOne(const WarbandDraft& draft, SquadId id, SquadId lone) {
    Party& party = draft.party(id);
    if (standingIn(party) < 2) {
        throw Refusal("He is alone already.");
    }
    confirmOverride(draft.context, draft.view().objectionsTo(party, Encounter::Phase::Movement));
    Party man = party;
    man.id = lone;
    man.name = fmt::format("{}, no. {}", party.name, party.started--);
    man.started = 1;
    man.wounded = man.dead = man.ranks = 0;
    if (party.weapon && draft.view().weaponOf(party)->kind != WarWeapon::Kind::Pistols) {
        man.loads.resize(1);
    }
    draft.encounter.parties.insert(
        draft.encounter.parties.begin() + (&party - draft.encounter.parties.data()) + 1, std::move(man));
}

} // namespace hmr
