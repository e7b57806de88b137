#include "storage/campaign/rulebook_file.h"

#include "storage/character/creation_fields.h"
#include "storage/combat/rule_fields.h"
#include "storage/company/company_fields.h"
#include "storage/embedded.h"
#include "storage/gambling/gambling_fields.h"
#include "storage/journal/journal_fields.h"
#include "storage/realm/theatre_fields.h"
#include "storage/regiment/rule_fields.h"
#include "storage/skirmish/rule_fields.h"
#include "storage/tables/sources.h"

#include <fmt/format.h>

#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace hmr::storage {

template <>
inline constexpr std::string_view enumNames<RuleTable> =
    "odds skills advantages problems locations weapons armour leaders company_actions spells creatures "
    "regiments fortunes distinctions troops endowments";
template <>
inline constexpr std::string_view enumNames<RuleText::Topic> =
    "dice characters reputations combat skirmishes cards campaign companies magic careers battles warbands "
    "realms";

void describe(auto& io, Is<RuleText> auto& rule) {
    io.need("id", rule.id);
    io.need("topic", rule.topic);
    io.need("title", rule.title);
    io.need("origin", rule.origin);
    io.need("text", rule.text);
    io.field("table", rule.table);
    io.field("terms", rule.terms);
    io.field("switches", rule.switches);
    io.field("screen", rule.screen);
}

void describe(auto& io, Is<DisclosureRules> auto& rules) {
    io.need("of_the_party", rules.ofTheParty);
    io.need("in_sight", rules.inSight);
    io.need("deaths", rules.deaths);
    io.need("dice", rules.dice);
    io.need("tables", rules.tables);
}

template <>
inline constexpr std::string_view enumNames<Town::Kind> = "capital city fortress port town battlefield";

void describe(auto& io, Is<Landform> auto& form) {
    constexpr int most = 180'000;
    io.need("name", form.name);
    io.field("lines", form.lines, {-most, most});
    io.field("label", form.label, {-most, most});
    io.field("major", form.major);
}

void describe(auto& io, Is<Town> auto& town) {
    constexpr int most = 180'000;
    io.need("id", town.id);
    io.need("name", town.name);
    io.need("country", town.country);
    io.need("kind", town.kind);
    io.need("at", town.at, {-most, most});
}

void describe(auto& io, Is<HistoricEvent> auto& event) {
    io.need("date", event.date);
    io.need("text", event.text);
    io.field("town", event.town);
}

void describe(auto& io, Is<Peninsula> auto& peninsula) {
    io.need("credits", peninsula.credits);
    io.need("miles_a_day", peninsula.milesADay);
    io.need("road_percent", peninsula.roadPercent);
    io.need("countries", peninsula.countries);
    io.need("rivers", peninsula.rivers);
    io.need("mountains", peninsula.mountains);
    io.need("seas", peninsula.seas);
    io.need("towns", peninsula.towns);
    io.need("events", peninsula.events);
}

void describe(auto& io, Is<WarFigures> auto& figures) {
    io.need("figures_for_a_point", figures.figuresForAPoint);
    io.need("skirmish_losses", figures.skirmishLosses);
    io.need("summer_results", figures.summerResults);
}

void readData(std::string_view path, const std::function<void(Reader&)>& decode) {
    const auto unread = Reader::run(embeddedFile(path), decode);
    if (!unread) {
        throw std::logic_error(unread.error().within(std::string(path)).text());
    }
    if (!unread->empty()) {
        throw std::logic_error(fmt::format("{}: {}: unknown field", path, unread->front()));
    }
}

namespace {

template <class T>
void readTable(std::string_view path, T& table) {
    readData(path, [&](Reader& io) { io.read(table); });
}

Rulebook readRulebook() {
    Rulebook book;
    CharacterRules& rules = book.character;
    readTable("dice/rules.json", rules.dice);
    readTable("reputation/rules.json", rules.reputation);
    readData("character/rules.json", [&](Reader& io) {
        io.need("creation", rules.creation);
        io.need("rolls", rules.rolls);
        io.need("burdens", rules.burdens);
        io.noteUnread();
    });
    for (const TableSource& source : tableSources()) {
        if (source.pointer.empty()) {
            readData(source.file, [&](Reader& io) { source.read(io, book); });
        }
        if (source.kind == TableSource::Kind::Quoted) {
            quote(book, source.id, printedTable(source));
        }
    }
    readTable("character/ranks.json", rules.ranks);
    readTable("character/nations.json", rules.nations);

    readTable("character/body.json", rules.body);

    readTable("character/one-roll.json", rules.oneRoll);
    readTable("regiment/summer.json", book.regiment.summer);
    readTable("regiment/names.json", book.regiment.names);
    readTable("combat/rules.json", book.combat);
    readTable("combat/grounds.json", book.combat.grounds);
    readTable("company/rules.json", book.company);
    readTable("journal/rules.json", book.journal);
    readTable("campaign/disclosure.json", book.disclosure);
    readTable("campaign/reference.json", book.reference);
    readTable("war/peninsula.json", book.peninsula);
    readTable("war/figures.json", book.war);
    readTable("gambling/rules.json", book.gambling);
    readTable("skirmish/rules.json", book.skirmish);
    for (const std::string_view topic :
         {"dice", "reputation", "character", "combat", "gambling", "skirmish", "company", "campaign",
          "regiment", "battle", "warband", "realm", "story", "war"}) {
        readTable(fmt::format("{}/phrases.json", topic), book.phrases);
    }
    return book;
}

} // namespace

const Shared<Rulebook>& standardRulebook() {
    static const Shared<Rulebook> rulebook = readRulebook();
    return rulebook;
}

Theatre iberianTheatre() {
    Theatre theatre;
    readTable("realm/iberia.json", theatre);
    return theatre;
}

} // namespace hmr::storage
