#include "storage/exchange/foundry_node.h"

#include "core/names.h"
#include "core/text.h"
#include "rules/character/skills.h"
#include "storage/tables/amend.h"
#include "storage/tables/table_editor.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <map>
#include <optional>
#include <sstream>

namespace hmr::storage {

namespace {

/// "Width+1 Shock, 2 Killing" as our two amounts. None if it is anything else.
std::optional<Json> damageIn(const std::string& text) {
    std::map<std::string, Amount> amounts;
    std::istringstream terms(replaced(lowered(text), " ", ""));
    for (std::string term; std::getline(terms, term, ',');) {
        Amount& amount = amounts[term.find("killing") != std::string::npos ? "killing" : "shock"];
        term = replaced(replaced(term, "killing", ""), "shock", "");
        const bool byWidth = term.starts_with("width");
        const std::string rest = term.substr(byWidth ? 5 : 0);
        const auto plus =
            rest.empty() && byWidth ? 0 : wholeNumber(rest.substr(rest.starts_with('+') ? 1 : 0));
        if (!plus || *plus < 0 || *plus > highestRating || amount != Amount{}) {
            return std::nullopt;
        }
        amount = {byWidth, *plus};
    }
    Json damage = Json::object();
    for (const auto& [kind, amount] : amounts) {
        damage[kind] = amount.byWidth ? fmt::format("W+{}", amount.plus) : std::to_string(amount.plus);
    }
    return amounts.empty() ? std::nullopt : std::optional(damage);
}

/// The largest number in it, which is taken as the most yards.
int yardsIn(const std::string& range) {
    std::string digits = range;
    std::ranges::replace_if(digits, [](char letter) { return letter < '0' || letter > '9'; }, ' ');
    std::istringstream words(digits);
    int most = 0;
    for (std::string word; words >> word;) {
        most = std::max(most, std::min(wholeNumber(word).value_or(0), mostYards));
    }
    return most;
}

} // namespace

FoundryNode FoundryNode::operator[](std::string_view path) const {
    const std::string key(path.substr(0, path.find('.')));
    if (!absent() && !isObject()) {
        fail("expected an object");
    }
    const FoundryNode child(isObject() && json_->contains(key) ? &json_->at(key) : nullptr,
                            place_ + (place_.empty() ? "" : ".") + excerpt(key));
    return key.size() == path.size() ? child : child[path.substr(key.size() + 1)];
}

void FoundryNode::fail(const std::string& cause) const {
    throw Refusal(Error{place_, cause}.text());
}

int FoundryNode::number(int otherwise) const {
    if (absent() || (isText() && trimmed(text()).empty())) {
        return otherwise;
    }
    const double value = json_->is_number()                         ? json_->get<double>()
                         : isText() && wholeNumber(trimmed(text())) ? *wholeNumber(trimmed(text()))
                                                                    : 0.5;
    if (value != std::trunc(value) || std::abs(value) > Money::most) {
        fail("expected a whole number");
    }
    return static_cast<int>(value);
}

bool FoundryNode::flag() const {
    if (!absent() && !json_->is_boolean()) {
        fail("expected true or false");
    }
    return !absent() && json_->get<bool>();
}

std::string FoundryNode::text() const {
    if (absent() || json_->is_number()) {
        return absent() ? "" : json_->dump();
    }
    if (!isText()) {
        fail("expected text");
    }
    std::string_view rest = json_->get_ref<const std::string&>();
    std::string plain;
    while (!rest.empty()) {
        const bool tag = rest.size() > 1 && rest[0] == '<' &&
                         (rest[1] == '/' || std::isalpha(static_cast<unsigned char>(rest[1])) != 0);
        const auto close = tag ? rest.find('>') : 0;
        if (close == std::string_view::npos) {
            break;
        }
        plain += !tag ? rest.substr(0, 1)
                 : rest.starts_with("</p") || rest.starts_with("<br") || rest.starts_with("</li") ||
                         rest.starts_with("</h")
                     ? "\n"
                     : "";
        rest.remove_prefix(close + 1);
    }
    plain += rest;
    for (const auto& [entity, letter] : {std::pair{"&nbsp;", " "},
                                         {"&lt;", "<"},
                                         {"&gt;", ">"},
                                         {"&quot;", "\""},
                                         {"&#39;", "'"},
                                         {"&amp;", "&"}}) {
        plain = replaced(std::move(plain), entity, letter);
    }
    return std::string(trimmed(plain));
}

std::vector<std::pair<std::string, FoundryNode>> FoundryNode::children() const {
    std::vector<std::pair<std::string, FoundryNode>> all;
    if (absent()) {
        return all;
    }
    if (json_->is_primitive()) {
        fail("expected an object or a list");
    }
    for (const auto& item : json_->items()) {
        all.emplace_back(item.key(),
                         FoundryNode(&item.value(), place_ + (isObject() ? "." + excerpt(item.key())
                                                                         : "[" + item.key() + "]")));
    }
    return all;
}

int FoundryImport::within(int value, int low, int high, const std::string& what) {
    const int held = std::clamp(value, low, high);
    if (held != value) {
        leaveOut(fmt::format("{} {}, which is taken as {}", what, value, held));
    }
    return held;
}

std::string FoundryImport::addRow(std::string_view table, Json row, std::string_view what) {
    std::string id = newRowId();
    putRow(intake.house.tables, byId(tableSources(), table), id, row);
    const auto rules = rulesFrom(intake.house);
    if (!rules) {
        throw Refusal(fmt::format("{}: {}", owner, rules.error().cause));
    }
    rules_ = *rules;
    intake.additions.push_back(fmt::format("{} ({})", row.at("name").get<std::string>(), what));
    return id;
}

WeaponId FoundryImport::weapon(const std::string& name, const FoundryNode& system, std::string_view damageKey,
                               bool natural) {
    const std::string damage = system[damageKey].text();
    const auto known = std::ranges::find_if(
        rules().weapons, [&](const WeaponInfo& info) { return sameName(info.name, name); });
    if (known != rules().weapons.end() && !natural) {
        if (known->origin != Origin::Gm) {
            leaveOut(fmt::format("its own figures for the {}, since the rules have one", name));
        }
        return known->id;
    }
    Json row = damageIn(damage).value_or(Json{{"shock", "W"}});
    if (!damageIn(damage) && !damage.empty()) {
        leaveOut(fmt::format("the damage “{}” of the {}, which is taken as its width in Shock",
                             excerpt(damage), name));
    }
    const int yards = yardsIn(system["range"].text());
    const auto skill = skillNamed(system["pool"].text(), rules());
    const bool plain = skill && skill->speciality.empty();
    row["name"] = name;
    row["skills"] = {plain ? skill->skill.text : yards > 0 ? "weapon_musket" : rules().rolls.brawl.text};
    row["note"] = system["notes"].text();
    row["natural"] = natural;
    if (!plain && !system["pool"].text().empty()) {
        leaveOut(fmt::format("the pool “{}” of the {}, which uses {} instead", excerpt(system["pool"].text()),
                             name, yards > 0 ? "Weapon: Musket" : "Fight"));
    }
    if (yards > 0) {
        row["yards"] = {{"close", 0}, {"normal", yards}, {"most", yards}};
        row["reload"] = std::clamp(system["qualities.slow"].number(), 1, dieFaces);
    }
    for (const auto& [key, quality] : system["qualities"].children()) {
        const bool rated = key == "armorPiercing" || key == "area" || key == "slow";
        if ((key != "slow" || yards == 0) &&
            (rated ? quality.number() != 0 : key == "massive" && quality.flag())) {
            leaveOut(fmt::format("the quality “{}” of the {}", excerpt(key), name));
        }
    }
    return {addRow("weapons", std::move(row), "weapon")};
}

} // namespace hmr::storage
