#include "storage/tables/table_editor.h"

#include "core/text.h"
#include "rules/character/skills.h"
#include "storage/character/character_fields.h"
#include "storage/embedded.h"
#include "storage/tables/sources.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstddef>
#include <sstream>
#include <string_view>

namespace hmr::storage {

namespace {

using Field = TableEditor::Field;
using Kind = Field::Kind;
using Named = TableEditor::Named;
using Pointer = Json::json_pointer;

const Json& forms() {
    static const Json parsed = Json::parse(embeddedFile("campaign/editors.json"));
    return parsed;
}

const Json& formOf(const std::string& table) {
    return *std::ranges::find_if(forms(), [&](const Json& form) { return form.at("table") == table; });
}

Json at(const Json& row, const std::string& pointer) {
    return row.is_object() && row.contains(Pointer(pointer)) ? row.at(Pointer(pointer)) : Json();
}

std::string textOf(const Json& value) {
    std::vector<std::string> parts;
    for (const Json& each : value.is_array() ? value : Json::array({value})) {
        parts.push_back(each.is_string() ? each.get<std::string>() : each.is_null() ? "" : each.dump());
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

std::vector<Named> optionsOf(const Json& options, const Rulebook& book) {
    const CharacterRules& rules = book.character;
    std::vector<Named> named;
    const auto from = [&](std::string_view table, const auto& rows) {
        for (const auto& row : rows) {
            if (options == table) {
                named.push_back({row.id.text(), row.name});
            }
        }
    };
    from("skills", rules.skills);
    from("weapons", rules.weapons);
    from("armour", rules.armour);
    from("advantages", rules.advantages);
    from("nations", rules.nations);
    from("ranks", rules.ranks);
    from("troops", rules.troops);
    from("templates", rules.templates);
    from("grounds", book.combat.grounds);
    from("kinds", book.story.kinds);
    from("sites", book.story.sites);
    from("regiments", book.regiment.regiments);
    from("brigades", book.regiment.brigades);
    from("commissions", book.regiment.grades);
    from("warband_weapons", book.warband.weapons);
    from("warband_nations", book.warband.peoples);
    for (const LocationInfo& location : options == "locations" ? rules.body : std::vector<LocationInfo>()) {
        named.push_back({location.id.text(), location.part.name});
    }
    for (const Stat stat :
         options == "stats" ? std::vector(allStats.begin(), allStats.end()) : std::vector<Stat>()) {
        named.push_back({Form<Stat>::store(stat), std::string(nameOf(stat))});
    }
    for (const Json& pair : options.is_array() ? options : Json::array()) {
        named.push_back({pair.at(0), pair.at(1)});
    }
    return named;
}

/// A speciality follows its skill's id, after a colon.
std::string nameAmong(const std::vector<Named>& options, const std::string& id) {
    const auto colon = id.find(':');
    const Named* found = findById(options, id.substr(0, colon));
    return found == nullptr ? id
                            : found->name + (colon == std::string::npos ? "" : ": " + id.substr(colon + 1));
}

struct FormFiller {
    const Json& row;
    const Json& printed;
    const Rulebook& rules;
    std::vector<Field> fields;

    void add(const Json& specs, const std::string& base) {
        for (const Json& spec : specs) {
            const std::string type = spec.at("type");
            Field field{.id = base + spec.at("at").get<std::string>(),
                        .label = spec.at("label"),
                        .hint = spec.value("hint", ""),
                        .options = optionsOf(spec.value("options", Json()), rules),
                        .optional = spec.value("optional", false)};
            if (type == "choice" && field.optional) {
                field.options.insert(field.options.begin(), {"", "None"});
            }
            if (type == "group" || type == "list") {
                addGroups(spec, field, type == "list");
            } else if (type == "levels") {
                addLevels(field);
            } else {
                addValue(field, type == "number"    ? Kind::Number
                                : type == "numbers" ? Kind::Numbers
                                : type == "texts"   ? Kind::Texts
                                : type == "flag"    ? Kind::Flag
                                : type == "choice"  ? Kind::Choice
                                : type == "choices" ? Kind::Choices
                                                    : Kind::Text);
            }
        }
    }

    void addValue(Field field, Kind kind) {
        const Json value = at(row, field.id);
        field.kind = kind;
        field.changed = !printed.is_null() && value != at(printed, field.id);
        field.value = kind == Kind::Flag ? (value == true ? "Yes" : "No") : textOf(value);
        if (kind == Kind::Choice || kind == Kind::Choices) {
            Json names = Json::array();
            for (const Json& id : value.is_array()       ? value
                                  : kind == Kind::Choice ? Json::array({textOf(value)})
                                                         : Json::array()) {
                field.chosen.push_back(textOf(id));
                names.push_back(nameAmong(field.options, textOf(id)));
            }
            field.value = textOf(names);
        }
        fields.push_back(std::move(field));
    }

    void addGroups(const Json& spec, const Field& field, bool list) {
        const Json value = at(row, field.id);
        const std::size_t count = list ? value.size() : value.is_null() ? 0 : 1;
        for (std::size_t index = 0; index < count; ++index) {
            const std::string pointer = list ? fmt::format("{}/{}", field.id, index) : field.id;
            fields.push_back({.id = pointer,
                              .kind = Kind::Group,
                              .label = list ? fmt::format("{} {}", field.label, index + 1) : field.label,
                              .change = list ? "" : spec.at("remove").dump()});
            add(spec.at("fields"), pointer);
        }
        if (spec.contains("add") && (list || count == 0)) {
            fields.push_back({.id = list ? field.id + "/-" : field.id,
                              .kind = Kind::Add,
                              .label = field.hint,
                              .change = spec.at("add").dump()});
        }
    }

    void addLevels(const Field& field) {
        const Json levels = at(row, field.id);
        Field adder{.id = field.id, .kind = Kind::Add, .label = field.hint, .options = field.options};
        for (const auto& [key, level] : levels.items()) {
            addValue({.id = (Pointer(field.id) / key).to_string(),
                      .label = field.label + nameAmong(field.options, key),
                      .hint = "0 takes it away"},
                     Kind::Level);
            std::erase_if(adder.options, [taken = key](const Named& option) { return option.id == taken; });
        }
        fields.push_back(std::move(adder));
    }
};

Result<Json> numbersIn(const std::string& typed, bool several) {
    Json numbers = Json::array();
    std::istringstream words(
        replaced(replaced(replaced(typed, "−", "-"), "+", " "), several ? "," : " ", " "));
    for (std::string word; words >> word;) {
        const auto number = wholeNumber(word);
        if (!number || (!several && !numbers.empty())) {
            return Error{"", several ? "expected whole numbers, such as 1, 3, 5" : "expected a whole number"};
        }
        numbers.push_back(*number);
    }
    return several ? numbers : numbers.empty() ? Json(0) : numbers.front();
}

Json textsIn(const std::string& typed) {
    Json texts = Json::array();
    std::istringstream parts(typed);
    for (std::string part; std::getline(parts, part, ',');) {
        if (!trimmed(part).empty()) {
            texts.push_back(trimmed(part));
        }
    }
    return texts;
}

void erase(Json& row, const Pointer& pointer) {
    if (!row.contains(pointer)) {
        return;
    }
    Json& parent = row[pointer.parent_pointer()];
    if (parent.is_array()) {
        parent.erase(static_cast<std::size_t>(wholeNumber(pointer.back()).value_or(0)));
    } else if (parent.is_object()) {
        parent.erase(pointer.back());
    }
}

} // namespace

std::vector<Named> TableEditor::tables() {
    std::vector<Named> all;
    for (const Json& form : forms()) {
        all.push_back({form.at("table"), form.at("title")});
    }
    return all;
}

bool TableEditor::hasRows() const {
    return formOf(table_).contains("new");
}

std::vector<TableEditor::Row> TableEditor::rows() const {
    const TableSource& source = byId(tableSources(), table_);
    std::vector<Row> all;
    for (const std::string& id : rowIdsOf(source, rules_.house().tables)) {
        Json row = rowInForce(source, rules_.house().tables, id);
        const Json printed = printedRow(source, id);
        const bool retired = at(row, "/hidden") == true;
        row.erase("hidden");
        all.push_back({id, textOf(hasRows() ? at(row, "/name") : formOf(table_).at("title")),
                       printed.is_null() ? Row::State::Own
                       : row == printed  ? Row::State::Printed
                                         : Row::State::Changed,
                       retired});
    }
    return all;
}

std::vector<Field> TableEditor::fieldsOf(const std::string& row) const {
    const TableSource& source = byId(tableSources(), table_);
    const Json now = rowInForce(source, rules_.house().tables, row);
    const Json printed = printedRow(source, row);
    FormFiller filler{now, printed, *rules_, {}};
    filler.add(formOf(table_).at("fields"), "");
    return filler.fields;
}

Result<TableEdits> TableEditor::set(const std::string& row, const Field& field,
                                    const std::string& typed) const {
    const TableSource& source = byId(tableSources(), table_);
    TableEdits edits = rules_.house().tables;
    Json value = rowInForce(source, edits, row);
    const Json printed = at(printedRow(source, row), field.id.ends_with("/-") ? "" : field.id);
    const Pointer pointer(field.id);
    // A field that is back to nothing is left out, as it is in print, so that the row is not marked as
    // changed.
    const auto put = [&](const Json& given, bool nothing) {
        if (nothing && printed != given &&
            (printed.is_null() || field.optional || field.kind == Kind::Level ||
             field.kind == Kind::Choice) &&
            (field.kind != Kind::Text || field.optional)) {
            erase(value, pointer);
        } else {
            value[pointer] = given;
        }
    };
    if (field.kind == Kind::Number || field.kind == Kind::Numbers || field.kind == Kind::Level) {
        const auto numbers = numbersIn(typed, field.kind == Kind::Numbers);
        if (!numbers) {
            return Error{field.label, numbers.error().cause};
        }
        put(*numbers, *numbers == 0 && (field.kind == Kind::Level ? typed == "0" : field.optional));
        // Words that quote the dice follow them, or the sheet would contradict the roll.
        if (const auto before = wholeNumber(field.value);
            before && field.id.ends_with("/dice") && value.contains("effect")) {
            value["effect"] = replaced(value["effect"].get<std::string>(), withSign(*before) + "d",
                                       withSign(numbers->get<int>()) + "d");
        }
    } else if (field.kind == Kind::Texts) {
        const Json texts = textsIn(typed);
        put(texts, texts.empty());
    } else if (field.kind == Kind::Flag) {
        put(field.value != "Yes", field.value == "Yes");
    } else if (field.kind == Kind::Choices) {
        std::vector<std::string> chosen = field.chosen;
        if (std::erase(chosen, typed) == 0) {
            chosen.push_back(typed);
        }
        put(chosen, false);
    } else if (field.kind == Kind::Add && !field.options.empty()) {
        value[pointer / typed] = 1;
    } else if (field.kind == Kind::Add && field.id.ends_with("/-")) {
        value[pointer.parent_pointer()].push_back(Json::parse(field.change));
    } else if ((field.kind == Kind::Add || field.kind == Kind::Group) && !field.change.empty()) {
        value.merge_patch(Json::parse(field.change));
    } else if (field.kind == Kind::Group) {
        erase(value, pointer);
    } else if (field.kind != Kind::Add) {
        put(typed, typed.empty());
    }
    putRow(edits, source, row, value);
    return edits;
}

TableEdits TableEditor::add(const std::string& row, const std::optional<std::string>& like) const {
    const TableSource& source = byId(tableSources(), table_);
    TableEdits edits = rules_.house().tables;
    Json value = like ? rowInForce(source, edits, *like) : formOf(table_).at("new");
    for (const char* key : {"id", "hidden", "origin"}) {
        value.erase(key);
    }
    value["name"] = textOf(at(value, "/name")) + (like ? " (copy)" : "");
    putRow(edits, source, row, value);
    return edits;
}

TableEdits TableEditor::toggleRetired(const std::string& row) const {
    const Json now = rowInForce(byId(tableSources(), table_), rules_.house().tables, row);
    return *set(
        row, {.id = "/hidden", .kind = Kind::Flag, .value = at(now, "/hidden") == true ? "Yes" : "No"}, {});
}

TableEdits TableEditor::restore(const std::string& row) const {
    const TableSource& source = byId(tableSources(), table_);
    TableEdits edits = rules_.house().tables;
    putRow(edits, source, row, printedRow(source, row));
    return edits;
}

std::string newRowId() {
    return fmt::format("own_{:016x}", entropy());
}

} // namespace hmr::storage
