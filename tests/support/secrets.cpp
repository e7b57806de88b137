#include "support/secrets.h"

#include "app/importing.h"
#include "rules/campaign/company_commands.h"
#include "rules/campaign/gate.h"
#include "rules/campaign/journal_commands.h"
#include "rules/campaign/plain_text.h"
#include "rules/campaign/players_view.h"
#include "rules/campaign/sessions.h"
#include "rules/character/skills.h"
#include "storage/tables/table_editor.h"
#include "support/table.h"

#include <fmt/format.h>

#include <utility>

namespace hmr {

namespace {

void changeInPlay(Table& table, const Campaign& campaign) {
    const auto spy = CharacterId::random();
    table.play(addCharacter(spy, Role::Other));
    table.play(buyAdvance(spy, Stat::Body, "being a SECRET spy"));
    table.play(addNote(NoteId::random(), Note::Kind::Mission, "SECRET errand"));
    const auto beast = storage::TableEditor("creatures", campaign.rules)
                           .add("own_SECRET", rules().creatures.front().id.text);
    HouseRules house = campaign.rules.house();
    house.tables = beast;
    table.play(app::adoptRules(house, "add"));
    table.roll({.secret = true}, {"27"});
    for (const auto& character : campaign.roster.all()) {
        table.play(editCharacter(character->id, "edit", [](Character& changed, const CharacterRules&) {
            changed.gmNotes += "SECRET";
            if (changed.role != Role::Party) {
                changed.name = changed.shown || changed.role == Role::Enemy ? changed.name : "SECRET name";
                changed.notes += "SECRET";
                changed.purse.pence = 1234;
                setStat(changed, Stat::Knowledge, 9);
            }
        }));
    }
    for (const auto& note : campaign.journal->notes) {
        table.play(writeNote(note->id, &Note::secrets, "SECRET"));
        if (!note->shown) {
            table.play(renameNote(note->id, "SECRET title", note->title));
            table.play(writeNote(note->id, &Note::body, "SECRET"));
        }
    }
    for (const Company& company : *campaign.companies) {
        if (!knownToPlayers(company)) {
            table.play(renameCompany(company.id, "SECRET society", company.name));
        }
        if (!company.players) {
            table.play(editCompany(company.id, "edit", [](Company& changed) {
                changed.goals.push_back({GoalId::random(), "SECRET"});
                changed.assets.push_back({AssetId::random(), "SECRET"});
            }));
        }
    }
}

} // namespace

Campaign withSecretsChanged(const Campaign& campaign) {
    Table table;
    table.document = app::Document(campaign);
    changeInPlay(table, campaign);
    Campaign changed = table.campaign();
    changed.combat.edit([](Combat& combat) {
        for (Fight& fight : combat.fights) {
            fight.name += fight.id == combat.current && fight.begun() ? "" : "SECRET";
            fight.fighters.push_back({.id = FighterId::random(),
                                      .camp = Camp::Theirs,
                                      .seat = 30,
                                      .mob = Mob{"SECRET ambush", 9, 2},
                                      .hidden = true});
        }
    });
    changed.skirmishes.edit([](Skirmishes& skirmishes) {
        for (Skirmish& skirmish : skirmishes.all) {
            skirmish.terms.objective += skirmish.stage == Skirmish::Stage::Setup ? "SECRET" : "";
        }
    });
    return changed;
}

std::map<std::string, std::string> outputsForPlayers(const Campaign& campaign) {
    std::map<std::string, std::string> outputs{
        {"journal", journalMarkdown(campaign, Viewer::table())},
        {"house rules", bytesOf(app::rulesFile(viewFor(campaign, Viewer::table())))}};
    for (const Character* member : campaign.roster.party()) {
        outputs["file " + toHex(member->id.bits)] = bytesOf(characterFile(campaign, member->id, {"now"}));
    }
    const auto recap = NoteId::random();
    outputs["recap"] =
        rehearse(campaign, endSession({}, recap), Dialogue(1))->after.journal->find(recap)->body.text;
    for (const bool skirmishFirst : {false, true}) {
        const PlayersView screen = playersViewOf(campaign, {skirmishFirst});
        std::string& text = outputs["screen"] += screen.title + screen.subtitle + screen.lastResult;
        for (const PlayersView::Man& man : screen.men) {
            text += fmt::format("\n{} {} {} {} {}", man.name, man.pool, man.state, man.reloadDone,
                                man.enemyDice.value_or(0));
            for (const FigurePart& part : man.figure) {
                text += fmt::format(" {}/{}", part.shock, part.killing);
            }
        }
        for (const auto& facts : {screen.tallies, screen.enemies}) {
            for (const PlayersView::Fact& fact : facts) {
                text += fmt::format("\n{} {}", fact.name, fact.value);
            }
        }
    }
    return outputs;
}

} // namespace hmr
