#include "storage/exchange/roster_csv.h"

#include "core/names.h"
#include "core/text.h"
#include "rules/character/skills.h"
#include "storage/character/character_fields.h"
#include "storage/exchange/csv.h"
#include "storage/exchange/known_people.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <map>
#include <optional>
#include <regex>
#include <set>
#include <span>
#include <utility>
#include <variant>
#include <vector>

namespace hmr::storage {

namespace {

enum class Words { Name, Rank, Regiment, Notes };
constexpr std::array<std::string_view, 4> wordColumns{"name", "rank", "regiment", "notes"};

/// What a column holds. It is `std::monostate` for a column that the app does not know.
using Column = std::variant<std::monostate, Words, Stat, SkillRef>;

Column columnFor(const std::string& header, const CharacterRules& rules) {
    for (std::size_t index = 0; index < wordColumns.size(); ++index) {
        if (sameName(header, wordColumns[index])) {
            return static_cast<Words>(index);
        }
    }
    if (const auto stat = statNamed(header)) {
        return *stat;
    }
    const auto skill = skillNamed(header, rules);
    return skill ? Column(*skill) : Column();
}

/// Reads `3`, `3d`, `3d10`, `3.0` or `3,0`. A trailing `+MD` adds a Master Die.
std::optional<Training> ratingIn(const std::string& cell) {
    static const std::regex rating(R"(\+?0*(\d{1,2})([.,]0+)?(?:d|d10|e\+0+)?(\+md)?)");
    constexpr std::size_t longest = 40;
    const std::string text = replaced(nameKey(cell), " ", "");
    std::smatch match;
    if (text.size() > longest || !std::regex_match(text, match, rating)) {
        return std::nullopt;
    }
    return Training{.level = wholeNumber(match.str(1)).value_or(0), .master = match[3].matched};
}

Status setRank(Character& character, const std::string& cell, const CharacterRules& rules) {
    const auto rank = rankNamed(cell, rules);
    if (!rank) {
        return Error{
            "", fmt::format("“{}” is not a rank; write one such as Private, Sergeant or Ensign, or nothing",
                            excerpt(cell))};
    }
    character.rank = rank;
    return ok();
}

Status fill(Character& character, const Column& column, const std::string& cell,
            const CharacterRules& rules) {
    if (const auto* words = std::get_if<Words>(&column)) {
        if (*words == Words::Rank) {
            return setRank(character, cell, rules);
        }
        if (*words != Words::Name) {
            (*words == Words::Regiment ? character.regiment : character.notes) = cell;
        }
        return ok();
    }
    const auto* stat = std::get_if<Stat>(&column);
    const int least = stat == nullptr ? 0 : 1;
    const auto rating = ratingIn(cell);
    if (!rating || rating->level < least || rating->level > highestRating ||
        (stat != nullptr && rating->master)) {
        return Error{"", fmt::format("expected a whole number from {} to {}, found “{}”", least,
                                     highestRating, excerpt(cell))};
    }
    if (stat != nullptr) {
        setStat(character, *stat, rating->level);
    } else if (const auto& skill = std::get<SkillRef>(column); rating->level == 0 && !rating->master) {
        forget(character, skill);
    } else {
        train(character, {skill, rating->level, rating->master}, rules);
    }
    return ok();
}

std::string_view cellUnder(Words heading, const CsvRow& row, const std::vector<Column>& columns) {
    const auto index =
        static_cast<std::size_t>(std::ranges::find(columns, Column(heading)) - columns.begin());
    return index < std::min(row.cells.size(), columns.size()) ? trimmed(row.cells[index]) : "";
}

Status fillRow(Character& character, const CsvRow& row, const CsvRow& header,
               const std::vector<Column>& columns, const CharacterRules& rules, Intake& intake) {
    const std::string place = fmt::format("row {}", row.number);
    for (std::size_t index = 0; index < row.cells.size(); ++index) {
        const std::string& cell = row.cells[index];
        if (trimmed(cell).empty()) {
            continue;
        }
        if (index >= columns.size()) {
            return Error{place, "it has more cells than the header; put quotation marks round any text "
                                "that has the separator in it"};
        }
        if (columns[index] != Column()) {
            if (const Status filled = fill(character, columns[index], cell, rules); !filled) {
                return filled.error().within(fmt::format("{}, {}", place, excerpt(header.cells[index])));
            }
        } else if (header.cells[index].empty()) {
            const std::string what = fmt::format("Column {}, which has no heading", index + 1);
            if (!contains(intake.leftOut, what)) {
                intake.leftOut.push_back(what);
            }
        }
    }
    return ok();
}

Result<std::vector<Column>> columnsOf(const CsvRow& header, const CharacterRules& rules, Intake& intake) {
    std::vector<Column> columns;
    std::set<Column> seen;
    for (const std::string& title : header.cells) {
        Column column = columns.emplace_back(columnFor(title, rules));
        if (auto* skill = std::get_if<SkillRef>(&column)) {
            skill->speciality = nameKey(skill->speciality);
        }
        if (column == Column() && !title.empty()) {
            intake.leftOut.push_back(fmt::format("The column “{}”", excerpt(title)));
        } else if (column != Column() && !seen.insert(column).second) {
            return Error{fmt::format("row {}", header.number),
                         fmt::format("there are two columns for “{}”; remove one", excerpt(title))};
        }
    }
    return columns;
}

} // namespace

Result<Intake> readRoster(std::string_view bytes, const Campaign& campaign) {
    const CharacterRules& rules = campaign.rules->character;
    const auto rows = readCsv(bytes, wordColumns.front());
    if (!rows) {
        return rows.error();
    }
    if (rows->size() == 1 || rows->size() > mostRows + 1) {
        return Error{"", rows->size() == 1 ? "there is nobody under the header"
                                           : fmt::format("there are more than {} rows", mostRows)};
    }
    Intake intake{.house = campaign.rules.house()};
    const CsvRow& header = rows->front();
    const auto columns = columnsOf(header, rules, intake);
    if (!columns) {
        return columns.error();
    }
    const KnownPeople known(campaign);
    NameIndex newcomers(rules);
    std::map<CharacterId, int> rowOf;
    for (const CsvRow& row : std::span(*rows).subspan(1)) {
        const std::string place = fmt::format("row {}", row.number);
        const std::string_view name = cellUnder(Words::Name, row, *columns);
        if (name.empty()) {
            return Error{place, "it has no name"};
        }
        if (sameName(name, "total") || sameName(name, "totals")) {
            return Error{place, "it looks like a row of totals; remove it"};
        }
        auto character = known.meant(name, rankNamed(cellUnder(Words::Rank, row, *columns), rules), intake);
        if (!character) {
            return character.error().within(place);
        }
        CharacterId who = character->id;
        if (campaign.roster.find(who) == nullptr) {
            const auto earlier = newcomers.named(name);
            who = earlier.empty() ? who : earlier.front();
            newcomers.add(*character);
        }
        if (const auto [first, fresh] = rowOf.try_emplace(who, row.number); !fresh) {
            return Error{place, fmt::format("“{}” is also in row {}; rename one, or remove it", excerpt(name),
                                            first->second)};
        }
        if (const Status filled = fillRow(*character, row, header, *columns, rules, intake); !filled) {
            return filled.error();
        }
        intake.characters.push_back(std::move(*character));
    }
    return intake;
}

std::string writeRoster(const Campaign& campaign) {
    const CharacterRules& rules = campaign.rules->character;
    std::vector<const Character*> everyone;
    std::map<SkillRef, SkillRef> skills;
    for (const auto& character : campaign.roster.all()) {
        if (onRoster(*character)) {
            everyone.push_back(&*character);
            for (const Training& training : character->skills) {
                skills.try_emplace({training.ref.skill, nameKey(training.ref.speciality)}, training.ref);
            }
        }
    }
    std::vector<std::vector<std::string>> rows{{wordColumns.begin(), wordColumns.end()}};
    for (const Stat stat : allStats) {
        rows.front().emplace_back(nameOf(stat));
    }
    for (const auto& [key, skill] : skills) {
        const std::string name = nameOf(skill, rules);
        rows.front().push_back(columnFor(name, rules) == Column(skill) ? name : Form<SkillRef>::store(skill));
    }
    for (const Character* character : everyone) {
        std::vector<std::string> row{nameOf(*character),
                                     character->rank ? byId(rules.ranks, *character->rank).name : "",
                                     character->regiment, character->notes};
        for (const Stat stat : allStats) {
            row.push_back(std::to_string(character->stat(stat)));
        }
        for (const auto& [key, skill] : skills) {
            const Training training = trainingIn(*character, skill);
            row.push_back(training.master       ? fmt::format("{}+MD", training.level)
                          : training.level == 0 ? ""
                                                : std::to_string(training.level));
        }
        rows.push_back(std::move(row));
    }
    return writeCsv(rows);
}

} // namespace hmr::storage
