#include "ui/pages/character/character_actions.h"

#include "core/lookup.h"
#include "ui/widgets/asking.h"

#include <QCoreApplication>
#include <QObject>
#include <QString>
#include <QStringList>

#include <algorithm>
#include <functional>
#include <vector>

namespace hmr::ui {

namespace {

QString tr(const char* text) {
    return QCoreApplication::translate("CharacterActions", text);
}

void step(Session& session, int by) {
    std::vector<const Character*> order = session.campaign().roster.party();
    for (const auto& character : session.campaign().roster.all()) {
        if (character->role != Role::Party) {
            order.push_back(&*character);
        }
    }
    const auto at = std::ranges::find(order, session.current()) - order.begin();
    session.select(order.at((at + by + countOf(order)) % countOf(order))->id);
}

void confirmAndDelete(Session& session, QWidget& window) {
    const Character& character = *session.current();
    QStringList holders;
    for (const auto& other : session.campaign().roster.all()) {
        if (std::ranges::any_of(other->reputations,
                                [&](const Reputation& r) { return r.person == character.id; })) {
            holders << qt(nameOf(*other));
        }
    }
    const QString named =
        holders.isEmpty()
            ? ""
            : tr("%1: Reputations with this character stay, under the name alone. ").arg(holders.join(", "));
    if (ask(&window, tr("Delete %1?").arg(qt(nameOf(character))), named + tr("You can undo this."),
            {tr("Delete"), tr("Cancel")}) == 0) {
        session.perform(removeCharacter(character.id));
    }
}

} // namespace

void connectCharacterActions(Desk desk, QWidget& window) {
    Session& session = desk.session;
    const Actions& actions = desk.actions;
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
        session.edit(tr("open the builder"),
                     [](Character& character, const CharacterRules&) { character.stage = Stage::Building; });
    });
    on(Act::SwitchRole, [&session] {
        session.edit(tr("change the party"), [](Character& character, const CharacterRules&) {
            character.role = character.role == Role::Party ? Role::Other : Role::Party;
        });
    });
    on(Act::Delete, [&session, &window] { confirmAndDelete(session, window); });
    on(Act::NextCharacter, [&session] { step(session, 1); });
    on(Act::PreviousCharacter, [&session] { step(session, -1); });

    const auto enable = [&session, &actions] {
        const bool someone = session.current() != nullptr;
        const bool campaign = !session.playersFile();
        for (const Act act : {Act::NewCharacter, Act::NewOther}) {
            actions[act]->setEnabled(campaign);
        }
        for (const Act act : {Act::Rebuild, Act::EditSheet}) {
            actions[act]->setEnabled(someone && session.current()->stage != Stage::Building);
        }
        for (const Act act : {Act::Duplicate, Act::SwitchRole, Act::Delete, Act::Export, Act::Find,
                              Act::NextCharacter, Act::PreviousCharacter}) {
            actions[act]->setEnabled(someone && campaign);
        }
    };
    enable();
    QObject::connect(&session, &Session::changed, &window, enable);
}

} // namespace hmr::ui
