#include "rules/combat/combat_draft.h"

#include "core/lookup.h"

#include <utility>

namespace hmr {

Fight& CombatDraft::fight() const {
    if (!combat.current) {
        throw Refusal("No fight is on the table.");
    }
    return byId(combat.fights, *combat.current);
}

Fighter& CombatDraft::fighter(FighterId id) const {
    return byId(fight().fighters, id);
}

Fighter* CombatDraft::fighting(FighterId id) const {
    return combat.current ? findById(fight().fighters, id) : nullptr;
}

void CombatDraft::say(std::string_view kind, std::initializer_list<FighterId> about, Event facts) const {
    if (!context.listening()) {
        return;
    }
    facts.kind = {std::string(kind)};
    for (const FighterId id : about) {
        const Fighter* present = fighting(id);
        facts.subjects.push_back({id, present != nullptr ? view().nameOf(*present)
                                                         : distinctName(roster.at(id), roster, characters)});
        if (present != nullptr && view().unseen(*present)) {
            facts.visibility = Visibility::GmOnly;
        }
    }
    context.note(std::move(facts));
}

void CombatDraft::overrule(FighterId about, std::string what) const {
    say("combat.override", {about}, {.words = {{"what", std::move(what)}}, .origin = Origin::Gm});
}

void CombatDraft::owe(ToDo toDo) const {
    toDo.id = ToDoId::random();
    combat.toDos.push_back(toDo);
}

} // namespace hmr
