#include "core/lookup.h"
#include "rules/commands/combat.h"
#include "ui/models/text.h"
#include "ui/pages/character/characters_page.h"
#include "ui/pages/journal/mentions.h"

#include <QObject>

#include <algorithm>
#include <functional>
#include <vector>

namespace hmr::ui {

namespace {

void step(Session& session, int by) {
    std::vector<const Character*> order;
    for (const auto& character : session.campaign().roster.all()) {
        order.push_back(&*character);
    }
    std::ranges::stable_sort(order, {}, &Character::role);
    const auto at = std::ranges::find(order, session.current()) - order.begin();
    session.select(order.at((at + by + countOf(order)) % countOf(order))->id);
}

void confirmAndDelete(Session& session, QWidget& window) {
    const CharacterId id = session.current()->id;
    if (mayDelete(session.campaign(), id, qt(nameOf(*session.current())), window)) {
        session.perform(removeCharacter(id));
    }
}

} // namespace

void connectCharacterActions(PageContext pageContext, QWidget& window) {
    Session& session = pageContext.session;
    const Actions& actions = pageContext.actions;
    const auto on = [&](Act act, const std::function<void()>& run) {
        actions.on(act, &window, [&actions, run] {
            actions[Act::CharactersPage]->trigger();
            run();
        });
    };
    const auto addWith = [&session](const std::function<Command(CharacterId)>& command) {
        if (const auto id = CharacterId::random(); session.perform(command(id))) {
            session.select(id);
        }
    };
    on(Act::NewCharacter,
       [addWith] { addWith([](CharacterId id) { return addCharacter(id, Role::Party); }); });
    on(Act::NewOther, [addWith] { addWith([](CharacterId id) { return addCharacter(id, Role::Other); }); });
    on(Act::Duplicate, [addWith, &session] {
        addWith([&](CharacterId id) { return duplicateCharacter(session.current()->id, id); });
    });
    on(Act::Rebuild, [&session] {
        session.edit(tr("open the builder"), [](Character& character) { character.stage = Stage::Building; });
    });
    on(Act::SwitchRole, [&session] {
        session.perform(setRole(session.current()->id, session.current()->role == Role::Party ||
                                                               session.current()->role == Role::Enemy
                                                           ? Role::Other
                                                           : Role::Party));
    });
    on(Act::Retire, [&session] { session.perform(setRole(session.current()->id, Role::Retired)); });
    actions[Act::Absent]->setCheckable(true);
    on(Act::Absent,
       [&session] { session.perform(setAbsent(session.current()->id, !session.current()->absent)); });
    actions[Act::ShowCharacter]->setCheckable(true);
    on(Act::ShowCharacter, [&session] {
        session.edit(tr("change who may know of a character"),
                     [](Character& character) { character.shown = !character.shown; });
    });
    on(Act::Delete, [&session, &window] { confirmAndDelete(session, window); });
    on(Act::NextCharacter, [&session] { step(session, 1); });
    on(Act::PreviousCharacter, [&session] { step(session, -1); });

    const auto enable = [&session, &actions] {
        const bool someone = session.current() != nullptr;
        const bool campaign = !session.playersFile();
        actions[Act::Absent]->setChecked(someone && session.current()->absent);
        actions[Act::ShowCharacter]->setChecked(someone && knownToPlayers(*session.current()));
        actions[Act::ShowCharacter]->setEnabled(someone && session.current()->role != Role::Party &&
                                                session.current()->role != Role::Enemy);
        actions[Act::ExportParty]->setEnabled(campaign && !session.campaign().roster.party().empty());
        for (const Act act : {Act::NewCharacter, Act::NewOther, Act::PasteRoster}) {
            actions[act]->setEnabled(campaign);
        }
        actions[Act::CopyStatBlock]->setEnabled(someone);
        actions[Act::SpendXp]->setEnabled(someone);
        for (const Act act : {Act::Rebuild, Act::EditSheet}) {
            actions[act]->setEnabled(someone && session.current()->stage != Stage::Building);
        }
        for (const Act act : {Act::Duplicate, Act::SwitchRole, Act::Absent, Act::Retire, Act::Delete,
                              Act::Export, Act::Find, Act::NextCharacter, Act::PreviousCharacter}) {
            actions[act]->setEnabled(someone && campaign);
        }
    };
    enable();
    QObject::connect(&session, &Session::changed, &window, enable);
}

} // namespace hmr::ui
