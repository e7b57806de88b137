#include "storage/tables/sources.h"

#include "storage/battle/rule_fields.h"
#include "storage/character/creation_fields.h"
#include "storage/character/table_fields.h"
#include "storage/combat/rule_fields.h"
#include "storage/company/company_fields.h"
#include "storage/embedded.h"
#include "storage/journal/story_fields.h"
#include "storage/realm/rule_fields.h"
#include "storage/regiment/rule_fields.h"
#include "storage/warband/rule_fields.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <set>

namespace hmr::storage {

namespace {

/// Returns a JSON merge patch (RFC 7386) that turns `from` into `to`.
Json patchBetween(const Json& from, const Json& to) {
    Json patch = Json::object();
    for (const auto& [key, value] : from.items()) {
        if (!to.contains(key)) {
            patch[key] = nullptr;
        }
    }
    for (const auto& [key, value] : to.items()) {
        if (!from.contains(key) || from[key] != value) {
            patch[key] = from.contains(key) && from[key].is_object() && value.is_object()
                             ? patchBetween(from[key], value)
                             : value;
        }
    }
    return patch;
}

template <class Table>
std::function<void(Reader&, Rulebook&)> into(Table CharacterRules::* table) {
    return [table](Reader& io, Rulebook& book) { io.read(book.character.*table); };
}

template <class Rules, class Table>
std::function<void(Reader&, Rulebook&)> into(Rules Rulebook::* rules, Table Rules::* table) {
    return [rules, table](Reader& io, Rulebook& book) { io.read(book.*rules.*table); };
}

} // namespace

const std::vector<TableSource>& tableSources() {
    using enum TableSource::Kind;
    static const std::vector<TableSource> sources{
        {"weapons", "character/weapons.json", into(&CharacterRules::weapons), Attributed},
        {"armour", "character/armour.json", into(&CharacterRules::armour)},
        {"advantages", "character/advantages.json", into(&CharacterRules::advantages), Attributed},
        {"problems", "character/problems.json", into(&CharacterRules::problems), Attributed},
        {"skills", "character/skills.json", into(&CharacterRules::skills)},
        {"templates", "character/templates.json", into(&CharacterRules::templates)},
        {"troops", "character/troops.json", into(&CharacterRules::troops)},
        {"creatures", "character/creatures.json", into(&CharacterRules::creatures)},
        {"costs", "character/rules.json", into(&CharacterRules::creation), Plain, "/creation"},
        {"magic", "magic/rules.json", into(&CharacterRules::magic)},
        {"features", "combat/features.json", into(&Rulebook::combat, &CombatRules::features)},
        {"movement", "combat/movement.json", into(&Rulebook::combat, &CombatRules::movement)},
        {"plots", "story/plots.json", into(&Rulebook::story, &StoryTables::plots)},
        {"mission_lines", "story/mission_lines.json", into(&Rulebook::story, &StoryTables::missionLines)},
        {"kinds", "story/kinds.json", into(&Rulebook::story, &StoryTables::kinds)},
        {"person_lines", "story/person_lines.json", into(&Rulebook::story, &StoryTables::personLines)},
        {"sites", "story/sites.json", into(&Rulebook::story, &StoryTables::sites)},
        {"place_lines", "story/place_lines.json", into(&Rulebook::story, &StoryTables::placeLines)},
        {"story", "story/figures.json", into(&Rulebook::story, &StoryTables::figures)},
        {"regiments", "regiment/regiments.json", into(&Rulebook::regiment, &RegimentRules::regiments)},
        {"brigades", "regiment/brigades.json", into(&Rulebook::regiment, &RegimentRules::brigades)},
        {"commissions", "regiment/commissions.json", into(&Rulebook::regiment, &RegimentRules::grades)},
        {"posts", "regiment/posts.json", into(&Rulebook::regiment, &RegimentRules::posts)},
        {"careers", "regiment/figures.json", into(&Rulebook::regiment, &RegimentRules::figures), Quoted},
        {"battle", "battle/figures.json", into(&Rulebook::battle, &BattleRules::figures), Quoted},
        {"battle_nations", "battle/nations.json", into(&Rulebook::battle, &BattleRules::powers)},
        {"warband", "warband/figures.json", into(&Rulebook::warband, &WarbandRules::figures), Quoted},
        {"warband_troops", "warband/troops.json", into(&Rulebook::warband, &WarbandRules::troops)},
        {"warband_weapons", "warband/weapons.json", into(&Rulebook::warband, &WarbandRules::weapons)},
        {"warband_nations", "warband/nations.json", into(&Rulebook::warband, &WarbandRules::peoples)},
        {"realm", "realm/figures.json", into(&Rulebook::realm, &RealmRules::figures), Quoted},
        {"realm_advantages", "realm/advantages.json", into(&Rulebook::realm, &RealmRules::boons)},
        {"realm_titles", "realm/titles.json", into(&Rulebook::realm, &RealmRules::dignities)}};
    return sources;
}

const Json& printedTable(const TableSource& source) {
    static std::mutex mutex;
    static std::map<std::string_view, Json> tables;
    const std::scoped_lock lock(mutex);
    Json& table = tables[source.id];
    if (table.is_null()) {
        table = Json::parse(embeddedFile(source.file)).at(Json::json_pointer(std::string(source.pointer)));
    }
    return table;
}

Json printedRow(const TableSource& source, const std::string& row) {
    const Json& table = printedTable(source);
    if (table.is_object()) {
        return row == figuresRow ? table : Json();
    }
    const auto found = std::ranges::find_if(table, [&](const Json& each) { return each.at("id") == row; });
    return found == table.end() ? Json() : *found;
}

Json rowInForce(const TableSource& source, const TableEdits& edits, const std::string& row) {
    Json value = printedRow(source, row);
    if (const auto table = edits.find(std::string(source.id));
        table != edits.end() && table->second.contains(row)) {
        value.merge_patch(Json::parse(table->second.at(row).json));
    }
    return value;
}

std::vector<std::string> rowIdsOf(const TableSource& source, const TableEdits& edits) {
    std::vector<std::string> ids;
    for (const Json& row :
         printedTable(source).is_object() ? Json::array({{{"id", figuresRow}}}) : printedTable(source)) {
        ids.push_back(row.at("id"));
    }
    if (const auto table = edits.find(std::string(source.id)); table != edits.end()) {
        const std::set<std::string> printed(ids.begin(), ids.end());
        for (const auto& [id, patch] : table->second) {
            if (!printed.contains(id)) {
                ids.push_back(id);
            }
        }
    }
    return ids;
}

void putRow(TableEdits& edits, const TableSource& source, const std::string& row, const Json& value) {
    const std::string table(source.id);
    const Json printed = printedRow(source, row);
    if (value == printed) {
        edits[table].erase(row);
    } else {
        edits[table][row] = {patchBetween(printed.is_null() ? Json::object() : printed, value)
                                 .dump(-1, ' ', false, Json::error_handler_t::replace)};
    }
    if (edits[table].empty()) {
        edits.erase(table);
    }
}

void quote(Rulebook& book, std::string_view table, const Json& figures) {
    for (const auto& [key, figure] : figures.items()) {
        std::vector<std::string> parts;
        for (const Json& each : figure) {
            parts.push_back(each.dump());
            book.figures[fmt::format("{}.{}.{}", table, key, parts.size())] = parts.back();
        }
        book.figures[fmt::format("{}.{}", table, key)] = fmt::format("{}", fmt::join(parts, ", "));
    }
}

} // namespace hmr::storage
