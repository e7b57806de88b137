#pragma once

#include "rules/campaign/rulebook.h"
#include "rules/combat/combat_draft.h"

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace hmr::storage {

/// Returns a fresh id for a row that the user adds.
std::string newRowId();

/// One table of the rules as a form. `data/campaign/editors.json` says what fields each has, so a new table
/// needs no code in the window. Nothing here checks a value: `amended` does, as it does for a file.
class TableEditor {
public:
    struct Named {
        std::string id;
        std::string name;
    };

    struct Row {
        enum class State { Printed, Changed, Own };

        std::string id;
        std::string name;
        State state = State::Printed;
        bool retired = false;
    };

    struct Field {
        /// `Group` is a heading that can be removed, and `Add` adds one or, with options, a level.
        enum class Kind { Text, Texts, Number, Numbers, Flag, Choice, Choices, Level, Group, Add };

        /// A JSON pointer into the row.
        std::string id;
        Kind kind = Kind::Text;
        std::string label;
        std::string value;
        std::string hint;
        std::vector<Named> options;
        std::vector<std::string> chosen;
        /// For a `Group` or an `Add`, a merge patch that goes with the field, or the JSON to append.
        std::string change;
        bool changed = false;
        /// If true, the field is left out of the row when it is empty or 0.
        bool optional = false;
    };

    static std::vector<Named> tables();

    TableEditor(std::string table, RulesInForce rules) : table_(std::move(table)), rules_(std::move(rules)) {}

    /// False for a table that is only a set of figures.
    bool hasRows() const;
    std::vector<Row> rows() const;
    std::vector<Field> fieldsOf(const std::string& row) const;

    /// Sets a field. `typed` is text, an option's id, or empty for a flag, a group or an addition.
    Result<TableEdits> set(const std::string& row, const Field& field, const std::string& typed) const;

    /// Adds a row, either blank or as a copy of `like`.
    TableEdits add(const std::string& row, const std::optional<std::string>& like) const;
    TableEdits toggleRetired(const std::string& row) const;

    /// Resets a printed row to its default, or deletes a row that the campaign added.
    TableEdits restore(const std::string& row) const;

private:
    std::string table_;
    RulesInForce rules_;
};

} // namespace hmr::storage
