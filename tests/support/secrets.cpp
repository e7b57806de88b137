#include "support/secrets.h"

#include "app/importing.h"
#include "rules/character/skills.h"
#include "rules/commands/combat.h"
#include "rules/commands/companies.h"
#include "rules/commands/journal.h"
#include "rules/commands/sessions.h"
#include "rules/papers/plain_text.h"
#include "rules/secrets/gate.h"
#include "rules/secrets/players_view.h"
#include "rules/story/session_end.h"
#include "storage/tables/table_editor.h"
#include "support/phones.h"
#include "support/table.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

namespace hmr {

namespace {

void changeInPlay(Table& table, const Campaign& campaign) {
    const auto spy = CharacterId::random();
    table.play(addCharacter(spy, Role::Other));
    table.play(buyAdvance(spy, Stat::Body, "being a SECRET spy"));
    table.play(addNote(NoteId::random(), Note::Kind::Mission, "SECRET errand"));
    const auto beast = storage::TableEditor("creatures", campaign.rules)
                           .add("own_SECRET", rules().creatures.front().id.text());
    HouseRules house = campaign.rules.house();
    house.tables = beast;
    table.play(app::adoptRules(house, "add"));
    table.roll({.secret = true}, {"27"});
    for (const auto& character : campaign.roster.all()) {
        table.play(editCharacter(character->id, "edit", [](Character& changed, const CharacterRules&) {
            changed.gmNotes += "SECRET";
            changed.persona = Shared(Persona{"SECRET", "SECRET", "SECRET", "SECRET", "SECRET"});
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
        table.play(editNote(note->id, "edit", [](Note& changed) {
            changed.mission.challenges.push_back(
                {.id = ChallengeId::random(), .kind = Challenge::Kind::Fight, .title = "SECRET"});
            changed.mission.reward = changed.mission.penalty = {.xp = 7, .dice = 1, .party = "SECRET"};
        }));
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

/// Puts a wall and some men in the farthest corner, if that is under fog.
void addUnderFog(Fight& fight) {
    const Point corner{mostYards - 9, mostYards - 9};
    if (!fight.ground->fog.covers(corner)) {
        return;
    }
    fight.fighters.push_back({.id = FighterId::random(),
                              .camp = Camp::Theirs,
                              .seat = 31,
                              .mob = Mob{"SECRET reserve", 9, 2},
                              .position = corner});
    fight.ground.edit([&](Ground& ground) {
        ground.features.push_back(
            {.kind = {"wall"}, .points = {corner, {corner.x + 1, corner.y}}, .name = "SECRET wall"});
    });
}

std::string groundText(const CombatView& view) {
    std::string text;
    for (const Fighter& fighter : view.fight.fighters) {
        text += fmt::format("\n{} at {},{}", view.nameOf(fighter), fighter.position.x, fighter.position.y);
    }
    for (const Feature& feature : view.fight.ground->features) {
        text += fmt::format("\n{} {}", feature.kind.text(), feature.name);
        for (const Point point : feature.points) {
            text += fmt::format(" {},{}", point.x, point.y);
        }
    }
    return text;
}

std::string screenText(const PlayersView& screen) {
    std::string text = screen.title + screen.subtitle + screen.lastResult;
    for (const PlayersView::Man& man : screen.men) {
        text += fmt::format("\n{} {} {} {} {} {} {}", man.name, man.pool.name, man.pool.value, man.state,
                            fmt::join(man.lines, "; "), man.hand ? setsText(*man.hand) : "", man.won);
        for (const FigurePart& part : man.figure) {
            text += fmt::format(" {}/{}", part.shock, part.killing);
        }
        for (const PlayersView::Firearm& firearm : man.firearms) {
            text += fmt::format(" {} {}", firearm.name, firearm.done);
        }
        for (const Reputation& reputation : man.reputations) {
            text += " " + titleOf(reputation);
        }
    }
    for (const PlayersView::Fact& fact : screen.tallies) {
        text += fmt::format("\n{} {}", fact.name, fact.value);
    }
    if (const auto& roll = screen.rolling) {
        text += fmt::format("\n{} {} {} {} {} {} {}", roll->name, roll->what, roll->pool,
                            roll->odds.value_or(Prospect{}).chance, roll->odds.value_or(Prospect{}).of,
                            roll->stake, roll->terms);
    }
    if (const auto& dice = screen.lastDice) {
        text += fmt::format("\n{} {}", dice->name, fmt::join(dice->roll.faces(), " "));
    }
    return text + (screen.scene == Showing::Scene::Fight ? groundText(*combatOf(screen.seen)) : "");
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
            addUnderFog(fight);
        }
    });
    changed.cards.edit([](CardTable& cards) {
        for (Gambler& gambler : cards.seats) {
            gambler.cheating += 2;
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
    for (const auto first : {Showing::Scene::Fight, Showing::Scene::Skirmish, Showing::Scene::Cards}) {
        Showing showing{first};
        if (const auto party = campaign.roster.party(); !party.empty()) {
            showing.roll = AnnouncedRoll{party.front()->id};
        }
        outputs["screen"] += screenText(playersViewOf(campaign, showing));
    }
    if (const int party = countOf(campaign.roster.party()); party > 0) {
        // One phone in one game is checked each time, and the walks come round to them all.
        const int turn = countOf(outputs["screen"]);
        // A player knows of his own cheating, so that is no secret from his phone.
        Campaign seated = campaign;
        const CharacterId own = campaign.roster.party().at(turn / 3 % party)->id;
        seated.cards.edit([&](CardTable& cards) {
            for (Gambler& gambler : cards.seats) {
                gambler.cheating = gambler.id == own ? 0 : gambler.cheating;
            }
        });
        Phones phones(seated);
        phones.host.setShowing({static_cast<Showing::Scene>(turn % 3)});
        outputs["phone"] = phones.everythingFor(turn / 3 % party);
    }
    return outputs;
}

} // namespace hmr
