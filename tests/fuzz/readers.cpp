#include "fuzz/readers.h"

#include "app/document.h"
#include "app/importing.h"
#include "core/typed_date.h"
#include "rules/battle/heroics.h"
#include "rules/battle/sequence.h"
#include "rules/campaign/agenda.h"
#include "rules/character/money.h"
#include "rules/commands/battles.h"
#include "rules/commands/calendar.h"
#include "rules/commands/combat.h"
#include "rules/commands/realms.h"
#include "rules/commands/skirmishes.h"
#include "rules/commands/warbands.h"
#include "rules/dice/notation.h"
#include "rules/papers/papers.h"
#include "rules/papers/plain_text.h"
#include "rules/play/move.h"
#include "rules/secrets/players_view.h"
#include "rules/warband/turn.h"
#include "storage/campaign/campaign_file.h"
#include "storage/campaign/rulebook_file.h"
#include "storage/exchange/intake.h"
#include "storage/exchange/roster_csv.h"
#include "storage/exchange/universal_vtt.h"
#include "table/host.h"
#include "table/json.h"

#include <fmt/format.h>

#include <cmath>
#include <sstream>
#include <stdexcept>
#include <utility>

namespace hmr {

namespace {

void promise(bool kept, const char* what) {
    if (!kept) {
        throw std::logic_error(what);
    }
}

/// Whatever each of the companion games has due.
std::vector<Command> companionCommands(const Campaign& campaign) {
    std::vector<Command> commands;
    for (const Battle& battle : *campaign.battles) {
        commands.push_back(inBattle(battle.id, "", [](const BattleDraft& draft) {
            heroicsOf(draft.view());
            for (const BattleTask& task : tasksOf(draft.view())) {
                perform(draft, task);
            }
            nextStep(draft);
        }));
    }
    commands.push_back(inEncounter("", [](const WarbandDraft& draft) {
        for (const WarbandTask& task : tasksOf(draft.view())) {
            task.rule(draft, task.party);
        }
        nextPhase(draft);
    }));
    for (const Move& move : movesFor(campaign, Viewer::gm(), Game::Realms)) {
        if (move.due != Due::No) {
            commands.push_back(move.command({}));
        }
    }
    commands.push_back(inRealms("", nextWeek));
    return commands;
}

void live(const Campaign& campaign) {
    const auto written = storage::writeCampaign(campaign);
    promise(static_cast<bool>(written), "what was accepted cannot be saved");
    const auto again = storage::readCampaign(written->text);
    promise(again && storage::writeCampaign(again->campaign)->text == written->text,
            "what was saved does not open the same");
    if (campaign.kind == FileKind::Rules) {
        return;
    }
    allWarnings(campaign);
    agendaOf(campaign);
    everyonesSheets(campaign);
    companySheets(campaign);
    presentFights(campaign);
    brigadePapers(campaign);
    warbandPapers(campaign);
    realmPapers(campaign);
    battlefieldPapers(campaign);
    app::Document document(campaign);
    std::vector<Command> commands = companionCommands(campaign);
    commands.insert(commands.end(), {proceedCommand(campaign), proceedInSkirmish(campaign),
                                     passInterval({40 * Moment::day})});
    for (const Command& command : commands) {
        promise(!document.perform(command) || storage::writeCampaign(document.campaign()),
                "play has led to what cannot be saved");
    }
}

void readCampaign(std::string_view bytes) {
    if (const auto loaded = storage::readCampaign(bytes)) {
        live(loaded->campaign);
    }
}

void takeIn(const std::function<Result<storage::Intake>(const Campaign&)>& read) {
    app::Document document(newCampaign(storage::standardRulebook(), 1));
    if (auto intake = read(document.campaign());
        intake && document.perform(app::takeIn(std::move(*intake)))) {
        live(document.campaign());
    }
}

/// Imports a player's file, an adventure or house rules into the sample.
void readImported(std::string_view bytes) {
    static const Campaign sample = storage::sampleCampaign();
    auto loaded = storage::readCampaign(bytes);
    if (!loaded || loaded->campaign.kind == FileKind::Campaign) {
        return;
    }
    app::ImportAnswers answers;
    answers.conflicts.prefer = Version::File;
    const auto plan = app::planImport(std::move(*loaded), sample, answers);
    if (app::Document document(sample); plan && document.perform(plan->command)) {
        journalMarkdown(document.campaign(), Viewer::table());
        live(document.campaign());
    }
}

void readTables(std::string_view bytes) {
    static const Campaign sample = [] {
        Campaign campaign = storage::sampleCampaign();
        campaign.journal = {};
        campaign.pictures.clear();
        return campaign;
    }();
    const auto file = storage::readCampaign(
        fmt::format(R"({{"format":3,"kind":"house_rules","house_rules":{{"tables":{}}}}})", bytes));
    if (app::Document document(sample);
        file && document.perform(app::adoptRules(file->campaign.rules.house(), ""))) {
        gmScreen(document.campaign());
        live(document.campaign());
    }
}

void readNotation(std::string_view bytes) {
    if (const auto roll = parseRoll(bytes)) {
        promise(roll->size() <= mostDiceInRoll, "a roll has too many dice");
    }
    if (const auto pool = parsePool(bytes)) {
        promise(pool->dice >= 0, "a pool has fewer than no dice");
    }
    for (const DiceSpec dice : {DiceSpec{}, DiceSpec{2}, DiceSpec{12, 6, 5}}) {
        const auto thrown = parseThrow(bytes, dice);
        promise(!thrown || (thrown->value >= dice.least() && thrown->value <= dice.most()),
                "a throw is out of range");
    }
    if (const auto money = parseMoney(bytes)) {
        const auto again = parseMoney(textOf(*money));
        promise(again && *again == *money && std::abs(money->pence) <= Money::most,
                "money does not read back");
    }
    if (const auto moment = readMoment(bytes)) {
        promise(*readMoment(isoText(*moment)) == *moment, "a date does not read back");
    }
}

/// Each line is posted from a seat in the sample's fight, with the present turn and a move of its menu filled
/// in. The same bytes are also read as a request.
void readPhone(std::string_view bytes) {
    static const Campaign sample = storage::sampleCampaign();
    app::Document document(sample);
    app::Play play(document);
    serving::Host host({document, play, [&](const auto& step) { return step(play); },
                        [](const std::string& text, const Pictures&) { return text; },
                        [](const Ground&, const Pictures&) { return std::nullopt; }},
                       {{sample.roster.party().front()->id, {"key"}}});
    host.setAddress("t:1");
    host.setShowing({.revealed = sample.combat->current});
    serving::RequestReader reader;
    const auto half = reader.read(bytes.substr(0, bytes.size() / 2));
    if ((half ? half : reader.read(bytes.substr(bytes.size() / 2))) == serving::HttpStatus::Ok) {
        serving::bytesOf(host.respond(reader.request()));
    }
    const auto post = [&](const std::string& body) {
        return host.respond({"POST", "/act", "t:1", "http://t:1", "application/json", "seat1=key", body})
            .body;
    };
    std::istringstream lines{std::string(bytes)};
    int count = 0;
    for (std::string line; count++ < 12 && std::getline(lines, line);) {
        auto json = serving::Json::parse(line, nullptr, false);
        if (line == "gm") {
            static_cast<void>(document.perform(proceedCommand(document.campaign())));
            play.follow();
        } else if (json.is_object() && line.size() < 2000) {
            json.emplace("id", std::to_string(count));
            json.emplace("turn", serving::Json::parse(*host.partsFor("key")->at("turn")).at("id"));
            const auto items =
                serving::Json::parse(
                    post(serving::textOf({{"do", "list"}, {"menu", json.value("menu", serving::Json())}})))
                    .value("items", serving::Json::array());
            json.emplace("move", items.empty() ? "" : items.at(line.size() % items.size()).at("move"));
            line = serving::textOf(json);
        }
        post(line);
    }
    promise(document.campaign() == sample || storage::writeCampaign(document.campaign()),
            "a phone has led to what cannot be saved");
}

} // namespace

const std::map<std::string, std::function<void(std::string_view)>>& fuzzedReaders() {
    static const std::map<std::string, std::function<void(std::string_view)>> readers{
        {"campaign", readCampaign},
        {"import", readImported},
        {"tables", readTables},
        {"csv",
         [](std::string_view bytes) {
             takeIn([&](const Campaign& into) { return storage::readRoster(bytes, into); });
         }},
        {"foundry",
         [](std::string_view bytes) {
             takeIn([&](const Campaign& into) { return storage::readFoundry(bytes, into); });
         }},
        {"vtt",
         [](std::string_view bytes) {
             const auto map = storage::readUniversalVtt(bytes);
             promise(!map || (map->cellsAcross >= 1 && !map->image.empty()),
                     "a map has no size or no picture");
         }},
        {"phone", readPhone},
        {"notation", readNotation}};
    return readers;
}

} // namespace hmr
